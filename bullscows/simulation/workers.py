"""Spreading independent jobs over all cores, in processes that never outlive their parent.

Each worker has a pipe of its own. `ProcessPoolExecutor` shares one queue among them, and so waits
for ever if a worker dies while it sends a result. Where workers are spawned, it also prints a
warning of leaked semaphores when the parent is killed.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from bullscows.core.errors import StorageError

Job = TypeVar("Job")
Result = TypeVar("Result")

PULSE_SECONDS = 0.1
# A fork is ready at once, and needs no server process. On macOS, system libraries do not allow it.
_FORKS = sys.platform == "linux"
_ENDING_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


class WorkerError(StorageError):
    """A worker died or could not start. Like a full disk, that is no fault of the input."""


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def on_all_cores(
    work: Callable[[Job], Result], stack: list[Job], pulse: Callable[[], None] = lambda: None
) -> Generator[Result, None, None]:
    """Each job's result, as soon as it is ready. `pulse` is called often while none is.

    The last job goes first, and the caller may push more after any result.
    """
    workers: dict[Connection, BaseProcess] = {}
    busy: list[Connection] = []
    try:
        while stack or busy:
            while stack and len(busy) < core_count():
                if len(busy) == len(workers):
                    _add_worker(workers, work)
                busy.append(next(pipe for pipe in workers if pipe not in busy))
                with _while_alive():
                    busy[-1].send(stack.pop())
            if not (ready := wait(busy, PULSE_SECONDS)):
                pulse()
            for pipe in [pipe for pipe in busy if pipe in ready]:
                with _while_alive():
                    result = pipe.recv()
                if isinstance(result, Exception):
                    raise result
                busy.remove(pipe)
                yield result
    finally:
        with _signals_deferred():
            for worker in workers.values():
                worker.kill()
                worker.join()


@contextmanager
def _while_alive() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError):
        raise WorkerError(
            "A worker process was killed, perhaps for lack of memory.", remedy="try again"
        ) from None


def _add_worker(workers: dict[Connection, BaseProcess], work: Callable[[Any], object]) -> None:
    context = (
        multiprocessing.get_context("fork") if _FORKS else multiprocessing.get_context("spawn")
    )
    if not _FORKS:
        resource_tracker.ensure_running()  # Starting it unblocks signals, so that must come first.
    with _signals_deferred():
        try:
            ours, theirs = context.Pipe()
            worker = context.Process(target=_serve, args=(work, theirs), daemon=True)
            worker.start()
        except OSError as error:
            raise WorkerError(f"Cannot start a worker process: {error.strerror}.") from None
        workers[ours] = worker
        theirs.close()


@contextmanager
def _signals_deferred() -> Iterator[None]:
    """Act on Ctrl-C and the like only afterwards. A process started here has them blocked."""
    arrived: list[int] = []
    # Blocking covers only this thread, and NumPy has others that could take the signal.
    handlers = {it: signal.signal(it, lambda got, _: arrived.append(got)) for it in _ENDING_SIGNALS}
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, _ENDING_SIGNALS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        for number, handler in handlers.items():
            signal.signal(number, handler)
        for got in arrived:
            signal.raise_signal(got)


def _serve(work: Callable[[Any], object], pipe: Connection) -> None:
    # A terminal's signals reach every worker too. They stay blocked: the parent acts on them.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):  # The parent has gone, perhaps in the middle of a message.
        while True:
            job = pipe.recv()
            try:
                result = work(job)
            except Exception as error:
                result = error
            pipe.send(result)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
