"""Spreading independent jobs over all cores."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

_PULSE_SECONDS = 0.1


def on_all_cores(
    work: Callable[[Job], Result], jobs: Sequence[Job], pulse: Callable[[], None] = lambda: None
) -> Iterator[Result]:
    """Each job's result, as soon as it is ready. `pulse` is called often while none is."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    workers = max(1, min(cores or 1, len(jobs)))
    # Ctrl-C reaches every worker too. Only the parent acts on it, and leaving the pool ends them.
    with multiprocessing.Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        results = pool.imap_unordered(work, jobs)
        while True:
            try:
                yield results.next(_PULSE_SECONDS)
            except multiprocessing.TimeoutError:
                pulse()
            except StopIteration:
                return
