"""When `solve` heeds the attempts left. The chances themselves are tested with the solver."""

import pytest

from bullscows.core.rules import Rules
from tests import brute


def test_the_last_attempt_gets_a_code_that_can_win(run):
    run("new", "--secret", "4271", "--attempts", 3)
    run("guess", "0123", "4567")
    hint = run("solve", "--game", "--json").json
    assert (hint["possible"], hint["within"], hint["proven"]) == (True, 1, True)
    assert hint["chance"] == pytest.approx(1 / 168)
    assert hint == run("solve", "0123:0,2", "4567:1,1", "--within", 1, "--json").json


def test_with_attempts_to_spare_the_hint_is_the_usual_one(run):
    run("new", "--secret", "4271")
    run("guess", "0123", "4567")
    hint = run("solve", "--game", "--json").json
    assert hint == run("solve", "0123:0,2", "4567:1,1", "--json").json
    assert "within" not in hint


def test_a_terminal_shows_the_chance(terminal):
    screen = terminal("solve", "1234:2,2", "--within", 1).finish().out
    assert "16.7% chance" in screen


def test_within_needs_a_guess(run):
    run("solve", "--within", 0).assert_refused(2, "--within")


@pytest.mark.slow_after_first
@pytest.mark.parametrize("level", ["easy", "normal", "crazy"])
def test_a_duel_tells_how_close_the_computer_is(run, level):
    run("duel", "9012", "-d", level, "--seed", 7, "--computer-secret", "4271")
    while (game := run("show", "--json").json)["status"] == "playing":
        theirs = [tuple(move.values())[1:] for move in game["moves"][1::2]]
        hint, left = run("solve", "--game", "--json").json, brute.fitting(Rules(), theirs)
        assert hint["opponent_remaining"] == game["opponent_remaining"] == len(left)
        remembered = brute.fitting(Rules(), theirs[-3:]) if level == "easy" else left
        sure = len(set(remembered) - {guess for guess, *_ in theirs}) == 1
        assert hint.get("within") == (1 if sure else None)
        run("guess", "0123")
