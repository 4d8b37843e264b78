"""What Textual leaves out: signals, and terminals that do not speak UTF-8."""

import signal
from contextlib import suppress

from rich.cells import cell_len
from rich.segment import Segment
from textual.app import App
from textual.color import Color
from textual.drivers.linux_driver import LinuxDriver
from textual.filter import LineFilter

from bullscows.views.theme import ASCII

_STAND_INS = ASCII | str.maketrans("←╭╮╰╯│▁▂▃▄▅▆▇", "<++++|       ")


class AsciiFilter(LineFilter):
    """Replaces each glyph with ASCII of the same width."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [segment._replace(text=_ascii(segment.text)) for segment in segments]


class CarefulDriver(LinuxDriver):
    def start_application_mode(self) -> None:
        # Dying on the spot would leave the shell in raw mode, with the mouse still reporting.
        for number in signal.SIGINT, signal.SIGTERM:
            self._loop.add_signal_handler(number, bow_out, self._app, number)
        super().start_application_mode()  # type: ignore[no-untyped-call]

    def run_input_thread(self) -> None:
        # A key that is not UTF-8 is dropped, where Textual would end with a traceback.
        while True:
            with suppress(UnicodeDecodeError):
                return super().run_input_thread()


def bow_out(app: App[None], number: signal.Signals) -> None:
    """Put the terminal back, and exit as a shell would report a death by this signal."""
    app.exit(return_code=128 + number)


def _ascii(text: str) -> str:
    return "".join(c if c.isascii() else "?" * cell_len(c) for c in text.translate(_STAND_INS))
