"""The values that pass between the steps of reading."""

from collections.abc import Callable, Sequence
from enum import Flag, auto
from typing import Literal, NamedTuple, Self, TypeAlias

from bullscows.core.errors import InputError, quoted
from bullscows.core.palette import NO_NAMES, Palette
from bullscows.core.rules import Answer, Code, Score
from bullscows.notation.tokens import Tokens, set_apart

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


class Meaning(NamedTuple):
    """One way to understand a score."""

    score: Score
    shows: Habit = Habit.NONE
    needs: Habit = Habit.NONE
    unlikely: bool = False


class Cut(NamedTuple):
    """A guess in a line, with the tokens before and after it."""

    guess: Code
    rest: Tokens
    label: Tokens = ()
    unlikely: bool = False
    turn: int | None = None  # The label, if it is a number that may be the start of the guess.


class Reading(NamedTuple):
    """One way to understand a passage: a cut, and a meaning of its score."""

    guess: Code
    score: Score
    shows: Habit = Habit.NONE
    needs: Habit = Habit.NONE
    unlikely: bool = False  # It counts only if no likely reading agrees with the list.
    label: Tokens = ()
    written: Tokens = ()  # The score as it was written, without its remark.
    remark: Tokens = ()
    turn: int | None = None

    @classmethod
    def of(cls, cut: Cut, meaning: Meaning, written: Tokens, remark: Tokens = ()) -> Self:
        unlikely = cut.unlikely or meaning.unlikely or bool(remark)
        score, shows, needs, _ = meaning
        return cls(cut.guess, score, shows, needs, unlikely, cut.label, written, remark, cut.turn)


class Passage(NamedTuple):
    """Lines or arguments `first` to `last`: as the user wrote them, as tokens, and as read."""

    unit: str
    first: int
    last: int
    source: str
    tokens: Tokens
    readings: Sequence[Reading] = ()
    fault: NotationError | None = None  # Why it has no one reading, where that is known.

    @classmethod
    def joining(cls, lines: Sequence["Passage"]) -> Self:
        """One passage of several lines, not yet read."""
        source = " ".join(line.source.strip() for line in lines)
        tokens = tuple(token for line in lines for token in set_apart(line.tokens))
        return cls("line", lines[0].first, lines[-1].last, source, tokens)

    @property
    def place(self) -> str:
        if self.last > self.first:
            return f"{self.unit}s {self.first} to {self.last}"
        return f"{self.unit} {self.first}" if self.first else self.unit

    @property
    def lengths(self) -> set[int]:
        """The lengths that its guess can have."""
        return {len(reading.guess) for reading in self.readings}

    def read_as(self, readings: Sequence[Reading]) -> Self:
        return self._replace(readings=readings)

    def error(self, cause: str, remedy: str = "", **given: object) -> NotationError:
        where = f"{self.place.capitalize()}, {quoted(self.source.strip(), limit=160)}"
        return NotationError(f"{where}: {cause}.", remedy, **given)


class Unread(NamedTuple):
    """A passage that may hold an answer, but has no one reading."""

    passage: Passage
    cut: Cut | None
    """Its guess, if that is plain."""
    score: Tokens
    """All that follows the guess, or with no guess the whole passage."""

    @classmethod
    def of(cls, lines: Sequence[Passage], cut: Cut | None = None) -> Self:
        """Lines whose first has this cut."""
        first, *below = lines
        passage = Passage.joining(lines) if below else first
        score = cut.rest + passage.tokens[len(first.tokens) :] if cut else passage.tokens
        return cls(passage, cut, score)

    @classmethod
    def in_doubt(cls, passage: Passage) -> Self:
        """A passage with readings, none of which can be chosen. They may agree on the guess."""
        likely = [it for it in passage.readings if not it.unlikely] or passage.readings
        if len({reading.guess for reading in likely}) > 1:
            return cls.of([passage])
        first = likely[0]
        return cls.of([passage], Cut(first.guess, first.written + first.remark, first.label))


class Question(NamedTuple):
    """What to ask a person about a passage that cannot be read."""

    trouble: NotationError
    guess: Code | None
    objection: NotationError | None = None  # What was wrong with the last reply, if it was asked.


Ask: TypeAlias = Callable[[Question], str]
"""Puts a question to a person and returns the reply, or raises an error to give up."""


class Written(NamedTuple):
    """The answers of a list, and the user's own text for each."""

    answers: tuple[Answer, ...] = ()
    sources: tuple[str, ...] = ()
    warnings: tuple[NotationError, ...] = ()
    habits: Habit = Habit.NONE
