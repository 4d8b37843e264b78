"""The keys for a hint and for the best guess."""

import threading
from itertools import permutations

import pytest

from bullscows.actions.advice import Odds, advise
from bullscows.actions.dealing import deal_solo
from bullscows.core.rules import LETTERS, Rules, score
from bullscows.game.presets import Setup
from bullscows.solver import Hint


@pytest.fixture
def solver(monkeypatch):
    """A solver that thinks until it is released, and then suggests a code that cannot win."""

    class Solver:
        released, stopped = threading.Event(), threading.Event()
        heeds_progress = True

        def advise(self, source, request, progress):
            try:
                while not self.released.wait(0.01):
                    if self.heeds_progress:
                        progress(0.5)
                hint = Hint("9876", False, 5040, None, False)
                return advise(source, request)._replace(hint=hint, chance=Odds(3, 0.25))
            finally:
                self.stopped.set()

    solver = Solver()
    monkeypatch.setattr("bullscows.play.board.advise", solver.advise)
    yield solver
    solver.released.set()


async def test_a_hint_is_shown_and_tab_types_it(playing):
    async with playing(guesses=["4217", "2471", "4721"]) as player:
        await player.press("5", "exclamation_mark")
        await player.sees("Try 4271 (Tab types it). It is the only code that fits.", "? Hint")
        await player.press("tab", "enter")
        await player.sees("You win!")


async def test_the_screen_answers_while_the_solver_thinks(playing, solver):
    async with playing() as player:
        await player.press("exclamation_mark", *"12")
        await player.sees("Thinking…", "1 2 ___")
        solver.released.set()
        await player.sees("Try 9876", "It cannot be the code", "5,040 codes", "At least 25%")
        await player.guess("34")
        assert "9876" not in player.text


async def test_a_hint_that_arrives_after_a_move_is_dropped(playing, solver, file):
    solver.heeds_progress = False
    async with playing() as player:
        await player.press("exclamation_mark")
        await player.guess("0123")
        solver.released.set()
        await player.until(solver.stopped.is_set)
        await player.settle()
        await player.press("tab")
        assert "9876" not in player.text
    assert file.read().margin.draft == ""


async def test_quitting_stops_the_solver(playing, solver):
    async with playing() as player:
        await player.press("exclamation_mark")
        await player.sees("Thinking…")
        await player.press("ctrl+q")
    await player.until(solver.stopped.is_set)
    assert not solver.released.is_set()


@pytest.mark.slow
async def test_the_hint_and_the_cursor_outlast_the_menu_but_not_the_game(playing, file):
    async with playing(guesses=["4217", "2471", "4721"]) as player:
        await player.press("right", "down", "exclamation_mark")
        await player.sees("Try 4271")
        await player.press("escape", "escape", "space")
        await player.click("Try (4271)")
        game = file.read().game
        assert (file.read().margin.draft, file.read().margin.marks(game).places[0]) == (
            "4271",
            {"1": "out"},
        )

        await player.press("escape", "down", "enter", "enter", "y", "space")
        await player.sees("12 attempts left")
        assert "Try" not in player.text
        assert file.read().margin.marks(file.read().game).symbols == {"0": "out"}


async def test_a_hint_comes_after_a_visit_to_the_menu(playing, solver):
    async with playing() as player:
        await player.press("exclamation_mark")
        await player.sees("Thinking…")
        await player.press("escape", "escape")
        solver.released.set()
        await player.sees("Try 9876")


async def test_a_large_game_has_a_hint_and_a_best_guess(playing):
    async with playing(deal_solo(Setup("custom", Rules(8, LETTERS)))) as player:
        await player.press("question_mark")
        await player.sees("about 63,000,000,000")
        await player.press("exclamation_mark")
        await player.sees("Try ", "about 63,000,000,000")


async def test_on_the_last_attempt_the_hint_can_win_and_tells_its_chance(playing):
    answers = [(guess, score("4271", guess)) for guess in ("0123", "4567")]
    codes = map("".join, permutations("0123456789", 4))
    left = [code for code in codes if all(score(code, guess) == got for guess, got in answers)]
    game = deal_solo(Setup("custom", Rules(4), 3), secret="4271")
    async with playing(game, ["0123", "4567"]) as player:
        await player.press("f2")
        await player.sees(f"one of the {len(left)} codes", f"{100 / len(left):.3g}% chance")


@pytest.mark.slow
def test_a_hint_whose_word_list_is_gone_says_so(run, terminal, tmp_path):
    (pets := tmp_path / "pets.txt").write_text("cat\ndog\n")
    assert run("new", "--word-list", pets, "--length", 3).code == 0
    pets.unlink()
    terminal("play").expect("Continue").type("\r?").expect("No hint. Hints need the word list")


async def test_a_hint_points_then_tells_and_is_counted_if_it_had_something_to_tell(playing, file):
    async with playing(guesses=["5689"]) as player:
        await player.press("question_mark")
        await player.sees("Look at answer 1")
        await player.press("question_mark")
        await player.sees("5, 6, 8 and 9 are out")
        await player.press("question_mark")
        await player.sees("The ! key")
        await player.press("exclamation_mark")
        await player.sees("Tab types it")
    margin = file.read().margin
    assert (margin.hints, margin.grids) == (3, {})


async def test_a_long_hint_gets_a_page_of_its_own(playing):
    game = deal_solo(Setup("custom", Rules(4)), secret="3284")
    guesses = ["3612", "8926", "0892", "0873", "3157", "5841"]
    async with playing(game, guesses, size=(40, 16)) as player:
        for short_hint in "Add up", "counted", "goes wrong":
            await player.press("question_mark")
            await player.sees(short_hint)
        await player.press("question_mark")
        await player.sees("Suppose", "Esc Back")
        await player.press("escape")
        await player.sees("? Hint")
