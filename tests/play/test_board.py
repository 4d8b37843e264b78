"""The pad, the notepad and the grid."""

import pytest
from textual.events import MouseScrollUp, Paste

from bullscows.actions.dealing import deal_duel, deal_solo
from bullscows.core.rules import DIGITS, LETTERS, Rules
from bullscows.game.presets import SOLO, Setup
from bullscows.play.pad import Entry

CRAZY = deal_solo(SOLO["crazy"], secret="427190")
DUEL = deal_duel("normal", "5678", seed=1, computers="4271")
ENDLESS = deal_solo(Setup("custom", Rules(4)), secret="4271")
LARGEST = deal_solo(Setup("custom", Rules(10, DIGITS + LETTERS, repeats=True)), secret="q" * 10)


@pytest.mark.parametrize(
    ("rules", "keys", "typed"),
    [
        (Rules(4), "11a2345", "1234"),
        (Rules(4, repeats=True), "11211", "1121"),
        (Rules(4, leading_zero=False), "0102", "102"),
        (Rules(3, "rgb"), "1rxg", "rg"),
    ],
)
def test_an_entry_ignores_what_the_rules_refuse(rules, keys, typed):
    assert Entry(rules).extended(keys).typed == typed


async def test_every_key_is_saved(playing, file):
    async with playing() as player:
        for key, draft in [
            ("1", "1"),
            ("1", "1"),
            ("２", "12"),
            ("backspace", "1"),
            ("ctrl+u", ""),
        ]:
            await player.press(key)
            assert file.read().notes.draft == draft


async def test_a_paste_is_typed_but_not_sent(playing, file):
    async with playing() as player:
        player.app.post_message(Paste("0, 1, ') 2 3\n4567\n"))
        await player.until(lambda: file.read().notes.draft == "0123")
    assert file.read().game.moves == ()


async def test_the_pad_greys_used_digits_and_turns_guess_green_when_full(playing, file):
    async with playing() as player:
        for digit in "1239":
            assert not player.style(f"│ ({digit}) │").dim
            assert not player.style("│ +(Guess)").reverse
            await player.click(f"│ ({digit}) │")
            assert player.style(f"│ ({digit}) │").dim
        ready = player.style("│ +(Guess)")
        assert (ready.color.name, ready.reverse) == ("green", True)
        await player.click("Del")
        await player.click("│ (4) │")
        await player.click("│ +(Guess)")
        await player.sees("1 1234 1 2")


async def test_a_short_guess_costs_no_attempt(playing):
    async with playing() as player:
        await player.guess("123")
        await player.sees("Type 1 more digit first.", "12 attempts left")


async def test_badges_are_red_and_yellow_and_faded_at_zero(playing):
    async with playing(guesses=["1234", "5689"]) as player:
        assert player.style(r"1234 +(1)").bgcolor.name == "red"
        assert player.style(r"1234 +1 +(2)").bgcolor.name == "yellow"
        assert player.style(r"5689 +(0)").dim


async def test_the_computers_guesses_stand_under_your_code(playing, file):
    async with playing(DUEL) as player:
        await player.guess("0123")
        reply = file.read().game.moves[1].answer
        await player.sees(f"1 0123 0 2 {reply.guess} {reply.bulls} {reply.cows}")
        assert player.find(f"0123.* ({reply.guess})")[0] == player.find("Computer → 5678")[0]


async def test_the_notepad_follows_the_newest_line_and_scrolls_back(playing):
    async with playing(ENDLESS, ["9876", *["0123"] * 40]) as player:
        await player.sees("41 0123", "42 ····")
        assert "9876" not in player.text
        await player.press("pageup", "pageup")
        await player.sees("# Guess Bulls Cows", "1 9876")
        await player.guess("5678")
        await player.sees("42 5678")
        x, y = player.find("5678")
        for _ in range(20):
            player.app.post_message(MouseScrollUp(None, x, y, 0, 0, 0, False, False, False))
        await player.sees("1 9876")


async def test_a_cell_steps_through_out_in_and_blank_by_keyboard(playing, file):
    async with playing() as player:
        await player.press("down", "down", "left")
        for row in {"9": "out"}, {"9": "in"}, {}:
            await player.press("space")
            assert file.read().notes.marks(file.read().game).rows == ({}, {}, row, {}, {})


async def test_a_digit_clicked_out_is_struck_through_but_can_still_be_typed(playing, file):
    async with playing() as player:
        await player.click(r"In code \[·\] +· +(·)")
        assert player.style("│-(2)-│").strike
        await player.click("│-(2)-│")
        await player.click(r"\[(×)\]")
        await player.sees("[●]", "│ 2 │")
    assert file.read().notes.draft == "2"


async def test_the_game_never_fills_in_the_grid(playing, file):
    async with playing() as player:
        await player.guess("5689")
        await player.sees("5689 0 0")
    assert not any(file.read().notes.marks(file.read().game).rows)


async def test_no_letter_is_a_command_where_letters_are_symbols(playing):
    async with playing(LARGEST) as player:
        await player.guess("qQrRnhjkly")
        await player.sees("1 qqrrnhjkly 2 0")


async def test_the_largest_grid_scrolls_to_its_cursor(playing, file):
    async with playing(LARGEST) as player:
        await player.press("left", "up", "space")
        await player.sees("w x y z", "· ×")
        await player.click(r"Place 10 (·)")
    assert file.read().notes.marks(file.read().game).places[9] == {"i": "out", "z": "out"}


async def test_six_digits_fit_80_by_24_to_the_last_attempt(playing):
    async with playing(CRAZY, ["987654", *["012345"] * 12]) as player:
        await player.sees("1 987654", "14 ······", "In code", "Place 6", "1 attempt left")
        await player.sees("│ 0 │", "│ 9 │", "│ Guess │", "Esc Menu")


@pytest.mark.parametrize("game", [CRAZY, DUEL, LARGEST], ids=["crazy", "duel", "largest"])
async def test_the_layout_follows_the_terminal(playing, game):
    async with playing(game) as player:
        await player.press("1", "2")
        for width, height in (40, 50), (120, 40), (5, 3), (80, 24):
            await player.resize(width, height)
            if width < 40:
                continue
            await player.sees("Bulls Cows", f"Place {game.rules.length}", "Del", "1 2 _", "Esc")
            (left, top), (x, y) = player.find("─ Notepad"), player.find("─ Your notes")
            assert (x == left and y > top) if width == 40 else (x > left and y == top)
