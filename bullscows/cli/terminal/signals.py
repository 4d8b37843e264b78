"""Cleaning up when a command is told to end, or to stop for a while."""

import signal
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

_ENDING = signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT
_Handler = Callable[[int, object], None] | signal.Handlers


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

    try:
        with _handling(_ENDING, unwind):
            yield
    finally:
        if arrived:
            signal.raise_signal(arrived[0])


@contextmanager
def undone_while_away(
    change: Callable[[], None], undo: Callable[[], None], on_return: Callable[[], None]
) -> Iterator[None]:
    """Keep a change to the terminal in force, except while the shell has the terminal back."""

    def resume(number: int, frame: object) -> None:
        change()
        on_return()

    def stop(number: int, frame: object) -> None:
        undo()
        with _handling([signal.SIGTSTP], signal.SIG_DFL):
            signal.raise_signal(signal.SIGTSTP)
        change()  # With no shell to return to, nothing stopped and no SIGCONT comes.

    with unwinding_on_termination():
        try:
            with _handling([signal.SIGTSTP], stop), _handling([signal.SIGCONT], resume):
                change()
                yield
        finally:
            undo()


@contextmanager
def _handling(numbers: Iterable[int], handler: _Handler) -> Iterator[None]:
    # One that is ignored, as under `nohup`, stays so.
    usual = {it: signal.getsignal(it) for it in numbers if signal.getsignal(it) != signal.SIG_IGN}
    try:
        for number in usual:
            signal.signal(number, handler)
        yield
    finally:
        for number, before in usual.items():
            signal.signal(number, before)
