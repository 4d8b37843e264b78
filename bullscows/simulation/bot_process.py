"""Exchanging lines with a program that may crash, hang, flood its output or start others."""

import os
import selectors
import signal
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from subprocess import PIPE, Popen, TimeoutExpired

from bullscows.core.errors import InputError, quoted
from bullscows.core.rules import Answer, Code

_LONGEST_LINE = 4096
_STDERR_KEPT = 4096
_READ_BYTES = 1 << 16
_TICK_SECONDS = 0.01
_GRACE_SECONDS = 0.5


class BotError(InputError):
    """A bot broke the protocol in its game against `secret`, after these `answers`."""

    secret: Code = ""
    answers: Sequence[Answer] = ()
    played_on = False
    """Whether the same process had won a game before."""
    stderr = ""
    """The end of what it wrote to standard error."""


class SilentBotError(BotError):
    """No guess came in time."""


class BotProcess:
    """One copy of a bot at a time. `check_wanted` is called often, and may raise to end a wait."""

    def __init__(
        self, command: Sequence[str], timeout: float, check_wanted: Callable[[], None]
    ) -> None:
        self._command, self._timeout, self._check_wanted = command, timeout, check_wanted
        self.running = False

    def restart(self) -> None:
        self.stop()
        try:
            # A session of its own lets one signal end whatever it starts.
            self._process = Popen(
                self._command, 0, stdin=PIPE, stdout=PIPE, stderr=PIPE, start_new_session=True
            )
        except OSError as error:
            raise InputError(
                f"Cannot start the bot {quoted(self._command[0], limit=200)}: {error.strerror}.",
                remedy="give a command that runs it, such as 'python3 bot.py' or './bot'",
            ) from None
        self.running = True
        assert self._process.stdin and self._process.stdout and self._process.stderr
        self._pipes = self._process.stdin, self._process.stdout, self._process.stderr
        self._stdin, self._stdout, self._stderr = (pipe.fileno() for pipe in self._pipes)
        os.set_blocking(self._stdin, False)
        self._open = selectors.DefaultSelector()
        for descriptor in (self._stdout, self._stderr):
            self._open.register(descriptor, selectors.EVENT_READ)
        self._unread = self._stderr_tail = b""
        self._output_ended = False

    def stop(self) -> None:
        """End its input, give it a moment to exit by itself, and kill its whole process group."""
        if self.running:
            self.running = False
            self._pipes[0].close()
            self._exit_code()
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()
            self._open.close()
            for pipe in self._pipes:
                pipe.close()

    def has_line(self) -> bool:
        """Wait for a line that is not blank, or else for the end of the output."""
        self._check_wanted()
        deadline, received = time.monotonic() + self._timeout, 0
        while b"\n" not in self._unread and not self._output_ended:
            if len(self._unread) > _LONGEST_LINE:
                raise BotError(
                    f"The bot flooded its output with an endless line: {self._partial_line()}.",
                    remedy="print one guess and a newline, then read the answer",
                )
            if time.monotonic() > deadline and not self._guess_waits():
                raise self._silence(received)
            received += self._receive()
            self._check_wanted()
        return bool(self._unread)

    def read_line(self) -> str:
        if not self.has_line():
            raise BotError(
                f"The bot {self._fate()} before it had won.",
                remedy="it must go on guessing until it reads a winning line",
            )
        line, _, rest = self._unread.partition(b"\n")
        self._unread = rest.lstrip()
        return line.decode(errors="replace").strip()

    def write_line(self, line: str) -> None:
        try:
            os.write(self._stdin, f"{line}\n".encode())
        except BrokenPipeError:
            pass  # It need not read its last answer. An early exit shows at the next read.
        except BlockingIOError:
            raise BotError(
                "The bot keeps guessing, and does not read its answers.",
                remedy="read a line from standard input after each guess",
            ) from None

    def stderr_tail(self) -> str:
        self._receive()
        return self._stderr_tail.decode(errors="replace")

    def _receive(self) -> int:
        """Take in what arrives within a tick, and count its bytes."""
        # A child of the bot may hold the pipes open after the bot itself has exited.
        exited = self._process.poll() is not None
        ready = [key.fd for key, _ in self._open.select(0 if exited else _TICK_SECONDS)]
        self._output_ended |= exited and self._stdout not in ready
        received = 0
        for descriptor in ready:
            received += len(chunk := os.read(descriptor, _READ_BYTES))
            if not chunk:
                self._open.unregister(descriptor)
            if descriptor == self._stdout:
                self._unread = (self._unread + chunk).lstrip()
                self._output_ended = not chunk
            else:
                self._stderr_tail = (self._stderr_tail + chunk)[-_STDERR_KEPT:]
        return received

    def _guess_waits(self) -> bool:
        """One last look, since the time may have passed while we were suspended by Ctrl-Z."""
        self._receive()
        return b"\n" in self._unread

    def _silence(self, received: int) -> BotError:
        waited = f"{self._timeout:g} second{'s' * (self._timeout != 1)}"
        if self._unread:
            return SilentBotError(
                f"The bot wrote {self._partial_line()} and no newline within {waited}.",
                remedy="end each guess with a newline and flush it",
            )
        if received > _READ_BYTES:
            return SilentBotError(
                f"The bot flooded its output with {received:,} bytes, and no guess, in {waited}.",
                remedy="look for an endless loop",
            )
        return SilentBotError(
            f"The bot wrote no guess for {waited}.",
            remedy="flush standard output after each guess, as with print(guess, flush=True) or "
            "fflush(stdout); read each line as it comes, which mawk does only with "
            "-W interactive; and check that it neither loops nor reads before it guesses",
        )

    def _partial_line(self) -> str:
        return quoted(self._unread.decode(errors="replace"), limit=20)

    def _fate(self) -> str:
        if (code := self._exit_code()) is None:
            return "closed its output"
        if code < 0:
            return f"was killed by signal {-code} ({signal.strsignal(-code)})"
        return f"exited with status {code}"

    def _exit_code(self) -> int | None:
        with suppress(TimeoutExpired):
            self._process.wait(_GRACE_SECONDS)
        return self._process.returncode
