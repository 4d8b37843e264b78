"""What Textual leaves out: signals, and terminals that do not speak UTF-8."""

import asyncio
import os
import signal
import termios
from contextlib import suppress
from typing import Any

from rich.cells import cell_len
from rich.segment import Segment
from textual.app import App
from textual.color import Color
from textual.drivers.linux_driver import LinuxDriver
from textual.filter import LineFilter

from bullscows.views.theme import ASCII

_STAND_INS = ASCII | str.maketrans("╭╮╰╯│▁▂▃▄▅▆▇▉▊▋▌▍▎▏", "++++|" + " " * 14)
_ENDING = signal.SIGHUP, signal.SIGINT, signal.SIGTERM


class AsciiFilter(LineFilter):
    """Replaces each glyph with ASCII of the same width."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [segment._replace(text=_ascii(segment.text)) for segment in segments]


class Driver(LinuxDriver):
    def __init__(self, app: App[None], **options: Any) -> None:
        super().__init__(app, **options)
        loop = asyncio.get_running_loop()

        def leave(number: int, _frame: object) -> None:
            # Textual can block for ever if it writes to a terminal that has closed.
            if not os.isatty(self.fileno):
                os._exit(128 + number)
            loop.call_soon_threadsafe(app.exit, None, 128 + number)

        # Dying on the spot would leave the shell in raw mode, with the mouse still reporting.
        for number in _ENDING:
            signal.signal(number, leave)

    def run_input_thread(self) -> None:
        # A key that is not UTF-8 is dropped, where Textual would end with a traceback.
        while True:
            with suppress(UnicodeDecodeError):
                return super().run_input_thread()


def stop_job() -> None:
    """Stop as Ctrl-Z does, with any script that started us, until we have the terminal again."""
    # With no handlers, `kill` ends a stopped job at once.
    numbers = *_ENDING, signal.SIGTSTP, signal.SIGCONT
    handlers = {number: signal.signal(number, signal.SIG_DFL) for number in numbers}
    os.killpg(0, signal.SIGTSTP)
    termios.tcdrain(0)  # After `bg`, this stops the job again.
    for number, handler in handlers.items():
        signal.signal(number, handler)


def _ascii(text: str) -> str:
    return "".join(c if c.isascii() else "?" * cell_len(c) for c in text.translate(_STAND_INS))
