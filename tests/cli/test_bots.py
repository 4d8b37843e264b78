"""`simulate --bot`, with bots that work and bots that go wrong as a student's would."""

import re
import shlex
import signal
import subprocess
import sys
import time

import pytest

from bullscows.core.rules import Rules
from tests.brute import every_code, fitting, marks
from tests.docs.blocks import blocks
from tests.processes import PATIENCE
from tests.programs import needs

TINY = ("--length", 2, "--symbols", "0-3")

# Tries the lowest code of the tiny game that fits, and exits after a win.
LOWEST = """
def play():
    codes = [a + b for a in "0123" for b in "0123" if a != b]
    while True:
        print(guess := codes[0], flush=True)
        echo, bulls, cows = input().split()
        assert echo == guess
        if bulls == "2":
            return
        codes = [
            code for code in codes
            if (code[0] == guess[0]) + (code[1] == guess[1]) == int(bulls)
            and (code[0] == guess[1]) + (code[1] == guess[0]) == int(cows)
        ]
"""
# Leaves a child running that holds the bot's pipes, and notes both of their ids.
BREEDS = """
child = subprocess.Popen(["sleep", "600"])
with open("pids", "a") as file:
    print(os.getpid(), child.pid, file=file)
"""


def bot(source):
    return shlex.join([sys.executable, "-Sc", f"import os, subprocess, sys, time\n{source}"])


def lowest_game(rules, secret):
    answers = []
    while not answers or answers[-1][0] != secret:
        guess = fitting(rules, answers)[0]
        answers.append((guess, *marks(secret, guess)))
    return [guess for guess, _, _ in answers]


def assert_all_end(folder):
    """A killed process may stay listed, as a zombie, until its parent collects it."""
    pids = (folder / "pids").read_text().split()
    assert pids
    for _ in range(100):
        states = subprocess.run(["ps", "-o", "stat=", "-p", ",".join(pids)], capture_output=True)
        if all(state.startswith(b"Z") for state in states.stdout.split()):
            return
        time.sleep(0.05)
    pytest.fail(f"some of {pids} still run")


@pytest.mark.slow_after_first
@pytest.mark.parametrize(
    "main",
    [
        "play()",
        "while True: play()",
        "play(); play(); sys.exit(1)",
        "print(); sys.stderr.write('thinking' * 99999); play()",
    ],
)
def test_a_bot_plays_every_secret(run, main):
    rules = Rules(2, "0123")
    games = run("simulate", *TINY, "--games", "--json", "--bot", bot(LOWEST + main)).json_lines
    assert games == [lowest_game(rules, secret) for secret in every_code(rules)]


@pytest.mark.slow
def test_the_manuals_bot_against_all_secrets(run, tmp_path):
    (source,) = [block.text for block in blocks("python") if block.text.startswith("# bot.py")]
    (tmp_path / "bot.py").write_text(source)
    figures = run("simulate", "--json", "--bot", shlex.join([sys.executable, "bot.py"])).json
    assert (figures["secrets"], figures["total"], figures["optimum"]) == (5040, 28024, 26274)


def test_the_figures_stand_beside_the_optimum(run):
    command = ("simulate", *TINY, "--bot", bot(LOWEST + "play()"))
    figures, best = run(*command, "--json").json, run("simulate", *TINY, "--json").json
    games = [lowest_game(Rules(2, "0123"), code) for code in every_code(Rules(2, "0123"))]
    assert (figures["total"], figures["optimum"]) == (sum(map(len, games)), best["total"])
    assert figures["longest"][0] == max(games, key=len)
    assert run(*command, "--json", "--sample", 5).json["optimum"] is None
    assert run(*command).out.startswith(f"secrets\t12\ntotal\t{figures['total']}\naverage\t")


def test_a_terminal_gets_review_commands_that_work(terminal, shell):
    screen = terminal("simulate", *TINY, "--bot", bot(LOWEST + "play()"), columns=40).finish().out
    assert "Optimum" in screen
    command = re.search("bullscows review .*", screen)[0]
    moves = shell(command + " --json").json["moves"]
    assert (moves[0]["before"], moves[-1]["bulls"]) == (12, 2)


def test_a_word_bot_may_guess_any_letters(run, tmp_path):
    (tmp_path / "pets").write_text("cat\ndog\n")
    source = "for guess in 'ZZZ', 'c a t', 'dog':\n  if input(guess + '\\r\\n')[4] == '3': break"
    command = ("simulate", "--word-list", "pets", "--length", 3, "--bot", bot(source))
    assert run(*command, "--games").out == "zzz cat\nzzz cat dog\n"
    assert run(*command, "--json").json["optimum"] is None


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("input('23\\n'); 1 / 0", ["status 1", "23 0 0", "ZeroDivisionError"]),
        ("os.kill(os.getpid(), 11)", ["signal 11"]),
        ("os.close(1); time.sleep(600)", ["closed its output"]),
        ("print('23'); sys.stdin.readline()", ["flush", "--timeout", "no moves"]),
        ("input('23')", ["'23' and no newline"]),
        ("while True: print('x' * 999, end='')", ["flooded"]),
        ("while True: print('\\n' * 999)", ["flooded"]),
        ("while True: print('x' * 999, file=sys.stderr)", ["flooded", "xxx"]),
        ("while True: input('23\\n')", ["1,000 guesses", "976 more moves"]),
        ("input('22\\n')", ["'22' repeats 2"]),
        ("input('My guess: 01\\n')", ["'My guess: 01'", "standard error"]),
        ("os.write(2, b'\\x1b[2J[red]'); os.write(1, b'\\xff\\x1b[2J\\n')", ["\\x1b[2J[red]"]),
    ],
)
@pytest.mark.slow
def test_a_broken_bot_is_explained(shell, source, words):
    timeout = "--timeout 2" if {"flooded", "flush", "'23' and no newline"} & set(words) else ""
    command = f"bullscows simulate --length 2 --symbols 0-3 {timeout} --bot"
    code, out, _ = shell(f"{command} {shlex.quote(bot(source))} 2>&1 >/dev/null")
    assert code == 2
    assert all(word in out for word in ["secret was 01", *words]), out
    assert len(out) < 4000 and "\x1b" not in out


def test_a_bot_that_forgets_to_start_afresh_is_told_so(run):
    result = run("simulate", *TINY, "--bot", bot(LOWEST + "play(); print('I won!')"))
    assert result.code == 2 and "after a win" in result.err


@pytest.mark.slow
def test_a_bot_that_never_reads_does_not_block_the_run(run):
    symbols = "0123456789abcdefghijklmnopqrst"
    source = f"while True: print(*(a + b for a in {symbols!r} for b in {symbols!r}), sep='\\n')"
    result = run(
        "simulate", "--length", 2, "--symbols", "0-9a-t", "--repeats", "--bot", bot(source)
    )
    # On very many cores, no copy plays enough games to fill its pipe.
    assert "does not read" in result.err or "secrets\t900" in result.out


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--bot ./missing", "'./missing'"),
        ("--bot ''", "empty"),
        ('--bot "\'a"', "quotation"),
        ("--bot true --strategy hard", "together"),
        ("--bot true --within 6", "together"),
        ("--bot true --timeout 0", "more than 0"),
        ("--bot true --timeout nan", "more than 0"),
        ("--timeout 3", "--bot"),
    ],
)
def test_refusals(run, options, words):
    run("simulate", *shlex.split(options)).assert_refused(2, words)


@needs("ps")
@pytest.mark.parametrize(("main", "code"), [("play()", 0), ("input('oops\\n')", 2)])
def test_no_process_is_left_behind(run, tmp_path, main, code):
    assert run("simulate", *TINY, "--bot", bot(LOWEST + BREEDS + main)).code == code
    assert_all_end(tmp_path)


@pytest.mark.slow_after_first
@needs("ps")
@pytest.mark.parametrize(
    ("number", "code"), [(signal.SIGINT, 130), (signal.SIGTERM, -15), (signal.SIGHUP, -1)]
)
def test_a_signal_ends_every_bot(tmp_path, number, code):
    stubborn = "import signal; signal.signal(signal.SIGTERM, signal.SIG_IGN)"
    command = ["bullscows", "simulate", "--bot", bot(stubborn + BREEDS + "time.sleep(600)")]
    with subprocess.Popen(
        command,
        cwd=tmp_path,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
    ) as process:
        while not ((tmp_path / "pids").exists() and (tmp_path / "pids").read_text()):
            assert process.poll() is None
            time.sleep(0.02)
        for _ in range(3):  # Someone impatient, while the bots have their moment to exit.
            process.send_signal(number)
            time.sleep(0.01)
        assert (process.communicate(timeout=PATIENCE)[1], process.returncode) == (b"", code)
    assert_all_end(tmp_path)


@needs("mawk")
@pytest.mark.slow
def test_a_bot_that_mawk_starves_is_told_the_cure(run):
    source = shlex.quote("BEGIN { print 0; fflush() } { print $2 ? 0 : 1; fflush() }")
    game = "simulate", "--length", 1, "--symbols", "01", "--timeout", 2, "--bot"
    assert "-W interactive" in run(*game, f"mawk {source}").err
    assert run(*game, f"mawk -W interactive {source}").code == 0


def test_a_bot_needs_no_poll_and_its_restarts_leave_nothing_open(run):
    script = (
        "import os, resource, selectors; del selectors.PollSelector\n"
        "resource.setrlimit(resource.RLIMIT_NOFILE, (40, 40))\n"
        "from bullscows.cli import main; main()"
    )
    counts = "sh -c 'for a in 0 1 2 3 4 5 6 7 8 9; do for b in 0 1 2 3 4 5 6 7 8 9; do "
    counts += "echo $a$b; read guess bulls cows; [ $bulls = 2 ] && exit; done; done'"
    command = "simulate", "--length", 2, "--repeats", "--bot", counts, "--json"
    assert run("-c", script, *command, program=sys.executable).json["total"] == 5050
