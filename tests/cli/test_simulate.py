import os
import signal
import subprocess

import pytest

from bullscows.core.rules import Rules
from tests.brute import every_code, marks


@pytest.mark.parametrize(
    ("options", "secrets", "total"),
    [
        ("--length 2", 90, 451),
        ("--length 3 --symbols 1-9", 504, 2337),
        ("--length 3", 720, 3575),
        ("--symbols rgbyop", 360, 1446),
        ("--symbols 1-6 --repeats", 1296, 5625),
        ("--symbols 1-9", 3024, 14914),
        ("", 5040, 26274),
    ],
)
def test_best_reaches_each_known_optimum(run, options, secrets, total):
    figures = run("simulate", "--json", *options.split()).json
    assert (figures["secrets"], figures["total"]) == (secrets, total)
    assert figures["average"] == total / secrets
    assert figures["worst"] == max(map(int, figures["guesses"])) <= 7
    assert sum(int(guesses) * count for guesses, count in figures["guesses"].items()) == total


def test_the_games_are_one_honest_strategy_and_the_hints_of_solve(run):
    games = [line.split() for line in run("simulate", "--games").out.splitlines()]
    assert tuple(game[-1] for game in games) == every_code(Rules(4))
    strategy = {}
    for game in games:
        answers = ()
        for guess in game:
            assert strategy.setdefault(answers, guess) == guess
            answers += ("{}:{},{}".format(guess, *marks(game[-1], guess)),)
    for answers in list(strategy)[::700]:
        assert run("solve", *answers).out == f"{strategy[answers]}\n"


@pytest.mark.parametrize("seed", [(), ("--seed", 7)])
def test_hard_and_crazy_over_all_secrets(run, seed):
    hard, crazy = (
        run("simulate", "--json", "--strategy", it, *seed).json for it in ("hard", "crazy")
    )
    assert (hard["worst"], hard["total"]) == (7, 26822)
    assert (crazy["worst"], crazy["total"], crazy["guesses"]["7"]) == (7, 26551, 87)


@pytest.mark.parametrize(("level", "average"), [("easy", 7.3), ("normal", 5.5)])
def test_easy_and_normal_on_a_seed(run, level, average):
    figures = run("simulate", "--json", "--strategy", level, "--seed", 1).json
    assert figures["average"] == pytest.approx(average, rel=0.03)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_level_plays_as_in_the_duel_with_that_seed(run, level):
    lines = run("simulate", "--games", "--strategy", level, "--seed", 5).out.splitlines()
    run("duel", "4271", "-d", level, "--seed", 5, "--computer-secret", "9876")
    rounds = run("guess", "--json", *["0123"] * 12).json_lines
    assert " ".join(round["computer"]["guess"] for round in rounds) in lines


@pytest.mark.parametrize("strategy", ["best", "crazy", "hard", "normal", "easy"])
def test_every_strategy_takes_rule_options(run, strategy):
    options = "--length 3 --symbols 0-3 --repeats --no-leading-zero --games --json"
    games = run("simulate", "--strategy", strategy, *options.split()).json_lines
    legal = every_code(Rules(3, "0123", repeats=True, leading_zero=False))
    assert tuple(game[-1] for game in games) == legal
    assert {guess for game in games for guess in game} <= set(legal)


def test_plain_figures(run):
    assert run("simulate", "--length", 1, "--symbols", "0-2").out == (
        "secrets\t3\ntotal\t6\naverage\t2.0000\nworst\t3\n1\t1\n2\t1\n3\t1\n"
    )


def test_a_terminal_gets_a_chart(terminal):
    screen = terminal("simulate", "--length", 3).finish().out
    assert "3,575 guesses" in screen and "█" in screen


def test_too_many_codes(run):
    run("simulate", "--length", 7).assert_refused(2, "200,000")


def test_ctrl_c_stops_the_bar_and_every_worker(terminal):
    running = terminal("simulate", "--length", 6, "--strategy", "easy").expect("Playing")
    assert running.type("\x03").finish().code == 130
    with pytest.raises(ProcessLookupError):
        os.killpg(running.process.pid, 0)


def test_a_closed_pipe_is_silent():
    command = ["bullscows", "simulate", "--games"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 128 + signal.SIGPIPE)
