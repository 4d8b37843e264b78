"""Standard input, read within the size limit: as lines, as a whole, or as replies to questions."""

import io
import os
import re
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from bullscows.cli.terminal.streams import is_terminal, write_err
from bullscows.core.errors import InputError
from bullscows.core.limits import MAX_BYTES

_LINE_END = re.compile(rb"[\r\n]")
_UTF_16 = re.compile(rb"\xff\xfe|\xfe\xff|.?\0")
_TICK_SECONDS = 0.2


def on_terminal() -> bool:
    return is_terminal(sys.stdin)


def can_ask() -> bool:
    """Whether a person is there to see a question and to answer it."""
    return on_terminal() and is_terminal(sys.stderr)


def redirected() -> bool:
    """Whether it is a pipe or a file. Some programs make their pipes out of sockets."""
    if sys.stdin is None:
        return False
    mode = os.fstat(sys.stdin.fileno()).st_mode
    return stat.S_ISFIFO(mode) or stat.S_ISREG(mode) or stat.S_ISSOCK(mode)


def ready_within(seconds: float) -> bool:
    """Whether some input, or its end, comes in time."""
    import select

    return bool(select.select([sys.stdin], [], [], seconds)[0])


def all_bytes() -> bytes:
    """The rest of the input, undecoded."""
    return _reader.rest()


def line(prompt: str = "") -> str | None:
    """The next line as soon as it is there, or None at the end. Only a person is prompted.

    Undecodable bytes become lone surrogates, which no code or name accepts.
    """
    asking = bool(prompt) and can_ask()
    if asking:
        write_err(prompt)
    if not (raw := _reader.line()):
        if asking:
            write_err("\n")
        return None
    is_first = _reader.room + len(raw) == MAX_BYTES
    if is_first and _UTF_16.match(raw) and not on_terminal():
        raise InputError("Standard input is UTF-16, or is not text.", remedy="send UTF-8")
    text = raw.decode(sys.stdin.encoding, "surrogateescape")
    return text.removeprefix("\ufeff").rstrip("\r\n")


def lines(prompt: str = "") -> Iterator[str]:
    while (text := line(prompt)) is not None:
        yield text


def secret(prompt: str) -> str:
    """A line that a terminal does not show, or a refusal."""
    with hidden(prompt):
        code = line(prompt)
    if code is None:
        raise InputError(
            "No code came on standard input.", remedy="give one there or as an argument"
        )
    if can_ask():
        write_err("\n")
    return code


def confirm(question: str) -> bool:
    return (line(f"{question} [y/N] ") or "").strip().lower() in ("y", "yes")


@contextmanager
def hidden(prompt: str) -> Iterator[None]:
    """Turn a terminal's echo off. Ask inside this, or a quick typist's first keys show."""
    if not on_terminal():
        yield
        return
    import termios

    from bullscows.cli.terminal.signals import undone_while_away

    usual = termios.tcgetattr(sys.stdin)
    quiet = [*usual[:3], usual[3] & ~termios.ECHO, *usual[4:]]

    def echo(on: bool) -> None:
        # From the background this would stop the job, even one that is being killed.
        if not _in_background():
            with suppress(termios.error):  # The terminal may have hung up.
                termios.tcsetattr(sys.stdin, termios.TCSANOW, usual if on else quiet)

    def ask_again() -> None:
        if can_ask() and not _in_background():
            # The signal may have come in the middle of a buffered write.
            os.write(sys.stderr.fileno(), prompt.encode(sys.stderr.encoding, "replace"))

    with undone_while_away(lambda: echo(False), lambda: echo(True), ask_again):
        yield


class _Reader:
    """The bytes of standard input, which is empty if it is closed. It reads ahead of a line."""

    def __init__(self) -> None:
        self.room = MAX_BYTES
        self._unread = bytearray()
        self._after_cr = False

    def rest(self) -> bytes:
        while self._read_more():
            pass
        return self._take(len(self._unread))

    def line(self) -> bytes:
        """Up to the next LF or CR. Waiting to see if LF follows a CR would stall a dialogue."""
        searched = 0
        while not (end := _LINE_END.search(self._unread, searched)):
            searched = len(self._unread)
            if not self._read_more():
                break
        raw = self._take(end.end() if end else searched)
        rest_of_crlf = self._after_cr and raw == b"\n"
        self._after_cr = raw.endswith(b"\r")
        return self.line() if rest_of_crlf else raw

    def _read_more(self) -> bool:
        """Wait for more input. False at its end, and once there is more than can be taken."""
        if sys.stdin is None or len(self._unread) > self.room:
            return False
        # Python does not see a signal that comes just as a wait begins, until that wait ends.
        while on_terminal() and not (_in_background() or ready_within(_TICK_SECONDS)):
            pass
        try:
            chunk = os.read(sys.stdin.fileno(), io.DEFAULT_BUFFER_SIZE)
        except OSError as error:
            raise InputError(f"Cannot read standard input: {error.strerror}.") from None
        self._unread += chunk
        return bool(chunk)

    def _take(self, size: int) -> bytes:
        self.room -= size
        if self.room < 0:
            raise InputError("Standard input is over the limit of 1 MiB.", remedy="send less")
        raw = bytes(self._unread[:size])
        del self._unread[:size]
        return raw


_reader = _Reader()


def _in_background() -> bool:
    try:
        return os.tcgetpgrp(sys.stdin.fileno()) != os.getpgrp()
    except OSError:  # Only a controlling terminal has jobs.
        return False
