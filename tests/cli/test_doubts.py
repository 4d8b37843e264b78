"""Where the rules are in doubt, there is a question or a refusal, and never a result."""

import re

import pytest


@pytest.mark.parametrize("answer", ["1122:1,1", "1234 1B1W", "1234 +-"])
@pytest.mark.parametrize("command", ["solve", "review", "guess", "new --paper", "solve -i"])
def test_a_pipe_is_refused_and_nothing_is_saved(run, game_path, command, answer):
    run(*command.split(), answer).assert_refused(2, "--repeats", "--no-repeats")
    assert not game_path.exists()


@pytest.mark.parametrize("options", ["--no-repeats", "--repeats", "--length 4"])
def test_any_rule_option_or_a_rules_line_settles_it(run, options):
    listed = run("solve", "1122:1,1", "--list", *options.split())
    assert listed == run("solve", "-", "--list", input=f"# rules: {options}\n1122 1 1")
    assert (listed.code, listed.err, "1313" in listed.out) == (0, "", options == "--repeats")


@pytest.mark.parametrize(("reply", "option"), [("y", "--repeats"), ("no", "--no-repeats")])
def test_a_terminal_asks_until_it_is_told(run, terminal, reply, option):
    talk = terminal("solve", "1122:1,1", "--count").expect("[y/n]").type("\n").expect("[y/n]")
    shown = talk.type(f"{reply}\n").finish().out
    assert shown.endswith("\n" + run("solve", "1122:1,1", "--count", option).out)
    assert terminal("solve", "1122:1,1").expect("[y/n]").type("\x04").finish().code == 2


@pytest.mark.parametrize("reply", ["y", "n"])
def test_a_paper_game_asks_once_and_saves_the_reply(run, terminal, reply):
    run("new", "--paper")
    terminal("guess", "1122", "1B1W").expect("[y/n]").type(f"{reply}\n").finish()
    assert run("guess", "3344", "1B1W").code == 0
    assert run("show", "--json").json["rules"]["repeats"] == (reply == "y")
    listed = run("show", "--answers").out
    assert run("solve", "-", "--count", input=listed) == run("solve", "--game", "--count")


def test_the_refusal_of_a_saved_game_gives_the_command_that_settles_it(run, shell):
    run("guess", "0456:0,0")
    refusal = run("guess", "1122", "1B1W")
    assert (refusal.code, run("show", "--answers").out) == (2, "0456 0 0\n")
    assert shell(re.search("'(bullscows .*)'", refusal.err)[1]).code == 0
    assert run("guess", "1122", "1B1W").code == 0
    assert "1313" in run("solve", "--game", "--list").out


def test_a_program_in_a_dialogue_is_stopped(run):
    talk = run("solve", "-i", input="1B1W\n0 0\n")
    assert (talk.code, talk.out) == (2, "0123\n") and "--no-repeats" in talk.err


def test_a_paper_game_of_release_two_keeps_its_rules(run, game_path):
    run("guess", "0123:0,2")
    released = game_path.read_text().replace("version = 5", "version = 4")
    game_path.write_text(re.sub(r"assumed = true|\[game.style\]|habits = .*", "", released))
    assert run("guess", "1122", "0B2W").out == "1122 0 2\n"
    assert not run("show", "--json").json["rules"]["repeats"]


def test_a_rules_line_alone_is_a_game_that_has_not_begun(run):
    assert run("solve", "-", input="# rules: --length 3\n") == (0, "012\n", "")


def test_names_are_no_symbols(run):
    run("solve", "--symbols", "red,green,blue").assert_refused(2, "--colors")
