"""What every command shares: help, usage errors, exits, and a light start."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from bullscows.cli.app import COMMANDS, EXAMPLES, examples_of

ALL_EXAMPLES = [*EXAMPLES, *(example for name in COMMANDS for example in examples_of(name))]
PIPED_EXAMPLES = [example for example in ALL_EXAMPLES if "bullscows play" not in example.command]


def test_the_package_runs_as_a_module(run):
    assert run("-m", "bullscows", "score", "4271", "1234", program=sys.executable).out == "1 2\n"


@pytest.mark.slow_after_first
@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS)], ids=str)
def test_help_has_examples_before_the_usage_and_the_help_command_prints_it(run, command):
    code, out, _ = run(*command, "-h")
    assert code == 0
    assert out.index("Examples:\n") < out.index(" ".join(["Usage: bullscows", *command]))
    assert run("help", *command) == (0, out, "")
    assert all(f"  {option} " in out for option in ("-f, --file", "--json", "--plain"))


def test_the_overview_says_what_the_game_is_and_lists_the_commands(run):
    out = run("--help").out
    assert out.startswith("Bulls and Cows: ")
    assert re.findall(r"^  ([a-z]+)  +[A-Z]", out, re.MULTILINE) == list(COMMANDS)


def test_the_help_of_solve_is_short_and_grouped(run):
    out = run("solve", "--help").out
    assert len(out.splitlines()) <= 60
    sections = {block.split(":")[0]: block for block in out.split("\n\n")}
    assert "--steps" in sections["What to show"]
    assert "--words" in sections["Rule options"]
    assert "--json" in sections["Common options"]


@pytest.mark.parametrize("command", ["simulate", "completion"])
def test_help_admits_where_the_file_is_ignored(run, command):
    assert "--file PATH Ignored" in " ".join(run(command, "-h").out.split())


def test_the_shared_options_may_come_before_the_command(run, terminal):
    assert run("--json", "score", "4271", "1234").json == {"bulls": 1, "cows": 2}
    assert terminal("--plain", "score", "4271", "1234").finish().out == "1 2\n"


@pytest.mark.slow
@pytest.mark.parametrize("example", PIPED_EXAMPLES, ids=lambda example: example.purpose)
def test_each_example_runs_as_it_stands(shell, example):
    result = shell(f"set -e\n{example.command}", input=example.typed or None)
    assert result.code == 0, result.err


def test_no_command_is_bad_usage_answered_with_the_help(run):
    assert run() == (2, "", run("--help").out)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["gues"], "did you mean 'guess'?"),
        (["help", "gues"], "did you mean 'guess'?"),
        (["giveup"], "see 'bullscows --help'"),
        (["0123"], "did you mean 'guess 0123'?"),
        (["new", "--sed", "1"], "--seed"),
        (["new", "-d", "insane"], "'crazy'"),
        (["new", "--seed", "\x1b[2J" * 900], "bullscows new --help"),
        (["score"], "SECRET"),
        (["-f"], "requires an argument"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_usage_is_explained(run, arguments, words):
    result = run(*arguments)
    result.assert_refused(2, words)
    assert "\x1b" not in result.err
    assert len(result.err) < 300


@pytest.mark.parametrize("arguments", [["guess", "0123"], ["guess", "0123", "--json"], ["new"]])
def test_a_piped_solo_move_imports_nothing_heavy(run, arguments):
    code, _, err = run(*arguments, env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in err.splitlines()}
    assert code == 0
    assert "typer" in imported
    assert not imported & {"rich", "numpy", "textual", "importlib.metadata"}


def test_loading_a_duel_does_not_import_numpy(run):
    run("duel", "1234")
    run("guess", "0123")
    code, _, err = run("show", "--json", env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert code == 0
    assert "numpy" not in err


@pytest.mark.parametrize("arguments", [["guess", "0123"], ["show"], ["--help"]])
def test_a_closed_pipe_is_silent_and_the_move_is_saved(run, arguments):
    run("new", "--secret", "4271")
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(["bullscows", *arguments], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")
    assert run("show", "--json").json["attempts_used"] == arguments.count("0123")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="this system has no /dev/full")
@pytest.mark.parametrize("command", ["score 1 2 >/dev/full", "-h >/dev/full", "score 1 2 >&-"])
def test_output_that_cannot_be_written_is_exit_4(shell, command):
    shell(f"bullscows {command}").assert_refused(4, "Cannot write the output")


def test_closed_input_is_empty_and_closed_errors_stop_nothing(shell):
    shell("bullscows duel <&-").assert_refused(2, "No code")
    assert shell("bullscows guess 0123 2>&-").code == 0
    assert shell("bullscows guess 1 2>&-") == (2, "", "")


def test_ctrl_c_at_a_hidden_prompt_is_silent_and_restores_the_echo(terminal, game_path):
    screen = terminal("duel").expect("(hidden): ")
    assert not screen.echoes
    code, out, _ = screen.type("\x03").finish()
    assert code == 130
    assert out.endswith("(hidden): ")
    assert screen.echoes
    assert not game_path.exists()


@pytest.mark.parametrize("arguments", [["duel"], ["new", "--secret", "-"]], ids=str)
def test_a_refusal_does_not_show_what_was_typed_unseen(terminal, arguments):
    code, out, _ = terminal(*arguments).expect("(hidden): ").type("4271x\n").finish()
    assert code == 2
    assert "holds 'x'" in out
    assert "4271" not in out


@pytest.mark.parametrize("command", ["new", "simulate", "--help"])
def test_native_windows_is_sent_to_wsl(run, command):
    script = "import sys; sys.modules['fcntl'] = None; from bullscows.cli import main; main()"
    run("-c", script, command, program=sys.executable).assert_refused(2, "WSL")


@pytest.mark.slow_after_first
@pytest.mark.parametrize(
    "line",
    [
        *("new --seed N", "new --attempts N", "new --retry N", "new --length N", "new --colors N"),
        *("duel 0123 --seed N", "mark 1 -p N", "history N", "history -n N", "review --past N"),
        *("solve --within N", "simulate --length 1 --within N --sample N --seed N"),
        "simulate --length 1 --bot true --timeout N",
    ],
)
def test_a_huge_number_is_used_or_refused(run, line):
    run("new")
    for number in 2**63, 10**400:
        result = run(*line.replace("N", str(number)).split())
        assert result.code == 0 or result.err.startswith("bullscows: ")
