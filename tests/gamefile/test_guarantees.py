"""What the game file promises, each with real processes."""

import os
import resource
import signal
import stat
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import islice, permutations

import pytest

KILLED_AT = """
import os, signal, sys
from bullscows.cli import main

name, nth = sys.argv.pop(1), int(sys.argv.pop(1))
real, calls = getattr(os, name), []

def fatal(*arguments):
    calls.append(arguments)
    if len(calls) == nth:
        os.kill(os.getpid(), signal.SIGKILL)
    return real(*arguments)

setattr(os, name, fatal)
main()
"""

UNUSABLE = {
    "foreign": (b'[project]\nname = "x"\n', "not a bullscows game file"),
    "foreign with a version": (b'version = 1\n[[package]]\nname = "x"\n', "not a bullscows"),
    "only comments": (b"# my notes\n", "not a bullscows game file"),
    "newer": (b"version = 99\n", "newer version"),
    "cut short": (b'version = 1\n[game]\nmode = "so', "damaged"),
    "binary": (bytes(range(256)), "UTF-8"),
    "oversized": (b"version = 1\n" + b"\n" * 2**20, "1 MiB"),
    "deeply nested": (b"a = " + b"[" * 100_000, "game file"),
    "long dotted key": (b"a" + b".a" * 400_000 + b" = 1", "game file"),
    "huge number": (b"version = " + b"9" * 5000, "game file"),
}


def at_once(run, commands):
    with ThreadPoolExecutor(len(commands)) as pool:
        results = pool.map(lambda command: run(*command, env={}), commands)
        return [result.code for result in results]


def guesses_made(run):
    return [move["guess"] for move in run("show", "--json").json["moves"]]


@pytest.mark.slow
def test_a_dozen_guesses_at_once_are_all_recorded(run):
    run("new", "--secret", "9876")
    codes = ["".join(code) for code in islice(permutations("012345", 4), 12)]
    assert at_once(run, [("guess", code) for code in codes]) == [0] * 12
    assert sorted(guesses_made(run)) == codes


def test_first_guesses_at_once_share_one_new_game(run):
    codes = at_once(run, [("guess", "0123")] * 6)
    assert len(guesses_made(run)) == codes.count(0)


def test_a_game_won_several_times_at_once_is_counted_once(run):
    run("new", "--secret", "4271")
    assert sorted(at_once(run, [("guess", "4271")] * 4)) == [0, 1, 1, 1]
    assert run("stats", "--json").json[0]["wins"] == 1
    assert len(run("history", "--json").json) == 1


@pytest.mark.parametrize(("call", "nth"), [("fsync", 1), ("replace", 1), ("fsync", 2)])
def test_a_win_that_is_killed_and_tried_again_is_kept_once(run, call, nth):
    run("new", "--secret", "4271")
    run("-c", KILLED_AT, call, nth, "guess", "4271", program=sys.executable)
    run("guess", "4271")
    assert [game["guesses"] for game in run("history", "--json").json] == [1]


def test_a_file_out_of_reach_is_not_taken_for_a_missing_one(run, game_path):
    game_path.write_text("")
    run("mark", "1", "-f", "game.toml/inner.toml").assert_refused(4, "Not a directory")


@pytest.mark.parametrize(
    ("call", "nth", "kept"), [("fsync", 1, []), ("replace", 1, []), ("fsync", 2, ["0123"])]
)
def test_a_kill_during_a_save_leaves_the_old_file_or_the_new(run, tmp_path, call, nth, kept):
    run("new", "--secret", "4271")
    killed = run("-c", KILLED_AT, call, nth, "guess", "0123", program=sys.executable)
    assert killed.code == -signal.SIGKILL
    assert run("guess", "4567").code == 0
    assert guesses_made(run) == [*kept, "4567"]
    assert [path.name for path in tmp_path.iterdir()] == ["game.toml"]


def test_a_failed_write_leaves_the_old_file(run, game_path):
    run("new", "--secret", "4271")
    before = game_path.read_bytes()
    result = run(
        "guess", "0123", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
    )
    result.assert_refused(4, "Cannot save")
    assert game_path.read_bytes() == before
    assert list(game_path.parent.iterdir()) == [game_path]


@pytest.mark.parametrize("kind", UNUSABLE)
def test_an_unusable_file_is_never_overwritten(run, game_path, kind):
    content, cause = UNUSABLE[kind]
    game_path.write_bytes(content)
    run("new", "--force").assert_refused(4, cause, "game.toml")
    run("guess", "0123").assert_refused(4, cause)
    assert game_path.read_bytes() == content


@pytest.mark.parametrize("make", [os.mkdir, os.mkfifo, lambda path: path.symlink_to(path)])
def test_what_is_not_a_file_is_refused_at_once(run, game_path, make):
    make(game_path)
    run("show").assert_refused(4)
    run("guess", "0123").assert_refused(4)


def test_a_missing_folder_is_refused(run):
    run("new", "-f", "nowhere/game.toml").assert_refused(4, "nowhere/game.toml")


def test_an_empty_file_holds_no_game_yet(run, game_path):
    game_path.touch()
    run("show").assert_refused(1, "no game")
    run("guess", "0123")
    assert guesses_made(run) == ["0123"]


def test_a_link_stays_a_link_even_before_its_target_exists(run, game_path, tmp_path):
    game_path.symlink_to("real.toml")
    run("new", "--secret", "4271")
    run("guess", "0123")
    assert game_path.is_symlink()
    assert "0123" in (tmp_path / "real.toml").read_text()


def test_a_new_file_is_private_and_an_old_one_keeps_its_mode(run, game_path):
    run("new", umask=0)
    assert stat.S_IMODE(game_path.stat().st_mode) == 0o600
    game_path.chmod(0o660)
    run("guess", "0123")
    assert stat.S_IMODE(game_path.stat().st_mode) == 0o660


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
def test_a_save_keeps_the_owner_and_the_group(run, game_path):
    run("new", "--secret", "4271")
    os.chown(game_path, 1234, 5678)
    assert run("guess", "0123").code == 0
    assert (game_path.stat().st_uid, game_path.stat().st_gid) == (1234, 5678)


@pytest.mark.parametrize(
    ("arguments", "env", "path"),
    [
        (["-f", "a.toml", "new"], {}, "a.toml"),
        (["-f", "a.toml", "new", "--file", "b.toml"], {}, "b.toml"),
        (["new"], {}, "game.toml"),
        (["new"], {"BULLSCOWS_FILE": ""}, "state/bullscows/game.toml"),
        (
            ["new"],
            {"BULLSCOWS_FILE": "", "XDG_STATE_HOME": "relative"},
            "home/.local/state/bullscows/game.toml",
        ),
    ],
)
def test_where_the_file_is(run, tmp_path, arguments, env, path):
    run(*arguments, env=env)
    assert list(tmp_path.rglob("*.toml")) == [tmp_path / path]
