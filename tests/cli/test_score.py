import pytest


@pytest.mark.parametrize(
    ("secret", "guess", "line"),
    [("4271", "1234", "1 2"), ("1234", "1111", "1 0"), ("Moon", "m o n o", "2 2")],
)
def test_it_referees_any_two_codes(run, secret, guess, line):
    assert run("score", secret, guess) == (0, f"{line}\n", "")


def test_it_touches_no_file(run, game_path):
    game_path.write_text("not a game")
    assert run("score", "4271", "1234", "--json").json == {"bulls": 1, "cows": 2}


def test_a_terminal_gets_words(terminal):
    assert terminal("score", "4271", "1234").finish().out.split() == ["1", "bull", "2", "cows"]


@pytest.mark.parametrize("codes", [("123", "1234"), ("", ""), ("1" * 11,) * 2, ("a!", "ab")])
def test_what_is_not_a_pair_of_codes_is_refused(run, codes):
    run("score", *codes).assert_refused(2)


def test_many_guesses_get_a_line_each(run):
    assert run("score", "4271", "0123", "4567", "4271").out == "0 2\n1 1\n4 0\n"
    assert run("score", "4271", "0123", "4271", "--json").json_lines == [
        {"bulls": 0, "cows": 2},
        {"bulls": 4, "cows": 0},
    ]
    run("score", "4271", "0123", "456").assert_refused(2, "'456'")


def test_colours_by_name_start_or_initial(run):
    colours = "--colours", "red,green,blue,black"
    assert run("score", *colours, "red,red,blue", "Blu r GREEN", "rrg").out == "1 1\n2 0\n"
    run("score", *colours, "red,red", "b,r").assert_refused(2, "'b' can be blue or black")
    run("score", *colours, "red,red", "pink,red").assert_refused(2, "'pink' is not a colour")


@pytest.mark.parametrize("colours", ["red", "red,Red", "red,,blue", "dark red,blue", "a,\x1b[31m"])
def test_what_is_no_list_of_colours_is_refused(run, colours):
    run("score", "--colors", colours, "red", "red").assert_refused(2, "colour")
