import re

import pytest

PICTURE = """\
Solo · normal · 4 different digits

 #  Guess Bulls Cows               0 1 2 3 4 5 6 7 8 9
 1  1234    1     2       In code  · · · · · × × · × ×
 2  5689    0     0       Place 1  · · · · · · · · · ·
 3  ····                  Place 2  · · ● · · · · · · ·
                          Place 3  · · · · · · · · · ·
                          Place 4  · · · · · · · · · ·

                          [0] [1] [2] [3] [4]
                          -5- -6- [7] -8- -9-

10 attempts left
"""
COLOUR = re.compile(rb"\x1b\[(\d+;)*[349]\d")


@pytest.fixture
def game(shell):
    shell("""
        bullscows new --secret 4271 && bullscows guess 1234 5689 &&
        bullscows mark 5689 --out && bullscows mark 2 -p 2 --in
    """)


def test_the_plain_forms(run, game):
    assert run("show") == (0, PICTURE, "")
    assert run("show", env={"FORCE_COLOR": "1"}).out == PICTURE
    assert run("show", "--answers").out == "1234 1 2\n5689 0 0\n"
    assert run("show", "--status").out == "playing\n"
    run("show", "--answers", "--status").assert_refused(2)


def test_json(run, game):
    assert run("show", "--json").json == {
        "mode": "solo",
        "difficulty": "normal",
        "status": "playing",
        "rules": {"length": 4, "symbols": "0123456789", "repeats": False, "leading_zero": True},
        "attempt_limit": 12,
        "attempts_used": 2,
        "attempts_left": 10,
        "turn": "you",
        "winner": None,
        "moves": [
            {"player": "you", "guess": "1234", "bulls": 1, "cows": 2},
            {"player": "you", "guess": "5689", "bulls": 0, "cows": 0},
        ],
        "marks": {"symbols": dict.fromkeys("5689", "out"), "places": [{}, {"2": "in"}, {}, {}]},
        "hints": 0,
        "secret": None,
        "secrets": None,
    }


def test_a_finished_game_shows_its_result(run, game):
    run("guess", "4271")
    assert run("show").out.endswith(
        "You win!\nThe code   4271\nAttempts   3 of 12\nYour best  3 on normal\n"
    )


def test_a_terminal_has_colour_unless_it_is_unwanted(terminal, game):
    coloured, sober = terminal("show"), terminal("show", env={"NO_COLOR": "1"})
    assert coloured.finish().out == sober.finish().out
    assert COLOUR.search(coloured.raw)
    assert not COLOUR.search(sober.raw)


@pytest.mark.slow_after_first
@pytest.mark.parametrize("env", [{"LC_ALL": "C"}, {"PYTHONIOENCODING": "latin-1"}], ids=str)
def test_a_narrow_terminal_without_unicode(terminal, game, env):
    screen = terminal("show", columns=40, env=env)
    out = screen.finish().out
    assert screen.raw.isascii()
    assert "In code  . . . . . x x . x x" in out
    assert max(map(len, out.splitlines())) <= 40
