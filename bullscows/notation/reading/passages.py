"""The values that pass between the steps of reading."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from bullscows.core.errors import quoted
from bullscows.core.palette import Palette
from bullscows.core.style import Order
from bullscows.notation.grammar.framing import Scoring
from bullscows.notation.grammar.guesses import Cut, cuts_of
from bullscows.notation.grammar.tokens import LONGEST_LINE, Tokens, tokens_of, words_of
from bullscows.notation.model import NotationError


class Passage(NamedTuple):
    """Lines or arguments `first` to `last`: as the user wrote them, and as tokens."""

    unit: str
    first: int
    last: int
    source: str
    tokens: Tokens
    order: Order | None = None
    """What two bare numbers are here."""
    is_whole: bool = False
    """Whether it must be one whole answer, as a row of a table or an argument must."""
    player: str = ""
    number: Tokens = ()
    """In a row, the number before the guess, which counts turns or games."""

    @classmethod
    def of(cls, unit: str, number: int, source: str, order: Order | None) -> Self:
        return cls(unit, number, number, source, tokens_of(source), order)

    @property
    def place(self) -> str:
        if self.last > self.first:
            return f"{self.unit}s {self.first} to {self.last}"
        return f"{self.unit} {self.first}" if self.first else self.unit

    @property
    def shown(self) -> str:
        """The user's own text, safe to show on one line."""
        return "".join(c if c.isprintable() else " " for c in self.source[:LONGEST_LINE]).strip()

    def cuts(self, symbols: str, palette: Palette) -> list[Cut]:
        """The guesses that it may hold. A cell has no label."""
        is_row = self.is_whole and self.unit == "line"
        cuts = cuts_of(self.tokens, symbols, palette)
        return [cut for cut in cuts if not (is_row and words_of(cut.label))]

    def error(self, cause: str, remedy: str = "", **options: object) -> NotationError:
        where = f"{self.place.capitalize()}, {quoted(self.source.strip(), limit=160)}"
        return NotationError(f"{where}: {cause}.", remedy, **options)


class Turn(NamedTuple):
    """A guess with its score. One that lacks either, or has a fault, makes no answer."""

    passage: Passage
    cut: Cut | None
    others: list[Passage]
    """The lines up to the next turn that are no part of the score."""
    scoring: Scoring | None = None
    fault: NotationError | None = None

    @property
    def guess(self) -> str:
        return self.cut.guess if self.cut else ""

    @property
    def label(self) -> Tokens:
        return self.cut.label if self.cut else ()

    @property
    def rest(self) -> Tokens:
        """All that follows the guess."""
        return self.cut.rest if self.cut else self.passage.tokens

    def taking(self, lines: Sequence[Passage]) -> Self:
        """The turn with some of its other lines as a part of it."""
        more = tuple(token for line in lines for token in line.tokens)
        cut = self.cut._replace(rest=self.cut.rest + more) if self.cut else None
        parts = sorted([self.passage, *lines], key=lambda line: line.first)
        source = " ".join(part.source.strip() for part in parts)
        passage = self.passage._replace(first=parts[0].first, last=parts[-1].last, source=source)
        taken = {line.first for line in lines}
        others = [line for line in self.others if line.first not in taken]
        return self._replace(passage=passage, cut=cut, others=others)

    def doubted(self, cause: str, remedy: str) -> Self:
        return self._replace(fault=self.fault or self.passage.error(cause, remedy))
