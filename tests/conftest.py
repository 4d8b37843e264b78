"""Fixtures for the whole suite: a private game file, and the real command, piped or on a pty."""

import os
import signal
import subprocess
import sysconfig
from contextlib import closing

import pytest
from hypothesis import HealthCheck, settings

from tests.processes import Result, Terminal
from tests.warm import TIMEOUT, WarmPython

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=20,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile("thorough", settings.get_profile("quick"), max_examples=300)
settings.load_profile("quick")

# A suite that is started in the background ignores Ctrl-C, and every command would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Each of these would change how the command buffers, draws or starts.
AMBIENT = (
    *("PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE", "PYTHONIOENCODING", "PYTHONUTF8"),
    *("NO_COLOR", "FORCE_COLOR", "COLORTERM", "TTY_COMPATIBLE", "COLUMNS", "LINES"),
)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    seen = set()
    for item in items:
        if item.get_closest_marker("slow_after_first"):
            if item.function in seen:
                item.add_marker("slow")
            seen.add(item.function)


@pytest.fixture(autouse=True)
def game_path(tmp_path, monkeypatch):
    """The game file of this test. Every way to the user's own is shut."""
    path = tmp_path / "game.toml"
    monkeypatch.setenv("BULLSCOWS_FILE", str(path))
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("TERM", "xterm-256color")
    for name in AMBIENT:
        monkeypatch.delenv(name, raising=False)
    return path


@pytest.fixture(scope="session")
def warm_python():
    with closing(WarmPython()) as python:
        yield python


@pytest.fixture
def run(tmp_path, warm_python):
    """`run("guess", "0123", input=..., env=...)`: the command, with no terminal.

    Without `input` (text or bytes) or `stdin`, standard input is /dev/null. `env` adds variables.
    With `env` or an option of `subprocess.run`, the process is the subject, so it starts afresh.
    """

    def run(*arguments, program="bullscows", input=None, env=None, **options):
        arguments = list(map(str, arguments))
        input = input.encode() if isinstance(input, str) else input
        if program == "bullscows" and env is None and not options:
            done = warm_python.run(arguments, input, tmp_path)
        else:
            if input is None:
                options.setdefault("stdin", subprocess.DEVNULL)
            done = subprocess.run(
                [program, *arguments],
                input=input,
                env={**os.environ, **(env or {})},
                cwd=tmp_path,
                capture_output=True,
                timeout=TIMEOUT,
                **options,
            )
        out, err = (raw.decode(errors="replace") for raw in (done.stdout, done.stderr))
        assert "Traceback" not in err, err
        return Result(done.returncode, out, err)

    return run


@pytest.fixture
def shell(run):
    """`shell("bullscows guess 0123 | cat")`: a bash script, run as `run` runs a command."""
    return lambda script, **options: run("-c", script, program="bash", **options)


@pytest.fixture
def terminal(tmp_path, warm_python):
    """`terminal("show", columns=40, env=...)`: the command on a pseudo-terminal.

    As with `run`, it starts afresh if it is given `env`.
    """
    opened = []

    def terminal(*arguments, program="bullscows", columns=80, env=None):
        arguments = list(map(str, arguments))

        def start(device):
            if program == "bullscows" and env is None:
                return warm_python.start(arguments, [os.ttyname(device)] * 3, tmp_path)
            return subprocess.Popen(
                [program, *arguments],
                env={**os.environ, **(env or {})},
                cwd=tmp_path,
                stdin=device,
                # Only a controlling terminal turns Ctrl-C into a signal.
                preexec_fn=lambda: os.login_tty(0),
            )

        opened.append(Terminal(start, columns))
        return opened[-1]

    yield terminal
    for each in opened:
        each.close()


@pytest.fixture
def prompt(terminal):
    """An interactive bash, which has job control."""
    options = "--norc", "--noediting", "-i"
    return terminal(*options, program="bash", env={"PS1": "ready> "}).expect("ready> ")
