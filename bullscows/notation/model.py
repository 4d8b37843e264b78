"""What the reader is told, and what it raises. This module is light enough for any command."""

from typing import NamedTuple, Self

from bullscows.core.errors import InputError
from bullscows.core.palette import NO_NAMES, Palette
from bullscows.core.rules import Code, Rules, Score
from bullscows.core.style import Habit, Order, Style


class Given(NamedTuple):
    """What is known of a list. A `secret` scores the guesses that have no score."""

    length: int | None = None
    symbols: str | None = None
    style: Style = Style()
    palette: Palette = NO_NAMES
    secret: Code | None = None

    @classmethod
    def of(cls, rules: Rules, style: Style) -> Self:
        return cls(rules.length, rules.symbols, style, rules.palette)

    @property
    def order(self) -> Order | None:
        return self.style.order

    def allows(self, guess: Code) -> bool:
        return len(guess) == self.length and set(guess) <= set(self.symbols or "")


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
