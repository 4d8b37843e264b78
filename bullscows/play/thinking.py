"""Running the solver in a thread, so that the screen goes on answering."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from textual.worker import get_current_worker

from bullscows.core.errors import BullsCowsError
from bullscows.play.page import Page
from bullscows.solver.progress import Progress, no_progress

T = TypeVar("T")


class _UnwantedError(Exception):
    """Unwinds a job whose page has gone, or has asked for another."""


def think(
    page: Page,
    job: Callable[[Progress], T],
    done: Callable[[T | BullsCowsError], None],
    progress: Progress = no_progress,
) -> None:
    """Run a job in place of the page's last one. Its result, or its refusal, goes to `done`."""

    def work() -> None:
        worker = get_current_worker()

        def report(fraction: float) -> None:
            # A thread cannot be killed, and quitting waits for it, so it stops itself here.
            if worker.is_cancelled:
                raise _UnwantedError
            progress(fraction)

        outcome: T | BullsCowsError
        with suppress(_UnwantedError):
            try:
                outcome = job(report)
            except BullsCowsError as refusal:
                outcome = refusal
            page.call_later(done, outcome)

    page.run_worker(work, thread=True, exclusive=True)
