"""With no option given, nothing is lost, and nothing is claimed that is not known."""

import pytest


def test_an_empty_pipe_gets_no_opening_in_the_middle_of_a_game(run):
    assert run("solve", input="").out == "0123\n"
    run("new", "--secret", "4271")
    run("guess", "0123")
    run("solve", input="").assert_refused(2, "--game", " - ")
    assert run("solve", "-", input="").out == "0123\n"
    assert run("solve", "--length", 3, input="").out == "012\n"


@pytest.mark.parametrize("work", [("mark", "4", "--out"), ("hint",)])
def test_marks_and_hints_are_work_that_new_asks_about(run, terminal, work):
    run("new", "--puzzle", "--seed", 1)
    run(*work)
    assert terminal("new").expect("Give up").type("n\n").finish().code == 1
    assert run("show", "--json").json["mode"] == "puzzle"


@pytest.mark.parametrize(
    ("command", "prompt", "typed"),
    [
        (["duel"], "hidden", "4271\n"),
        (["new", "--secret", "-"], "hidden", "4271\n"),
        (["versus"], "username", "Ann\nBo\ncat\ndog\n"),
    ],
)
def test_a_game_begun_during_a_prompt_is_kept(run, terminal, command, prompt, typed):
    screen = terminal(*command).expect(prompt)
    run("new", "--secret", "987")
    run("guess", "012")
    assert screen.type(typed).expect("is kept").finish().code == 1
    assert run("show", "--answers").out == "012 0 0\n"
    assert run("history", "--json").json == []


def test_a_person_is_asked_before_the_same_guess_twice(run, terminal):
    run("new", "--secret", "4271")
    run("guess", "0123")
    assert terminal("guess", "0123").expect("again?").type("\n").finish().code == 1
    assert terminal("guess", "0123").expect("again?").type("y\n").finish().code == 0
    run("guess", "0123")
    assert run("show", "--json").json["attempts_used"] == 3


def test_a_shared_game_does_not_claim_to_have_had_no_help(run):
    run("new", "--secret", "4271")
    run("guess", "4271")
    assert "hint" not in run("show", "--share").out


def test_custom_games_of_different_sizes_are_not_compared(run):
    run("new", "--length", 2, "--secret", "12")
    run("guess", "12")
    run("new", "--length", 5, "--secret", "12345")
    run("guess", "67890", "12345")
    assert "Your best" not in run("show").out
    assert [game["rules"]["length"] for game in run("history", "--json").json] == [2, 5]


def test_as_many_colours_as_pegs_are_one_guess(run):
    run("new", "--colors", 6, "--secret", "red,red,blue,pink")
    assert run("guess", "blue", "blue", "red", "red").out == "blue,blue,red,red 0 3\n"
    run("guess", "blue", "red").assert_refused(2, "4")


def test_a_duel_takes_its_length_from_the_word(run):
    assert run("duel", "house", "--words", "--json").json["rules"]["length"] == 5


def test_refusals_name_the_option_that_was_meant(run):
    token = run("challenge", "4271").out.strip()
    run("new", token).assert_refused(2, "--challenge")
    run("challenge", "1123").assert_refused(2, "--repeats")
    run("new", "--secret", "4271")
    run("mark", "9", "out").assert_refused(2, "--out")
    run("guess", "0123", "4271")
    run("new")
    run("review").assert_refused(1, "--past N")
