"""The pad, the notepad and the grid."""

import re

import pytest
from rich.color import Color
from textual.events import MouseScrollUp, Paste

from bullscows.actions.dealing import deal_duel, deal_solo
from bullscows.core.rules import DIGITS, ENGLISH, LETTERS, Rules
from bullscows.game.margin import Margin
from bullscows.game.presets import SOLO, Setup, custom_setup

CRAZY = deal_solo(SOLO["crazy"], secret="427190")
DUEL = deal_duel("normal", "5678", seed=1, computers="4271")
ENDLESS = deal_solo(Setup("custom", Rules(4)), secret="4271")
LARGEST = deal_solo(Setup("custom", Rules(10, DIGITS + LETTERS, repeats=True)), secret="q" * 10)


@pytest.mark.slow_after_first
@pytest.mark.parametrize(
    ("rules", "keys", "typed"),
    [
        (Rules(4), "11a2345", "1234"),
        (Rules(4, repeats=True), "11211", "1121"),
        (Rules(4, leading_zero=False), "0102", "102"),
        (Rules(3, "rgb"), "1rxg", "rg"),
    ],
)
async def test_what_the_rules_refuse_is_not_typed(playing, file, rules, keys, typed):
    async with playing(deal_solo(Setup("custom", rules))) as player:
        await player.press(*keys)
    assert file.read().margin.draft == typed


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
            assert file.read().margin.draft == draft


async def test_a_paste_is_typed_but_not_sent(playing, file):
    async with playing() as player:
        player.app.post_message(Paste("0, 1, ') 2 3\n4567\n"))
        await player.until(lambda: file.read().margin.draft == "0123")
        assert file.read().game.moves == ()
        await player.press("ctrl+u")
        player.app.post_message(Paste("4271"))
        await player.press("enter")
        await player.sees("You win!")


async def test_a_burst_of_keys_is_taken_in_order_across_pages(opened, file):
    duel = "up", "up", "right", "enter", *"5678", "enter"
    moves = *"0123", "enter", "q", "right", "space", "4", "backspace", *"56"
    sound_off = "escape", "up", "up", "enter", "escape"
    async with opened() as player:
        await player.press(*duel, *moves, *sound_off, "7")
    state = file.read()
    assert (state.game.secrets["you"], state.game.answers[0].guess) == ("5678", "0123")
    assert state.margin.marks(state.game).symbols == {"1": "out"}
    assert (state.margin.draft, state.settings.sound) == ("567", False)


async def test_clicks_and_pastes_keep_their_place_in_a_burst(playing, file):
    async with playing() as player:
        seven, delete, guess = map(player.find, ["│ (7) │", "Del", "│ +(Guess)"])
        menu_and_back = "escape", Paste("8"), "escape"
        await player.press("0", seven, Paste("12"), delete, *menu_and_back, "3", guess, seven, "5")
    assert [answer.guess for answer in file.read().game.answers] == ["0713"]
    assert file.read().margin.draft == "75"


async def test_the_pad_greys_used_digits_and_turns_guess_green_when_full(playing, file):
    async with playing() as player:
        for digit in "1239":
            assert not player.style(f"│ ({digit}) │").dim
            assert not player.style("│ +(Guess)").reverse
            await player.click(f"│ ({digit}) │")
            assert player.style(f"│ ({digit}) │").dim
        ready = player.style("│ +(Guess)")
        assert (ready.color.number, ready.reverse) == (Color.parse("green").number, True)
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
        await player.sees("The computer has", "codes left.")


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
            assert file.read().margin.marks(file.read().game).rows == ({}, {}, row, {}, {})


async def test_a_digit_clicked_out_is_struck_through_but_can_still_be_typed(playing, file):
    async with playing() as player:
        await player.click(r"In code +· +· +(·)")
        assert player.style("│-(2)-│").strike
        await player.click("│-(2)-│")
        await player.click("In code.*(×)")
        await player.sees("In code · · ●", "│ 2 │")
        assert player.highlights("In code.*(●)")
    assert file.read().margin.draft == "2"


async def test_the_game_never_fills_in_the_grid(playing, file):
    async with playing() as player:
        await player.guess("5689")
        await player.sees("5689 0 0")
    assert not any(file.read().margin.marks(file.read().game).rows)


async def test_no_letter_is_a_command_where_letters_are_symbols(playing):
    async with playing(LARGEST) as player:
        await player.guess("qQrRnhjkly")
        await player.sees("1 qqrrnhjkly 2 0")


async def test_the_largest_grid_scrolls_to_its_cursor(playing, file):
    async with playing(LARGEST) as player:
        await player.press("left", "up", "space")
        await player.sees("Your marks: z, place 10", "· ×")
        await player.click(r"Place 10 +(·)")
    assert file.read().margin.marks(file.read().game).places[9] == {"i": "out", "z": "out"}


@pytest.mark.parametrize("length", [4, 6])
async def test_a_word_game_has_every_letter_in_sight_at_80_by_24(playing, file, length):
    game = deal_solo(custom_setup(Rules(length, LETTERS, words=ENGLISH), None), seed=1)
    async with playing(game, ["q" * length] * 14) as player:
        await player.sees(" ".join(LETTERS), f"Place {length}", "[a]", "[z]", "15 ···")
        await player.click(r"\[(z)\]")
        await player.click(f"Place {length} +(·)")
    assert file.read().margin.draft == "z"
    assert file.read().margin.marks(game).places[-1] == {"a": "out"}


async def test_six_digits_fit_80_by_24_to_the_last_attempt(playing):
    async with playing(CRAZY, ["987654", *["012345"] * 12]) as player:
        await player.sees("1 987654", "14 ······", "In code", "Place 6", "1 attempt left")
        await player.sees("[0]", "[9]", "Del Guess", "Esc Menu")


@pytest.mark.slow
@pytest.mark.parametrize("game", [CRAZY, DUEL, LARGEST], ids=["crazy", "duel", "largest"])
async def test_every_size_is_playable_or_says_what_it_needs(playing, file, game):
    async with playing(game) as player:
        await player.press("1", "2")
        for size in (40, 50), (120, 40), (40, 20), (32, 16), (60, 14), (80, 12), (20, 6), (80, 24):
            await player.resize(*size)
            if needs := re.search(r"Too small: this needs (\d+)x(\d+)", player.text):
                await player.press("3", "space")
                assert size not in [(40, 50), (120, 40), (80, 24)]
                if size == (20, 6):
                    continue
                await player.resize(*map(max, size, map(int, needs.groups())))
            await player.sees("Bulls Cows", "1 ····", "In code", "1 2 _", "Guess", "Esc Menu")
            assert player.find(rf"[\[│] ?{game.rules.symbols[-1]} ?[\]│]"), player.text
    assert file.read().margin == Margin(draft="12")


async def test_at_40_by_20_the_whole_grid_and_the_pad_are_in_sight(playing):
    async with playing(size=(40, 20)) as player:
        await player.guess("0123")
        await player.sees("1 0123", "In code", "Place 4", "[0]", "[9]")


async def test_a_terminal_that_is_too_small_can_still_be_left(playing):
    async with playing(DUEL) as player:
        await player.resize(32, 16)
        await player.sees("Too small")
        await player.press("ctrl+q")
        assert player.app.return_code == 0
