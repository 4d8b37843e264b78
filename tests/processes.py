"""What the fixtures in conftest.py hand to tests."""

import json
import os
import pty
import re
import select
import signal
import subprocess
import termios
import time
from typing import NamedTuple

PATIENCE = 60
"""Seconds of silence after which a command is taken to hang."""


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)

    @property
    def json_lines(self):
        assert self.code == 0, self.err
        return [json.loads(line) for line in self.out.splitlines()]

    def assert_refused(self, code, *words):
        """An exit code, no results, and a message of a line or two that holds some words."""
        assert (self.code, self.out) == (code, ""), self
        assert 1 <= len(self.err.splitlines()) <= 2, self.err
        for word in words:
            assert word in self.err


class Terminal:
    """A command whose three streams are one terminal."""

    def __init__(self, start, columns):
        """`start` is given the terminal's descriptor, and returns the process."""
        self.keyboard, device = pty.openpty()
        termios.tcsetwinsize(device, (24, columns))
        self.process = start(device)
        os.close(device)
        self.raw = b""
        self._seen = 0

    @property
    def text(self):
        """What has been shown, without styles."""
        return re.sub(r"\x1b\[[0-9;?]*[A-Za-z]|\r", "", self.raw.decode(errors="replace"))

    @property
    def echoes(self):
        return bool(termios.tcgetattr(self.keyboard)[3] & termios.ECHO)

    def expect(self, words):
        """Wait for words that come after the last ones expected."""
        while (found := self.text.find(words, self._seen)) < 0:
            assert self._read(), f"{words!r} never came:\n{self.text}"
        self._seen = found + len(words)
        return self

    def until(self, condition):
        """Wait for something that shows nothing."""
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"It never came:\n{self.text}"
            time.sleep(0.01)

    def type(self, keys):
        os.write(self.keyboard, keys.encode())
        return self

    def suspend_and_kill(self):
        """At a shell, press Ctrl-Z and kill the job. Wait until all its processes have ended."""
        job = str(os.tcgetpgrp(self.keyboard))

        def states():
            listed = subprocess.check_output(["ps", "-Ao", "pgid=,stat="], text=True)
            rows = map(str.split, listed.splitlines())
            return {state[0] for group, state in rows if group == job} - {"Z"}

        self.type("\x1a").expect("ready> ").until(lambda: states() == {"T"})
        self.type("kill %1\n").expect("ready> ").until(lambda: not states())

    def finish(self):
        """Wait for the end. The result's `out` is the whole screen, without styles."""
        while self._read():
            pass
        assert "Traceback" not in self.text, self.text
        return Result(self.process.wait(PATIENCE), self.text, "")

    def close(self):
        self.process.send_signal(signal.SIGKILL)
        self.process.wait()
        os.close(self.keyboard)

    def _read(self):
        assert select.select([self.keyboard], [], [], PATIENCE)[0], f"It hangs:\n{self.text}"
        try:
            chunk = os.read(self.keyboard, 65536)
        except OSError:  # How Linux says that the other side has closed.
            return False
        self.raw += chunk
        return bool(chunk)
