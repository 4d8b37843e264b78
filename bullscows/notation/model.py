"""The values that pass between the steps of reading."""

from collections.abc import Sequence
from enum import Flag, auto
from typing import Literal, NamedTuple, TypeAlias

from bullscows.core.errors import InputError, quoted
from bullscows.core.palette import NO_NAMES, Palette
from bullscows.core.rules import Answer, Code, Score

Order: TypeAlias = Literal["bulls-cows", "cows-bulls", "total-bulls", "bulls-total"]


class NotationError(InputError):
    """A refusal, or if it is not raised a warning. `given` holds fields of `Given` that help."""

    def __init__(self, cause: str, remedy: str = "", **given: object) -> None:
        super().__init__(cause, remedy=remedy)
        self.given = given


class Given(NamedTuple):
    """What the user has said about a list. A `secret` scores the guesses that have no score."""

    length: int | None = None
    symbols: str | None = None
    order: Order | None = None
    palette: Palette = NO_NAMES
    secret: Code | None = None


class Habit(Flag):
    """A way of writing that one answer can show, and that another can depend on."""

    NONE = 0
    B_IS_BULL = auto()
    B_IS_COW = auto()
    DASH_IS_COW = auto()
    DASH_IS_BLANK = auto()
    SIGNED_COUNTS = auto()
    PEGS = auto()
    BARE_NUMBERS = auto()  # Read as bulls and then cows only because that is the default.


class Reading(NamedTuple):
    """One way to understand a passage."""

    guess: Code
    score: Score
    shows: Habit = Habit.NONE
    needs: Habit = Habit.NONE
    unlikely: bool = False  # It counts only if no likely reading agrees with the list.
    label: str = ""
    remark: str = ""
    turn: int | None = None  # The label, if it is a number that may be the start of the guess.


class Passage(NamedTuple):
    """Lines or arguments `first` to `last`: as the user wrote them, normalised, and as read."""

    unit: str
    first: int
    last: int
    source: str
    text: str
    readings: Sequence[Reading] = ()

    @property
    def place(self) -> str:
        if self.last > self.first:
            return f"{self.unit}s {self.first} to {self.last}"
        return f"{self.unit} {self.first}" if self.first else self.unit

    def error(self, cause: str, remedy: str = "", **given: object) -> NotationError:
        where = f"{self.place.capitalize()}, {quoted(self.source.strip(), limit=160)}"
        return NotationError(f"{where}: {cause}.", remedy, **given)


class Written(NamedTuple):
    """The answers of a list, and the user's own text for each."""

    answers: tuple[Answer, ...] = ()
    sources: tuple[str, ...] = ()
    warnings: tuple[NotationError, ...] = ()
    habits: Habit = Habit.NONE
