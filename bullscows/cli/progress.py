"""A progress bar for work that turns out to be slow."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from bullscows.cli.output import Output
from bullscows.cli.terminal.streams import is_terminal

_QUIET_SECONDS = 0.5
_REDRAW_SECONDS = 0.1


@contextmanager
def progress_bar(out: Output, title: str) -> Iterator[Callable[[float], None]]:
    """A callback for the share done. It draws on standard error, if that is a terminal."""
    due = time.monotonic() + _QUIET_SECONDS
    draw: Callable[[float], None] | None = None

    def report(done: float) -> None:
        nonlocal due, draw
        if time.monotonic() >= due:
            draw = draw or shown.enter_context(_bar(title))
            draw(done)
            due = time.monotonic() + _REDRAW_SECONDS

    with ExitStack() as shown:
        yield report if out.styled and is_terminal(sys.stderr) else lambda done: None


@contextmanager
def _bar(title: str) -> Iterator[Callable[[float], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeElapsedColumn, TimeRemainingColumn

    from bullscows.cli.terminal.canvas import shows_unicode

    class KeepingTheCursor(Console):
        """A command that is stopped or killed could not show a hidden cursor again."""

        def show_cursor(self, show: bool = True) -> bool:
            return False

    # rich picks the bar's characters by the encoding of its file.
    encoding = "utf-8" if shows_unicode() else "ascii"
    with (
        open(sys.stderr.fileno(), "w", encoding=encoding, errors="replace", closefd=False) as file,
        Progress(
            f" {title}",
            BarColumn(),
            "{task.percentage:>4.1f}%",
            TimeElapsedColumn(),
            "[dim]gone,",
            TimeRemainingColumn(),
            "[dim]left",
            console=KeepingTheCursor(file=file),
            # No refreshing thread: `simulate` forks, which must not catch a thread holding a lock.
            auto_refresh=False,
            transient=True,
            redirect_stdout=False,
            redirect_stderr=False,
        ) as bar,
    ):
        task = bar.add_task("", total=1)
        yield lambda done: bar.update(task, completed=done, refresh=True)
