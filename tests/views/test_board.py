from functools import reduce

import pytest
from rich.cells import cell_len
from rich.console import Console

from bullscows.actions.boards import Board
from bullscows.core.palette import Palette
from bullscows.core.rules import DIGITS, LETTERS, Answer, Rules
from bullscows.game.game import Game
from bullscows.game.margin import Margin, blank_marks
from bullscows.game.modes.duel import duel
from bullscows.game.modes.solo import solo
from bullscows.game.modes.versus import versus
from bullscows.game.presets import SOLO, Setup
from bullscows.game.stats import Record
from bullscows.gamefile.history import History
from bullscows.views.board import after_move, board, grid_and_pad
from bullscows.views.notepad import notepad
from bullscows.views.pen import Pen
from bullscows.views.statistics import statistics

DUEL = duel("hard", "1234", "4271", 0).played("0123").played("5634")
GAMES = {
    "crazy": solo(SOLO["crazy"], "987654").played("012345"),
    "largest": solo(Setup("custom", Rules(10, DIGITS + LETTERS)), LETTERS[:10]).played(DIGITS),
    "duel": DUEL,
    "long names": versus(("李" * 40, "x" * 40), ("cat", "dog")).played("aaa"),
}


def widest(picture):
    return max(map(cell_len, picture.plain.splitlines()))


@pytest.mark.parametrize("width", [39, 79])
@pytest.mark.parametrize("name", GAMES)
def test_the_notepad_and_the_marks_fit(name, width):
    assert widest(notepad(GAMES[name], width)) <= width
    assert widest(grid_and_pad(GAMES[name].rules, blank_marks(GAMES[name].rules), width)) <= width


@pytest.mark.parametrize("name", GAMES)
def test_the_code_is_shown_at_the_end_and_never_before(name):
    game = GAMES[name]
    secret = game.viewer.target
    assert secret not in board(Board(game, Margin(), None), 80).plain
    end = reduce(Game.played, [secret, "0123"] if game.mode == "duel" else [secret], game)
    assert secret in board(Board(end, Margin(), None), 80).plain.rpartition("\n\n")[2]


def test_the_computers_guesses_stand_under_the_code_they_aim_at():
    assert [line.rstrip() for line in notepad(DUEL, 80).plain.splitlines()] == [
        "    You → ????         Computer → 1234",
        " #  Guess Bulls Cows   Guess Bulls Cows",
        " 1  0123    0     2    5634    2     0",
        " 2  ····",
    ]


def test_after_a_guess_a_long_game_shows_its_recent_rounds():
    game = reduce(Game.played, [DIGITS] * 119, GAMES["largest"])
    picture = after_move(Board(game, Margin(), None), 80).plain
    assert "120  0123456789" in picture
    assert len(picture.splitlines()) < 24


@pytest.mark.parametrize("width", [39, 59, 79])
def test_large_records_fit(width):
    record = Record({1: 1, 5: 12_345, 1000: 3}, losses=9_999, streak=1_000, best_streak=2_000)
    assert widest(statistics({("duel", "crazy"): record}, History(), width)) <= width


@pytest.mark.parametrize(("width", "shown"), [(80, "red,yellow,red,red"), (20, "ryrr")])
def test_advice_draws_a_colour_on_its_own_ground_as_the_board_does(width, shown):
    palette = Palette.of("red,yellow")
    pen = Pen(Rules(4, palette.symbols, repeats=True, palette=palette), width)
    _, row = pen.answers([Answer("abaa", 1, 0)]).split()
    assert row.plain.split() == [shown, "1", "0"]
    assert row.get_style_at_offset(Console(), 0).bgcolor.name == "red"
