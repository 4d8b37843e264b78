"""Cleaning up when a command that has started other processes is told to end."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager


class _Terminated(BaseException):
    pass


@contextmanager
def unwinding_on_termination() -> Iterator[None]:
    """SIGTERM and its kin run the `finally` blocks, as Ctrl-C does, and then end the process."""
    arrived: list[int] = []

    def unwind(number: int, frame: object) -> None:
        arrived.append(number)
        if len(arrived) == 1:  # A second signal must not cut the cleaning short.
            raise _Terminated

    numbers = signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT
    # One that is ignored, as under `nohup`, stays so.
    caught = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]
    try:
        for number in caught:
            signal.signal(number, unwind)
        yield
    finally:
        for number in caught:
            signal.signal(number, signal.SIG_DFL)
        if arrived:
            signal.raise_signal(arrived[0])
