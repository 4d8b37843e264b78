"""The search for the best guess. Its modules import NumPy; this file does not."""

from typing import NamedTuple

from bullscows.core.rules import Code


class Hint(NamedTuple):
    """A guess to play next."""

    guess: Code
    possible: bool
    """Whether it can be the code."""
    remaining: int | None
    """How many codes fit the answers; None if they could not all be found."""
    expected: float | None
    """The average number of guesses from here, this one included; None if unknown."""
    proven: bool
    """Whether it is proven that no guess on offer has a lower average."""


class Estimate(int):
    """A count of codes that could not all be found. It is printed as `about 12,000`."""

    def __format__(self, spec: str) -> str:
        return f"about {round(self, 2 - len(str(self))):{spec}}"
