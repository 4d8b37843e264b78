"""How a person writes scores. The reader finds it out, and a paper game remembers it."""

from enum import Flag, auto
from typing import Literal, NamedTuple, TypeAlias

from bullscows.core.rules import Code, Score

Order: TypeAlias = Literal["bulls-cows", "cows-bulls", "total-bulls", "bulls-total"]


class Habit(Flag):
    """A way of writing that one score can show, and that another can depend on."""

    NONE = 0
    B_IS_BULL = auto()
    B_IS_COW = auto()
    DASH_IS_COW = auto()
    SIGNED_COUNTS = auto()
    PEGS = auto()
    BARE_NUMBERS = auto()  # Read as bulls and then cows only because that is the default.


class Style(NamedTuple):
    order: Order | None = None
    """What two bare numbers are, if anything has said."""
    habits: Habit = Habit.NONE
    dashes: tuple[Code, ...] = ()
    """The guesses that scored a lone dash. It was read as nothing, but pegs would make it a cow."""


def in_order(order: Order, *numbers: int) -> Score:
    """What two bare numbers are. The cows are negative if the total is less than the bulls."""
    counts = dict(zip(order.split("-"), numbers, strict=True))
    if "total" not in counts:
        return Score(**counts)
    return Score(counts["bulls"], counts["total"] - counts["bulls"])


def count_names(order: Order | None) -> list[str]:
    return (order or "bulls-cows").split("-")


def bare_numbers(order: Order | None, score: Score) -> list[int]:
    """A score as it is written in an order."""
    counts = {"bulls": score.bulls, "cows": score.cows, "total": sum(score)}
    return [counts[name] for name in count_names(order)]
