import os
import signal
import subprocess
from functools import cache

import pytest

from bullscows.core.rules import ENGLISH, Answer, Rules
from bullscows.simulation.strategies import Plan, play_all
from bullscows.solver.opponents import Opponent
from bullscows.solver.position import Position
from bullscows.solver.space import space_of
from tests.brute import every_code, marks, split


@pytest.mark.slow_after_first
@pytest.mark.parametrize(
    ("options", "secrets", "total"),
    [
        ("--length 2", 90, 451),
        ("--length 3 --symbols 1-9", 504, 2337),
        ("--length 3", 720, 3575),
        ("--symbols rgbyop", 360, 1446),
        ("--symbols 1-6 --repeats", 1296, 5625),
        pytest.param("--symbols 1-9", 3024, 14914, marks=pytest.mark.slow),
    ],
)
def test_best_reaches_each_known_optimum(run, options, secrets, total):
    figures = run("simulate", "--json", *options.split()).json
    assert (figures["secrets"], figures["total"]) == (secrets, total)
    assert figures["average"] == total / secrets
    assert figures["worst"] == max(map(int, figures["guesses"])) <= 7
    assert sum(int(guesses) * count for guesses, count in figures["guesses"].items()) == total


@pytest.mark.slow
def test_the_games_are_one_honest_and_optimal_strategy_and_the_hints_of_solve(run):
    games = [line.split() for line in run("simulate", "--games").out.splitlines()]
    assert tuple(game[-1] for game in games) == every_code(Rules(4))
    assert (sum(map(len, games)), max(map(len, games))) == (26274, 7)
    strategy = {}
    for game in games:
        answers = ()
        for guess in game:
            assert strategy.setdefault(answers, guess) == guess
            answers += ("{}:{},{}".format(guess, *marks(game[-1], guess)),)
    for answers in list(strategy)[::700]:
        assert run("solve", *answers).out == f"{strategy[answers]}\n"


@pytest.mark.parametrize("seed", [(), ("--seed", 7)])
@pytest.mark.slow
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
    options = "--length", 3, "--seed", 5
    lines = run("simulate", "--games", "--strategy", level, *options).out.splitlines()
    run("duel", "427", "-d", level, *options, "--computer-secret", "987")
    rounds = run("guess", "--json", *["012"] * 12).json_lines
    assert " ".join(round["computer"]["guess"] for round in rounds) in lines


@pytest.mark.parametrize("strategy", ["best", "crazy", "hard", "normal", "easy"])
def test_every_strategy_takes_rule_options(run, strategy):
    options = "--length 3 --symbols 0-3 --repeats --no-leading-zero --games --json"
    games = run("simulate", "--strategy", strategy, *options.split()).json_lines
    legal = every_code(Rules(3, "0123", repeats=True, leading_zero=False))
    assert tuple(game[-1] for game in games) == legal
    assert {guess for game in games for guess in game} <= set(legal)


@pytest.mark.parametrize(
    "rules",
    [
        Rules(4, "012345"),
        Rules(3, "abcde", repeats=True),
        Rules(5, "012", repeats=True, leading_zero=False),
        Rules(2, "0123456789ab", leading_zero=False),
        Rules(1),
        Rules(3, "abcdefghilmnopt", words=ENGLISH),
    ],
    ids=str,
)
def test_the_fast_easy_plays_as_the_duels(rules):
    opponent = Opponent(space_of(rules), "easy", 5)
    for game in play_all(Plan(rules, "easy", 5))[::7]:
        position = Position.of(rules)
        for guess in game:
            assert guess == opponent(position)
            position = position.after(Answer(guess, *marks(game[-1], guess)))


@pytest.mark.parametrize("strategy", ["best", "crazy", "hard", "normal", "easy"])
def test_every_strategy_plays_words(run, strategy):
    options = "--words", "--length", 5, "--symbols", "aeilnrst"
    games = run("simulate", "--strategy", strategy, "--games", "--json", *options).json_lines
    words = run("solve", "--list", *options).out.split()
    assert [game[-1] for game in games] == words
    assert {guess for game in games for guess in game} == set(words)


@pytest.mark.slow_after_first
@pytest.mark.parametrize("strategy", ["best", "easy"])
def test_a_sample_is_some_of_the_same_games(run, strategy):
    def games(*options):
        command = "simulate", "--games", "--length", 3, "--strategy", strategy
        return run(*command, *options).out.splitlines()

    every, some = games("--seed", 1), games("--seed", 1, "--sample", 50)
    assert len(set(some)) == 50 and set(some) < set(every)
    assert games("--seed", 1, "--sample", 721) == every
    others = games("--seed", 2, "--sample", 50)
    assert {game[-3:] for game in others} != {game[-3:] for game in some}


def test_a_sample_reaches_games_past_the_limit(run):
    options = "--length 7 --strategy normal --sample 3 --json"
    assert run("simulate", *options.split()).json["secrets"] == 3


@pytest.mark.parametrize("within", [1, 2, 3, 4])
def test_within_cracks_as_many_in_time_as_any_strategy(run, within):
    codes = every_code(Rules(2, "012345"))

    @cache
    def most(left, guesses):
        if guesses == 0:
            return 0
        return max(
            sum(
                1 if bulls == 2 else most(tuple(part), guesses - 1)
                for (bulls, _), part in split(left, guess).items()
            )
            for guess in codes
        )

    options = "--length", 2, "--symbols", "0-5", "--within", within
    games = run("simulate", "--games", "--json", *options).json_lines
    assert tuple(game[-1] for game in games) == codes
    assert sum(len(game) <= within for game in games) == most(codes, within)


@pytest.mark.parametrize("options", ["--within 0", "--sample 0", "--within 6 --strategy hard"])
def test_options_that_make_no_sense(run, options):
    run("simulate", *options.split()).assert_refused(2, options.split()[0])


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
    running = terminal("simulate", "--length", 6, "--strategy", "easy").expect(" left")
    assert running.type("\x03").finish().code == 130
    with pytest.raises(ProcessLookupError):
        os.killpg(running.process.pid, 0)


def test_a_closed_pipe_is_silent():
    command = ["bullscows", "simulate", "--games", "--length", "2"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 128 + signal.SIGPIPE)
