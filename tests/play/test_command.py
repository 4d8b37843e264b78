"""The real command, on a real terminal and off one."""

import json
import os
import re
import signal
import sys
from pathlib import Path

import pytest

from bullscows.cli.commands.play import EXAMPLES
from tests.processes import PATIENCE

WITHOUT_TEXTUAL = (
    "import sys; sys.modules['textual'] = None; from bullscows.cli import main; main()"
)


def test_off_a_terminal_it_says_so(run, game_path):
    result = run("play")
    result.assert_refused(2, "terminal")
    assert "extra" not in result.err
    assert not game_path.exists()


def test_without_the_extra_it_says_how_to_install_it(terminal):
    code, out, _ = terminal("-c", WITHOUT_TEXTUAL, "play", program=sys.executable).finish()
    assert code == 2
    assert "'.[play]'" in out
    assert "terminal" not in out


def test_json_prints_the_game_on_quitting(run, terminal):
    screen = terminal("play", "--json").expect("Bulls and Cows").type("\r").expect("Your guess")
    out = screen.type("\x11").finish().out
    assert json.loads(out[out.index('{"mode"') :]) == run("show", "--json").json


def test_keys_that_follow_quitting_are_dropped(run, terminal):
    run("guess", "0123")
    assert terminal("play").expect("Bulls and Cows").type("q\r").finish().code == 0


def test_a_file_that_is_no_game_file_is_refused_before_the_screen_opens(terminal, game_path):
    game_path.write_text("[project]\n")
    screen = terminal("play")
    assert screen.finish().code == 4
    assert screen.raw.startswith(b"bullscows:")
    assert game_path.read_text() == "[project]\n"


def test_a_file_that_cannot_be_written_is_refused(terminal, tmp_path):
    code, out, _ = terminal("play", "-f", tmp_path / "nowhere" / "game.toml").finish()
    assert code == 4
    assert "Cannot save" in out


@pytest.mark.slow
@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.purpose)
def test_each_example_opens_a_board(terminal, example):
    screen = terminal("-c", example.command, program="bash").expect("Bulls and Cows")
    assert screen.type("\r").expect("Your guess").type("\x11").finish().code == 0


def test_ctrl_c_restores_the_terminal_and_exits_130(terminal, file):
    screen = terminal("play").expect("Bulls and Cows").type("\r01\x03")
    assert screen.finish().code == 130
    assert b"\x1b[?1049l" in screen.raw
    assert file.read().margin.draft == "01"
    # Asked for the kitty protocol, a terminal would send Ctrl-C as a letter of the user's layout.
    assert not re.search(rb"\x1b\[[>=][\d;]+u", screen.raw)


@pytest.mark.slow
@pytest.mark.parametrize("sent", [signal.SIGHUP, signal.SIGINT, signal.SIGTERM])
def test_a_polite_signal_restores_the_terminal(terminal, sent):
    screen = terminal("play").expect("Bulls and Cows")
    screen.process.send_signal(sent)
    assert screen.finish().code == 128 + sent
    assert b"\x1b[?1049l" in screen.raw


@pytest.mark.slow_after_first
@pytest.mark.parametrize("resume", ["fg", "bg; wait; fg"])
@pytest.mark.parametrize("command", ["sh -c 'bullscows play; :'", "bullscows play"])
def test_ctrl_z_gives_the_shell_its_terminal_and_kill_ends_the_job(prompt, command, resume):
    prompt.type(f"{command}\n").expect("Bulls and Cows").type("\x1a").expect("ready> ")
    assert prompt.echoes
    prompt.type(f"{resume}\n").expect("Bulls and Cows").type("\r").expect("Your guess")
    prompt.suspend_and_kill()
    assert prompt.echoes
    assert prompt.raw.rfind(b"\x1b[?1049l") > prompt.raw.rfind(b"\x1b[?1049h")


@pytest.mark.slow
def test_killing_the_terminal_loses_nothing(run, terminal, file):
    run("new", "--secret", "4271")
    screen = terminal("play").expect("Continue").type("\r0123\r42 ").expect("-0-")
    with Path(os.devnull).open() as nothing:
        os.dup2(nothing.fileno(), screen.keyboard)  # Closes our end, as a terminal's death does.
    assert screen.process.wait(PATIENCE) == 128 + signal.SIGHUP

    screen = terminal("play").expect("Continue").type("\r71\r").expect("You win!")
    assert screen.type("q").finish().code == 0
    assert [answer.guess for answer in file.read().game.answers] == ["0123", "4271"]


@pytest.mark.slow
@pytest.mark.parametrize(("flags", "env"), [([], {"NO_COLOR": "1"}), (["--plain"], {})], ids=str)
def test_a_terminal_without_colour_or_utf_8_gets_neither(terminal, flags, env):
    screen = terminal("play", *flags, env={**env, "LC_ALL": "C"}).expect("Bulls and Cows")
    screen.type("\r0123\r ").expect("-0-")
    assert screen.type("\x11").finish().code == 0
    assert screen.raw.isascii()
    styles = {
        code for run in re.findall(rb"\x1b\[([\d;]*)m", screen.raw) for code in run.split(b";")
    }
    assert styles <= {b"0", b"1", b"2", b"4", b"7", b"9", b"39", b"49"}


def test_an_empty_no_color_keeps_the_colour(terminal):
    screen = terminal("play", env={"NO_COLOR": ""}).expect("right place")
    assert re.search(rb"[\[;]41m Bull", screen.raw)


def test_a_key_that_is_not_utf_8_is_dropped(terminal):
    screen = terminal("play").expect("Bulls and Cows")
    # What is read together with the bad key goes with it, so fill that read before quitting.
    os.write(screen.keyboard, "ÿ".encode("latin-1") + b"x" * 4096)
    assert screen.type("q").finish().code == 0
