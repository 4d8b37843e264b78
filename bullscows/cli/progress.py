"""A progress bar for work that turns out to be slow."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from bullscows.cli.output import Output
from bullscows.cli.streams import is_terminal

_QUIET_SECONDS = 0.5
_REDRAW_SECONDS = 0.1
# Before this, the pace says little about the time left.
_FORECAST_SECONDS = 2


@contextmanager
def progress_bar(out: Output, title: str) -> Iterator[Callable[[float], None]]:
    """A callback for the share done. It draws on standard error, if that is a terminal."""
    started = time.monotonic()
    due = started + _QUIET_SECONDS
    draw: Callable[[float], None] | None = None

    def report(done: float) -> None:
        nonlocal due, draw
        if time.monotonic() >= due:
            draw = draw or shown.enter_context(_bar(title, started))
            draw(done)
            due = time.monotonic() + _REDRAW_SECONDS

    with ExitStack() as shown:
        yield report if out.styled and is_terminal(sys.stderr) else lambda done: None


@contextmanager
def _bar(title: str, started: float) -> Iterator[Callable[[float], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, Progress

    from bullscows.cli.canvas import shows_unicode

    # rich picks the bar's characters by the encoding of its file.
    encoding = "utf-8" if shows_unicode() else "ascii"
    with (
        open(sys.stderr.fileno(), "w", encoding=encoding, errors="replace", closefd=False) as file,
        Progress(
            f" {title}",
            BarColumn(),
            "{task.percentage:>4.1f}%",
            "[dim]{task.description}",
            console=Console(file=file),
            # No refreshing thread: `simulate` forks, which must not catch a thread holding a lock.
            auto_refresh=False,
            transient=True,
            redirect_stdout=False,
            redirect_stderr=False,
        ) as bar,
    ):
        task = bar.add_task("", total=1)

        def draw(done: float) -> None:
            times = _times(time.monotonic() - started, done)
            bar.update(task, completed=done, description=times, refresh=True)

        yield draw


def _times(elapsed: float, done: float) -> str:
    """`0:12, about 3:05 left`, if the rest goes at the average pace so far."""
    if elapsed < _FORECAST_SECONDS or not 0 < done < 1:
        return _duration(elapsed)
    return f"{_duration(elapsed)}, about {_duration(elapsed * (1 - done) / done)} left"


def _duration(seconds: float) -> str:
    minutes, seconds = divmod(round(seconds), 60)
    return (
        f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
        if minutes >= 60
        else f"{minutes}:{seconds:02}"
    )
