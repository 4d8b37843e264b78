"""A progress bar for work that turns out to be slow."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from bullscows.cli.output import Output
from bullscows.cli.streams import is_terminal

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
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn

    # No refreshing thread: `simulate` forks, and a fork must not catch a thread holding a lock.
    with Progress(
        f" {title}",
        BarColumn(),
        TaskProgressColumn(),
        TimeElapsedColumn(),
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    ) as bar:
        task = bar.add_task(title, total=1)
        yield lambda done: bar.update(task, completed=done, refresh=True)
