"""The header of a table: which column holds what."""

from enum import Enum, auto
from typing import NamedTuple, get_args

from bullscows.notation.model import Order, Passage
from bullscows.notation.named import ROLES
from bullscows.notation.phrases import Phrases
from bullscows.notation.tokens import (
    Shape,
    Tokens,
    has,
    has_only,
    spelled,
    tokens_of,
    without,
    words_of,
)
from bullscows.notation.vocabulary import Word

SPACES = ("  ", " ")
_DELIMITERS = ("\t", "|", ";", ",", *SPACES)
# More words than this in a heading, or unknown words among spaced headings, make it a title.
_SPARE_WORDS = 2
_COUNT_NAMES = (Word.NAME, "total")
_SIGNS_AS_HEADINGS = Phrases(
    "+ [QUOTE] [CELL_BORDER|/] [QUOTE] -", "- [QUOTE] [CELL_BORDER|/] [QUOTE] +"
)
_NAME_OF_SIGN = {"+": "bulls", "-": "cows"}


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
_COLUMN_BY_COUNT = {"bulls": Column.BULLS, "cows": Column.COWS, "total": Column.TOTAL}


class Header(NamedTuple):
    line: Passage
    delimiter: str
    columns: list[Column]
    order: Order | None
    """The two counts that it names, if it does."""

    def places(self, *kinds: Column) -> list[int]:
        return [place for place, column in enumerate(self.columns) if column in kinds]

    @property
    def places_of_counts(self) -> list[int]:
        counts = self.order.split("-") if self.order else []
        return self.places(*(_COLUMN_BY_COUNT[count] for count in counts))


def read_header(line: Passage) -> Header | None:
    """The header that a line is, if it names the guesses and their scores."""
    if not has(line.tokens, Word.GUESS_HEADING, Word.GUESS_OR_TURN_HEADING):
        return None
    if not has(line.tokens, Word.SCORE_HEADING, Word.NAME, "+") or _is_prompt(line.tokens):
        return None
    text = spelled(_without_asides(_with_signs_named(line.tokens)))
    headers = (_split_header(line, text, it) for it in _DELIMITERS if it in text)
    return next(filter(None, headers), None)


def cells_of(text: str, delimiter: str) -> list[str]:
    if delimiter in SPACES:
        cells = text.expandtabs(1) if delimiter == " " else text
        return [cell.strip() for cell in cells.split(delimiter) if cell.strip()] or [""]
    import csv  # Only tables need it, and every hint would pay to load it.

    text = text.strip().removeprefix("|") if delimiter == "|" else text
    row = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
    return [cell.strip() for cell in row]


def _is_prompt(tokens: Tokens) -> bool:
    """Whether a line is a prompt and a word, like `Your guess: clue`."""
    match tokens:
        case [*prompt, mark, word] if mark.is_a(":", ">") and word.is_a(Shape.WORD):
            return not has(prompt, Shape.MARK)
    return False


def _with_signs_named(tokens: Tokens) -> Tokens:
    """`guess,+,-` as `guess,bulls,cows`."""
    named = list(tokens)
    for span in _SIGNS_AS_HEADINGS.spans_in(tokens):
        if len(span) > 2 or tokens[span[-1]].spaces:
            for at in (span[0], span[-1]):
                sign = tokens[at]
                named[at] = tokens_of(" " * max(sign.spaces, 1) + _NAME_OF_SIGN[sign.text])[0]
    return tuple(named)


def _without_asides(tokens: Tokens) -> Tokens:
    """`(cows, bulls)` gives an order, but `(right place)` is only an aside, and is dropped."""
    kept = []
    opening = None
    for token in tokens:
        kept.append(token)
        if token.text == "(":
            opening = len(kept) - 1 if token.spaces else None
        elif token.text == ")" and opening is not None:
            if _is_aside(tuple(kept[opening:])):
                del kept[opening:]
            opening = None
    return tuple(kept)


def _is_aside(brackets: Tokens) -> bool:
    words = without(words_of(brackets), Word.AND)
    gives_order = len({word.word for word in words}) > 1 and has_only(words, *_COUNT_NAMES)
    return not gives_order and not has(words, Shape.NUMBER)


def _split_header(line: Passage, text: str, delimiter: str) -> Header | None:
    """The header that the text makes with this delimiter, if it makes one."""
    headings = [tokens_of(cell) for cell in cells_of(text, delimiter)]
    if delimiter in SPACES:  # The dash of `guess - result` heads no column.
        headings = [it for it in headings if not has_only(it, Shape.MARK, "●", "○") or has(it, "#")]
    counts = _counts_named(headings)
    columns = list(map(_column, headings, counts))
    if Column.GUESS not in columns and Column.GUESS_OR_TURN not in columns:
        return None
    is_title = columns.count(Column.OTHER) > _SPARE_WORDS or has(
        line.tokens, Word.AND, Shape.NUMBER
    )
    if delimiter == " " and is_title:
        return None
    order = _order_of([count for some in counts for count in some])
    if Column.SCORE in columns or (order and Column.BULLS in columns):
        return Header(line, delimiter, columns, order)
    return None


def _order_of(counts: list[str]) -> Order | None:
    """The order of two counts. Beside the bulls and the cows, a total is not needed."""
    named = list(dict.fromkeys(counts))
    if "cows" in named and "total" in named:
        named.remove("total")
    return next((order for order in get_args(Order) if order == "-".join(named)), None)


def _counts_named(headings: list[Tokens]) -> list[list[str]]:
    """The counts that each heading names, in a spelling in which they are two or more."""
    names = [_names_in(heading) for heading in headings]
    for spelling in ROLES:
        roles = spelling | {"total": "total"}
        used = {roles.get(name) for some in names for name in some}
        if len(used) > 1 and None not in used:
            return [[roles[name] for name in some] for some in names]
    return [[] for _ in headings]


def _names_in(heading: Tokens) -> list[str]:
    """The names of counts in a heading that is not a title."""
    words = [word for word in words_of(heading) if not word.is_a(Word.AND)]
    names = [word.word for word in words if word.is_a(*_COUNT_NAMES)]
    if len(names) == 2 and heading[0].text == "total" and heading[1].is_a(Shape.WORD):
        names = names[1:]  # `total cows`
    is_letter = len(words) > 1 and len(names) == 1 and len(names[0]) == 1 and names[0].isascii()
    is_title = len(words) - len(names) > _SPARE_WORDS or has(words, Shape.NUMBER)
    return [] if is_letter or is_title else names  # The letter of `player a` is no name.


def _column(heading: Tokens, counts: list[str]) -> Column:
    words = {word.word for word in words_of(heading)}
    if counts and not has(heading, Word.GUESS_HEADING):
        return Column.SCORE if len(set(counts)) > 1 else _COLUMN_BY_COUNT[counts[0]]
    if not heading:
        return Column.BLANK
    if not words and has(heading, "#"):
        return Column.TURN
    if counts or len(words) > _SPARE_WORDS:
        return Column.OTHER
    kinds = (column for names, column in _COLUMN_BY_HEADING.items() if has(heading, names))
    return next(kinds, Column.OTHER)
