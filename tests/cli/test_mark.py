import pytest

BLANK = {"symbols": {}, "places": [{}, {}, {}, {}]}


@pytest.fixture
def mark(run):
    run("new", "--secret", "4271")
    return lambda *arguments: run("mark", *arguments, "--json").json


def test_a_symbol_steps_through_out_in_and_blank(mark):
    assert [mark("7")["symbols"] for _ in range(3)] == [{"7": "out"}, {"7": "in"}, {}]


def test_rows_are_set_and_cleared_on_their_own(mark):
    mark("45", "6", "--out")
    mark("1-3", "-p", "4", "--in")
    mark("2", "--place", "1", "--in")
    mark("5", "--clear")
    assert mark("--clear", "-p", "4") == {
        "symbols": {"4": "out", "6": "out"},
        "places": [{"2": "in"}, {}, {}, {}],
    }
    assert mark("--clear") == BLANK


def test_the_game_never_fills_the_grid_and_a_new_one_blanks_it(run, mark):
    run("guess", "5689")
    assert run("show", "--json").json["marks"] == BLANK
    assert run("mark", "5") == (0, "", "")
    assert run("new", "--json").json["marks"] == BLANK


@pytest.mark.parametrize("arguments", ["", "--out", "4a", "4 -p 0", "4 -p 5", "4 --in --out"])
def test_a_refusal_changes_nothing(run, mark, game_path, arguments):
    before = game_path.read_bytes()
    run("mark", *arguments.split()).assert_refused(2)
    assert game_path.read_bytes() == before


def test_there_is_nothing_to_mark_without_a_game_in_play(run):
    run("mark", "4").assert_refused(1, "no game")
    run("new", "--secret", "4271")
    run("guess", "4271")
    run("mark", "4").assert_refused(1, "over")
