"""What the reader is told, and what it raises. This module is light enough for any command."""

from enum import Flag, auto
from typing import Literal, NamedTuple, Self, TypeAlias

from bullscows.core.errors import InputError
from bullscows.core.palette import NO_NAMES, Palette
from bullscows.core.rules import Code, Rules, Score

Order: TypeAlias = Literal["bulls-cows", "cows-bulls", "total-bulls", "bulls-total"]


def in_order(order: Order, *numbers: int) -> Score:
    """What two bare numbers are. The cows are negative if the total is less than the bulls."""
    counts = dict(zip(order.split("-"), numbers, strict=True))
    if "total" not in counts:
        return Score(**counts)
    return Score(counts["bulls"], counts["total"] - counts["bulls"])


class Given(NamedTuple):
    """What is known of a list. A `secret` scores the guesses that have no score."""

    length: int | None = None
    symbols: str | None = None
    order: Order | None = None
    palette: Palette = NO_NAMES
    secret: Code | None = None

    @classmethod
    def of(cls, rules: Rules) -> Self:
        return cls(rules.length, rules.symbols, palette=rules.palette)

    def allows(self, guess: Code) -> bool:
        return len(guess) == self.length and set(guess) <= set(self.symbols or "")


class Habit(Flag):
    """A way of writing that one score can show, and that another can depend on."""

    NONE = 0
    B_IS_BULL = auto()
    B_IS_COW = auto()
    DASH_IS_COW = auto()
    SIGNED_COUNTS = auto()
    PEGS = auto()
    BARE_NUMBERS = auto()  # Read as bulls and then cows only because that is the default.


class Meaning(NamedTuple):
    """One way to understand a score."""

    score: Score
    shows: Habit = Habit.NONE
    needs: Habit = Habit.NONE


class NotationError(InputError):
    """A refusal, or if it is not raised a warning. `options` holds the settings that would help."""

    def __init__(self, cause: str, remedy: str = "", **options: object) -> None:
        super().__init__(cause, remedy=remedy)
        self.options = options
