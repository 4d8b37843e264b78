"""Standard input, read within the size limit: as lines, as a whole, or as replies to questions."""

import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from bullscows.cli.streams import is_terminal, write_err
from bullscows.core.errors import InputError
from bullscows.core.limits import MAX_BYTES


class Input:
    """Standard input. Closed, it is empty."""

    def __init__(self) -> None:
        self.terminal = is_terminal(sys.stdin)
        self._room = MAX_BYTES
        self._line_number = 0
        self._after_cr = False

    @property
    def can_ask(self) -> bool:
        """Whether a person is there to see a question and to answer it."""
        return self.terminal and is_terminal(sys.stderr)

    @property
    def redirected(self) -> bool:
        """Whether it is a pipe or a file. Some programs make their pipes out of sockets."""
        if sys.stdin is None:
            return False
        mode = os.fstat(sys.stdin.fileno()).st_mode
        return stat.S_ISFIFO(mode) or stat.S_ISREG(mode) or stat.S_ISSOCK(mode)

    def ready_within(self, seconds: float) -> bool:
        """Whether some input, or its end, comes in time."""
        import select

        return bool(select.select([sys.stdin], [], [], seconds)[0])

    def all_bytes(self) -> bytes:
        """The rest of the input, undecoded."""
        return b"".join(iter(lambda: self._read(MAX_BYTES), b""))

    def line(self, prompt: str = "") -> str | None:
        """The next line as soon as it is there, or None at the end. Only a person is prompted.

        Undecodable bytes become lone surrogates, which no code or name accepts.
        """
        asking = bool(prompt) and self.can_ask
        if asking:
            write_err(prompt)
        if not (raw := self._raw_line()):
            if asking:
                write_err("\n")
            return None
        text = raw.decode(sys.stdin.encoding, "surrogateescape")
        return text.removeprefix("\ufeff").rstrip("\r\n")

    def lines(self, prompt: str) -> Iterator[str]:
        """Each line that is not blank."""
        while (line := self.line(prompt)) is not None:
            self._line_number += 1
            if line.strip():
                yield line

    def blaming_line(self, error: InputError) -> InputError:
        """The refusal of the latest line, with its number unless a person has just typed it."""
        where = "" if self.terminal else f"Line {self._line_number}: "
        return InputError(where + error.cause, remedy=error.remedy)

    def secret(self, prompt: str) -> str:
        """A line that a terminal does not show, or a refusal."""
        with self.hidden():
            line = self.line(prompt)
        if line is None:
            raise InputError(
                "No code came on standard input.", remedy="give one there or as an argument"
            )
        if self.can_ask:
            write_err("\n")
        return line

    def confirm(self, question: str) -> bool:
        return (self.line(f"{question} [y/N] ") or "").strip().lower() in ("y", "yes")

    @contextmanager
    def hidden(self) -> Iterator[None]:
        """Turn a terminal's echo off. Ask inside this, or a quick typist's first keys show."""
        if not self.terminal:
            yield
            return
        import termios

        from bullscows.cli.signals import undone_while_away

        usual = termios.tcgetattr(sys.stdin)
        quiet = [*usual[:3], usual[3] & ~termios.ECHO, *usual[4:]]

        def echo(on: bool) -> None:
            with suppress(termios.error):  # The terminal may have hung up.
                termios.tcsetattr(sys.stdin, termios.TCSANOW, usual if on else quiet)

        with undone_while_away(lambda: echo(False), lambda: echo(True)):
            yield

    def _raw_line(self) -> bytes:
        """Up to the next LF or CR. Waiting to see if LF follows a CR would stall a dialogue."""
        raw = bytearray()
        while not raw.endswith((b"\r", b"\n")) and (byte := self._read(1)):
            raw += byte
        rest_of_crlf = self._after_cr and raw == b"\n"
        self._after_cr = raw.endswith(b"\r")
        return self._raw_line() if rest_of_crlf else bytes(raw)

    def _read(self, most: int) -> bytes:
        """Wait for more input. At its end there is none."""
        try:
            chunk = os.read(sys.stdin.fileno(), most) if sys.stdin else b""
        except OSError as error:
            raise InputError(f"Cannot read standard input: {error.strerror}.") from None
        self._room -= len(chunk)
        if self._room < 0:
            raise InputError("Standard input is over the limit of 1 MiB.", remedy="send less")
        return chunk
