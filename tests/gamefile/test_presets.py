"""Release 1.0 saved a game of each preset. They must always play on: never edit the fixtures."""

import shutil
from pathlib import Path

import pytest

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.mark.parametrize(
    ("level", "code", "limit"),
    [("easy", "427", 12), ("normal", "4271", 12), ("hard", "42719", 13), ("crazy", "427195", 14)],
)
def test_a_saved_solo_game_plays_on(run, game_path, level, code, limit):
    shutil.copy(FIXTURES / f"solo-{level}.toml", game_path)
    move = run("guess", code, "--json").json
    assert (move["status"], move["attempts_left"]) == ("won", limit - 2)
    assert run("stats", "--json").json[0]["difficulty"] == level


@pytest.mark.slow_after_first
@pytest.mark.parametrize("level", ["easy", "normal", "hard", "crazy"])
def test_a_saved_duel_plays_on_as_if_it_had_never_stopped(run, game_path, level):
    shutil.copy(FIXTURES / f"duel-{level}.toml", game_path)
    run("guess", "4567", "4271")
    run("-f", "fresh", "duel", "9012", "-d", level, "--seed", 7, "--computer-secret", "4271")
    run("-f", "fresh", "guess", "0123", "4567", "4271")
    assert run("show", "--json").json == run("-f", "fresh", "show", "--json").json
