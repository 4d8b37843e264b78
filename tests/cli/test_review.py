import json

import pytest

GAME = "0123:0,2", "4567:1,1", "8901:1,0", "4271:4,0"


def test_a_saved_game_is_graded_as_its_written_answers_are(run):
    run("new", "--secret", "4271")
    run("guess", "0123", "4567", "8901")
    run("review").assert_refused(1, "not over")
    run("guess", "4271")
    moves = run("review", "--json").json["moves"]
    assert moves == run("review", "--json", *GAME).json["moves"]
    assert list(moves[0]) == "guess bulls cows before after best cost luck proven".split()  # noqa: SIM905
    assert [move["after"] for move in moves] == [1260, 168, 40, 1]
    assert (moves[0]["cost"], moves[0]["luck"]) == (0, pytest.approx(26274 / 5040 - 6808 / 1260))
    assert 26274 / 5040 + sum(move["cost"] - move["luck"] for move in moves) == pytest.approx(4)


def test_plain_is_a_table(run):
    assert run("review", GAME[0]).out.splitlines() == [
        "guess\tbulls\tcows\tbefore\tafter\tbest\tcost\tluck\tproven",
        "0123\t0\t2\t5040\t1260\t0123\t0.000\t-0.190\tyes",
    ]


@pytest.mark.parametrize("columns", [80, 40])
def test_the_picture(terminal, columns):
    screen = terminal("review", *GAME, columns=columns).finish().out
    assert max(map(len, screen.splitlines())) <= columns
    assert screen.count("✓") == 1 and "~" not in screen
    assert "Costliest: guess 3, 8901." in screen and "█ 5,040" in screen


def test_estimates_are_marked(terminal):
    assert "~ marks an estimate" in terminal("review", "01234:0,3", "56789:1,1").finish().out


def test_the_secret_catches_a_slip_that_contradicts_nothing(run):
    slipped = "0123:0,1", "4567:1,1"
    assert run("review", *slipped).code == 0
    result = run("review", *slipped, "--secret", "4271")
    assert (result.code, result.out) == (3, "")
    assert "answer 1, 0123" in result.err and "should be 0 bulls, 2 cows" in result.err
    assert "4567" not in result.err
    assert json.loads(run("review", *slipped, "--secret", "4271", "--json").out) == {
        "wrong": [{"answer": 1, "guess": "0123", "bulls": 0, "cows": 2}]
    }


def test_refusals(run):
    run("review").assert_refused(1, "nothing to review")
    run("review", *GAME, "--secret", "427").assert_refused(2, "3 digits")
    run("review", "0123:0,0", "--secret", "4455").assert_refused(2, "repeats 4", "rule options")
    assert run("review", "0123:3,1").code == 3


def test_answers_after_the_win_are_left_out_aloud(run):
    result = run("review", "0123:4,0", "4567:0,0", "--json")
    assert (len(result.json["moves"]), "after the win" in result.err) == (1, True)
