"""Every refusal, each with the exit code that scripts see."""

from typing import ClassVar


class BullsCowsError(Exception):
    """A refusal. Its text names the cause and the remedy, in a line or two."""

    exit_code: ClassVar[int]


class NothingToDoError(BullsCowsError):
    """There is no game, the game is over, or the answers already hold a win."""

    exit_code = 1


class GameChangedError(NothingToDoError):
    """The game that a guess was meant for is no longer the one in the file."""


class InputError(BullsCowsError, ValueError):
    """Bad usage or bad input."""

    exit_code = 2


class ContradictionError(BullsCowsError):
    """The answers contradict each other, or the secret given."""

    exit_code = 3


class StorageError(BullsCowsError):
    """The game file or the output cannot be read or written."""

    exit_code = 4


def cause_of(refusal: BullsCowsError) -> str:
    """A refusal without its remedy or its full stop, for a place where the remedy is no use."""
    return str(refusal).partition(";")[0].rstrip(".")


def quoted(text: str, limit: int = 60) -> str:
    """A user's text, fit for a message: short, on one line, with no control codes."""
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:limit])
    return f"'{shown}...'" if len(text) > limit else f"'{shown}'"
