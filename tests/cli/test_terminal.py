"""What a command does to a terminal: its echo, its cursor, and the ends of its lines."""

import signal
import sys

import pytest


@pytest.mark.parametrize("resume", ["fg", "bg; wait; fg"])
def test_a_secret_stays_hidden_after_ctrl_z(prompt, run, resume):
    prompt.type("bullscows duel\n").expect("(hidden): ").type("\x1a").expect("ready> ")
    assert prompt.echoes
    prompt.type(f"{resume}\n").expect("(hidden): ")
    assert not prompt.echoes
    prompt.type("4271\n").expect("ready> ")
    assert "4271" not in prompt.text.partition("Duel")[0]
    assert prompt.echoes
    assert run("show", "--json").json["mode"] == "duel"


def test_versus_asks_again_after_ctrl_z(prompt):
    prompt.type("bullscows versus\n").expect("username:").type("Ann\nBo\n")
    prompt.expect("Ann, enter your code:").type("\x1a").expect("ready> ")
    prompt.type("fg\n").expect("Ann, enter your code:").type("cat\n").expect("Bo, enter")
    assert "cat" not in prompt.text.partition("Ann, enter")[2]


@pytest.mark.parametrize("command", ["bullscows duel", "sh -c 'bullscows duel; :'"])
def test_kill_ends_a_suspended_prompt(prompt, command):
    prompt.type(f"{command}\n").expect("(hidden): ")
    prompt.suspend_and_kill()
    assert prompt.echoes


def test_a_signal_that_does_not_interrupt_the_wait_still_ends_it(terminal):
    """So it is with one that comes just before the wait. Here another thread takes it."""
    script = """
import signal, termios, threading, time
from bullscows.cli import main

def interrupt():
    while termios.tcgetattr(0)[3] & termios.ECHO:
        time.sleep(0.01)
    time.sleep(0.3)
    signal.raise_signal(signal.SIGINT)

threading.Thread(target=interrupt).start()
main()
"""
    screen = terminal("-c", script, "duel", program=sys.executable)
    assert screen.finish().code == 130
    assert screen.echoes


def test_a_signal_at_a_hidden_prompt_restores_the_echo(terminal):
    screen = terminal("duel").expect("(hidden): ")
    screen.process.send_signal(signal.SIGTERM)
    assert screen.finish().code == -signal.SIGTERM
    assert screen.echoes


def test_a_message_breaks_between_words_and_only_on_a_terminal(run, terminal):
    (line,) = run("resign").err.splitlines()
    lines = terminal("resign", columns=30).finish().out.splitlines()
    assert " ".join(lines) == line
    assert max(map(len, lines)) <= 30
    assert "'bullscows new'" in lines[-1]


def test_a_command_to_copy_stays_on_one_line(terminal):
    file = "a game with a name that is too long for the screen.toml"
    out = terminal("new", "-f", file, columns=40).finish().out
    assert f"-f '{file}'\n" in out


def test_the_game_that_a_puzzle_suggests_is_in_the_file_that_was_named(terminal):
    out = terminal("puzzle", "-d", "easy", "--seed", 1, "-f", "other.toml").finish().out
    assert "bullscows new --puzzle -d easy --seed 1 -f other.toml" in out
