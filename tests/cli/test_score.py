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


def test_a_dash_scores_each_line_of_the_input(run):
    assert run("score", "4271", "-", input="4271\r\n\n4 5 6 7") == (0, "4 0\n1 1\n", "")
    assert run("score", "4271", "-", input="") == (0, "", "")


def test_each_line_is_answered_before_the_next_is_written(shell):
    script = """
        mkfifo guesses scores
        bullscows score 4271 - <guesses >scores &
        exec 3>guesses 4<scores
        for guess in 0123 4567; do echo $guess >&3; read -t 20 -r line <&4; echo "$line"; done
    """
    assert shell(script).out == "0 2\n1 1\n"


def test_standard_input_and_other_guesses_do_not_go_together(run):
    run("score", "4271", "-", "1234", input="0123\n").assert_refused(2, "'-'")


def test_a_bad_line_is_named_and_those_before_it_stand(run):
    code, out, err = run("score", "4271", "-", input="0123\n\n456\n4271\n")
    assert (code, out) == (2, "0 2\n")
    assert "Line 3: " in err
    run("score", "42!1", "-", input="").assert_refused(2, "'42!1'")


@pytest.mark.parametrize(
    ("options", "codes", "first"),
    [
        ([], ["2134", "1 2 3 4", "1256"], "1234 2 2"),
        (["--colors", "3"], ["red,red,blue", "rrg", "brr"], "red,red,green 2 0"),
    ],
)
def test_answers_are_read_back_by_solve(run, options, codes, first):
    answers = run("score", "--answers", *options, *codes).out
    assert answers.splitlines()[0] == first
    assert run("solve", "-", "--list", *options, input=answers).out == f"{codes[0]}\n"
    assert run("score", "--answers", "--json", *options, *codes[:2]).json["guess"] in first
