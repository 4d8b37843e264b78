"""The opening dialog, a duel's own code, the menu, and giving a game up."""

import pytest

from bullscows.actions import dealing
from bullscows.actions import playing as actions
from bullscows.core.rules import ENGLISH, LETTERS, Rules
from bullscows.game.modes.paper import paper
from bullscows.game.modes.versus import versus
from bullscows.game.presets import SOLO


async def test_enter_starts_a_first_game_on_normal(opened, file):
    async with opened() as player:
        assert player.highlights("Play")
        assert "Continue" not in player.text
        await player.press("enter")
        await player.sees("Solo · normal", "12 attempts left")
    assert file.read().game.difficulty == "normal"


async def test_each_mode_remembers_its_own_difficulty(opened):
    async with opened() as player:
        await player.press("up", "right", "right", "enter")
        await player.sees("6 different digits", "14 attempts left")
    async with opened() as player:
        await player.sees("Crack the computer's code.", "6 different digits")
        await player.click("Duel")
        await player.sees("before it cracks yours", "It tries any code that still fits.")


async def test_continue_restores_guesses_marks_and_the_half_typed_guess(playing, opened, file):
    async with playing() as player:
        await player.press(*"0123", "enter", "space", *"42")
        await player.sees("4 2 ___ ___")
        left = player.text
    async with opened() as player:
        assert player.highlights("Continue")
        await player.press("enter")
        await player.until(lambda: player.text == left)
        await player.guess("71")
        await player.sees("You win!")


async def test_a_duel_begins_with_your_own_code(opened, file):
    async with opened() as player:
        await player.press("up", "up", "right", "down", "left", "enter", *"442", "enter")
        await player.sees("Choose your secret code", "Type 2 more digits first.")
        assert file.read().game is None
        await player.click("│ (7) │")
        await player.press("1")
        await player.click("│ +(Start)")
        await player.sees("Duel · easy", "You → ???? Computer → 4271")
    assert file.read().settings[:2] == ("duel", {"solo": "normal", "duel": "easy"})


async def test_a_word_game_is_started_here_and_offered_again(opened, file):
    async with opened() as player:
        await player.click("Words")
        await player.press("down", "right")
        await player.sees("5 different letters, 15 attempts.")
        await player.guess("", "query")
        await player.sees("(an English word)", "1 query")
    assert file.read().game.rules == Rules(5, LETTERS, words=ENGLISH)
    async with opened() as player:
        await player.sees("5 different letters, 15 attempts.")


async def test_resigning_is_asked_about_and_tells_the_code(playing, file):
    async with playing(guesses=["0123"]) as player:
        await player.press("escape")
        await player.click("Resign")
        await player.press("n")
        await player.sees("11 attempts left")
        await player.press("escape", "down", "down", "enter", "y")
        await player.sees("You resigned.", "The code 4271", "Losses 1")
        await player.press("escape")
        assert "Resign" not in player.text


async def test_the_footer_can_be_clicked(playing):
    async with playing() as player:
        await player.click("Esc Menu")
        await player.sees("Your game is saved.")


@pytest.mark.slow
async def test_the_smallest_terminal_reaches_every_button(playing):
    async with playing(guesses=["0123"]) as player:
        await player.press("escape", "down", "down", "enter", "y", "escape")
        await player.resize(32, 12)
        await player.press("up")
        await player.until(lambda: player.highlights("Quit"))
        await player.press("down", "down", "enter")
        await player.until(lambda: player.highlights("Play"))


async def test_backing_out_of_a_duel_keeps_the_choices_and_the_saved_game(playing, file):
    async with playing(guesses=["0123"]) as player:
        before = file.read()
        await player.press("escape", "down", "enter", "up", "up", "right", "enter", "4", "escape")
        await player.sees("before it cracks yours", "Continue")
    assert file.read() == before


async def test_a_saved_versus_game_is_pointed_to(opened, file):
    actions.start(file, versus(("[bold]", ":smile:"), ("cat", "dog")))
    async with opened() as player:
        await player.sees("bullscows versus --continue")
        assert "Continue" not in player.text


async def test_a_saved_paper_game_is_pointed_to(opened, file):
    actions.start(file, paper(Rules()))
    async with opened() as player:
        await player.sees("A paper game is saved")
        assert "Continue" not in player.text


async def test_giving_up_is_asked_about_counted_and_tells_the_code(playing, file):
    new_game = "escape", "down", "enter", "enter"
    async with playing(guesses=["0123"]) as player:
        await player.press(*new_game)
        await player.sees("It counts as a loss.")
        assert player.highlights("Keep it")
        await player.press("enter")
        await player.sees("11 attempts left")
        await player.press(*new_game, "down", "enter")
        await player.sees("The code was 4271.", "12 attempts left")
    assert file.read().stats["solo", "normal"].losses == 1


async def test_a_game_begun_elsewhere_is_not_given_up_unasked(opened, file):
    async with opened() as player:
        actions.start(file, dealing.deal_solo(SOLO["easy"], secret="427"))
        actions.guess(file, ["012"])
        await player.press("enter")
        await player.sees("Give up the unfinished solo game?")


async def test_the_menu_hides_the_board_and_takes_no_digits(playing, file):
    async with playing(guesses=["0123"]) as player:
        await player.press("escape", "5")
        await player.sees("Your game is saved.")
        assert "0123" not in player.text
        await player.press("escape")
        await player.sees("0123")
    assert file.read().margin.draft == ""


async def test_the_bell_rings_until_the_sound_is_switched_off(playing, file, monkeypatch):
    rings = []
    monkeypatch.setattr("textual.app.App.bell", lambda app: rings.append(app))
    async with playing() as player:
        await player.press("enter")
        assert len(rings) == 1
        await player.press("escape")
        await player.click("Sound: on")
        await player.sees("Sound: off")
        await player.press("escape", "enter", *"4271", "enter")
        await player.sees("You win!")
    assert len(rings) == 1
    assert not file.read().settings.sound


async def test_the_same_guess_is_played_again_only_on_a_yes(playing, file):
    async with playing(guesses=["0123"]) as player:
        await player.guess("0123")
        await player.sees("answer to 0123 already")
        await player.press("enter")
        await player.sees("11 attempts left")
        assert file.read().game.attempts_used == 1
        await player.press("enter", "y")
        await player.sees("10 attempts left")


async def test_marks_are_not_dropped_unasked_nor_is_a_game_begun_meanwhile(playing, file):
    async with playing() as player:
        await player.press("space", "escape", "down", "enter")
        await player.click(r" (Play) ")
        await player.sees("Give it up")
        actions.start(file, other := dealing.deal_solo(SOLO["easy"]))
        await player.press("y")
        await player.sees("in the meantime")
    assert file.read().game == other
