"""Cleaning up when a command that has started other processes is told to end."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

_ENDING = signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT


class _Unwinding(BaseException):
    pass


@contextmanager
def unwinding_on_termination() -> Iterator[None]:
    """A signal to end first runs the `finally` blocks inside, and then has its usual effect."""
    arrived: list[int] = []

    def unwind(number: int, frame: object) -> None:
        arrived.append(number)
        if len(arrived) == 1:  # A second Ctrl-C must not cut the cleaning short.
            raise _Unwinding

    # One that is ignored, as under `nohup`, stays so.
    usual = {it: signal.getsignal(it) for it in _ENDING if signal.getsignal(it) != signal.SIG_IGN}
    try:
        for number in usual:
            signal.signal(number, unwind)
        yield
    finally:
        for number, handler in usual.items():
            signal.signal(number, handler)
        if arrived:
            signal.raise_signal(arrived[0])
