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


def test_the_secret_scores_bare_guesses(run):
    scored = run("review", *GAME).out
    bare = [answer[:4] for answer in GAME]
    assert run("review", *bare, "--secret", "4271") == (0, scored, "")
    assert run("review", GAME[0], *bare[1:], "--secret", "4271").out == scored
    for text in " ".join(bare), "\n".join(bare), "0123 0 2\n4567\n3. 8901\n4271\n":
        assert run("review", "-", "--secret", "4271", input=text) == (0, scored, "")
    run("review", *bare).assert_refused(2)


def test_a_simulated_game_of_two_digits_is_not_taken_for_scores(run):
    game = run("simulate", "--length", 2, "--games").out.splitlines()[1].split()
    moves = run("review", *game, "--secret", game[-1], "--json").json["moves"]
    assert [move["guess"] for move in moves] == game
    assert len(run("review", "12", "10", "--secret", "13", "--json").json["moves"]) == 1


def test_colours(run):
    options = "--colors", "red,green,blue,yellow", "--secret", "g,g,y"
    moves = run("review", *options, "red,red,green", "g,g,y", "--json").json["moves"]
    assert [(move["guess"], move["cows"]) for move in moves] == [
        ("red,red,green", 1),
        ("green,green,yellow", 0),
    ]
    assert set(moves[1]["best"].split(",")) <= {"red", "green", "blue", "yellow"}
    wrong = run("review", *options, "r,r,g:1,0")
    assert "The code green,green,yellow" in wrong.err and "answer 1, red,red,green" in wrong.err
