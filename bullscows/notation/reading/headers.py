"""The header of a table: which column holds what."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple, get_args

from bullscows.notation.grammar.guesses import is_plain_label
from bullscows.notation.grammar.named import ROLES
from bullscows.notation.grammar.tokens import (
    Shape,
    Tokens,
    has,
    has_only,
    tokens_of,
    without,
    words_of,
)
from bullscows.notation.grammar.vocabulary import Word
from bullscows.notation.model import Order

_LONGEST_HEADING = 3  # in words. A longer one is a title.
_ASIDE = re.compile(r"\([^()]*\)|\s#\s.*")


class Column(Enum):
    GUESS = auto()
    GUESS_OR_TURN = auto()
    TURN = auto()
    SCORE = auto()
    BULLS = auto()
    COWS = auto()
    TOTAL = auto()
    PLAYER = auto()
    OTHER = auto()
    BLANK = auto()


# A heading with words of several classes goes by the first.
_COLUMN_BY_HEADING = {
    Word.SCORE_HEADING: Column.SCORE,
    Word.TURN_HEADING: Column.TURN,
    Word.GUESS_HEADING: Column.GUESS,
    Word.GUESS_OR_TURN_HEADING: Column.GUESS_OR_TURN,
    Word.PLAYER_HEADING: Column.PLAYER,
}


class Header(NamedTuple):
    delimiter: str
    columns: list[Column]
    order: Order | None
    """The two counts that it names, if it does."""
    is_comment: bool

    def places(self, *kinds: Column) -> list[int]:
        return [place for place, column in enumerate(self.columns) if column in kinds]

    @property
    def places_of_score(self) -> list[int]:
        """The columns of the two counts, or else that of the whole score."""
        counts = [Column[count.upper()] for count in self.order.split("-")] if self.order else []
        return self.places(*counts) or self.places(Column.SCORE)


def header_of(cells: Sequence[str], delimiter: str, is_comment: bool) -> Header | None:
    """The header that these cells are, if they name the guesses and their scores."""
    headings = list(map(_heading, cells))
    counts = _counts_named(headings)
    columns = list(map(_column, headings, counts))
    order = _order_of([count for some in counts for count in some])
    names_guesses = Column.GUESS in columns or Column.GUESS_OR_TURN in columns
    # A comment matters only by its order, and `# good guess, bad result` has none.
    is_vague = any(has(heading, Word.VAGUE_HEADING) for heading in headings)
    names_scores = order or (Column.SCORE in columns and not (is_comment or is_vague))
    if not (names_guesses and names_scores) or (delimiter == " " and _is_sentence(cells)):
        return None
    return Header(delimiter, columns, order, is_comment)


def _is_sentence(cells: Sequence[str]) -> bool:
    """Whether words are like `Guess the cows and bulls` or `Your guess: clue`, and no headings."""
    return has(tokens_of(" ".join(cells)), "the", "is", ":", Word.AND, Shape.NUMBER)


def _heading(cell: str) -> Tokens:
    """`Bulls (right place)` without its aside. The brackets of `Score (cows/bulls)` are none."""
    whole = tokens_of(cell)
    short = tokens_of(_ASIDE.sub("", cell))
    names = {token.word for token in whole if token.is_a(Word.LONG_NAME)}
    return whole if len(names) > 1 or not short else short


def _counts_named(headings: list[Tokens]) -> list[list[str]]:
    """The counts that each heading names, in a spelling in which they are two or more."""
    names = list(map(_names_in, headings))
    for spelling in ROLES:
        roles = spelling | {"total": "total"}
        used = {roles.get(name) for some in names for name in some}
        if len(used) > 1 and None not in used:
            return [[roles[name] for name in some] for some in names]
    return [[] for _ in headings]


def _names_in(heading: Tokens) -> list[str]:
    words = without(words_of(heading), Word.AND)
    if len(words) > _LONGEST_HEADING or has(words, Shape.NUMBER):
        return []
    if has_only(words, Word.NAME):
        return [word.word for word in words]
    # The letter of `player a` is no name, and the total of `total cows` is no count.
    names = [word.word for word in words if word.is_a(Word.LONG_NAME)]
    return names or [word.word for word in words if word.is_a("total")]


def _order_of(counts: list[str]) -> Order | None:
    """The order of two counts. Beside the bulls and the cows, a total is not needed."""
    named = list(dict.fromkeys(counts))
    if "cows" in named and "total" in named:
        named.remove("total")
    return next((order for order in get_args(Order) if order == "-".join(named)), None)


def _column(heading: Tokens, counts: list[str]) -> Column:
    if not heading:
        return Column.BLANK
    if counts:
        return Column.SCORE if len(set(counts)) > 1 else Column[counts[0].upper()]
    unknown = without(heading, *_COLUMN_BY_HEADING)
    if has(unknown, Shape.NUMBER) or not is_plain_label(unknown):
        return Column.OTHER
    kinds = (column for names, column in _COLUMN_BY_HEADING.items() if has(heading, names))
    return next(kinds, Column.OTHER)
