"""The search for the best guess. Its modules import NumPy; this file does not."""

from typing import NamedTuple

from bullscows.core.rules import Code


class Hint(NamedTuple):
    """A guess to play next."""

    guess: Code
    possible: bool
    """Whether it can be the code."""
    remaining: int
    """How many codes fit the answers."""
    expected: float | None
    """The average number of guesses from here, this one included; None if unknown."""
    proven: bool
    """Whether it is proven that no guess on offer has a lower average."""
