"""Tables. A header says which column holds what, and each row becomes a line: `guess: score`."""

import csv
import re
from collections.abc import Sequence
from contextlib import suppress
from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple, get_args

from bullscows.core.style import Order
from bullscows.notation.grammar.guesses import is_plain_label
from bullscows.notation.grammar.scores import ROLES
from bullscows.notation.grammar.tokens import (
    LONGEST_LINE,
    Shape,
    Tokens,
    has,
    has_only,
    normalised,
    tokens_of,
    without,
    without_comment,
    words_of,
)
from bullscows.notation.grammar.vocabulary import Word
from bullscows.notation.reading.passages import Passage

_LONGEST_HEADING = 3  # in words. A longer one is a title.
_ASIDE = re.compile(r"\([^()]*\)|\s#\s.*")

_DELIMITERS = "\t|│;,， "
_MOST_HEADINGS = 30
_COMMENT_MARK = re.compile(r"\s*#+\s*(?=\w)")
# What a spreadsheet makes of 1 and of 4567.
_WHOLE_DECIMAL = re.compile(r"(\d+)[.,]00?")
_THOUSANDS = re.compile(r"\d{1,3}([,. ]\d{3})+")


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


def _header_of(cells: Sequence[str], delimiter: str, is_comment: bool) -> Header | None:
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


def _record_at(texts: Sequence[str], start: int, delimiter: str) -> tuple[list[str], int]:
    """The cells that start at a line, and how many lines they take: a cell may hold breaks."""
    if delimiter not in "\t;,":  # Nobody quotes in a table that is typed.
        return texts[start].split(delimiter.strip() or None), 1
    lines = (texts[at] + "\n" for at in range(start, len(texts)))
    is_open = texts[start].count('"') % 2 == 1
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=is_open)
    cells = [" ".join(cell.split()) for cell in next(reader)]
    width, *later = (text.count(delimiter) for text in texts[start : start + reader.line_num])
    if width and width in later:
        raise csv.Error  # Two ditto marks have made one cell of the rows between them.
    return cells, reader.line_num


def header_in(text: str) -> Header | None:
    """The header that a line is, if it is one."""
    if not has(tokens_of(text), Word.GUESS_HEADING, Word.GUESS_OR_TURN_HEADING):
        return None
    mark = _COMMENT_MARK.match(text)
    line = text[mark.end() if mark else 0 : LONGEST_LINE]
    for delimiter in _DELIMITERS:
        with suppress(csv.Error):
            cells, _ = _record_at([line], 0, delimiter)
            is_cells = 1 < sum(map(bool, cells)) <= _MOST_HEADINGS
            if is_cells and (header := _header_of(cells, delimiter, is_comment=bool(mark))):
                return header
    return None


def row_at(texts: Sequence[str], start: int, header: Header, order: Order | None) -> Passage | None:
    """The row that starts at a line, unless that is a plain line under the header."""
    try:
        cells, height = _record_at(texts, start, header.delimiter)
    except csv.Error:
        line = Passage.of("line", start + 1, texts[start], order)
        raise line.error(
            "its quotes do not pair up", "close each quoted cell, and use no ditto marks"
        ) from None
    # Spaces also stand inside guesses and scores, and a comment may only give the order.
    must_fit = header.delimiter == " " or header.is_comment
    is_title = len(cells) < 2 or not (cells[0].isdigit() or any(cells[1:]))
    if is_title or (must_fit and len(cells) != len(header.columns)):
        return None
    source = " ".join(texts[start : start + height])
    return _as_line(header, cells, Passage("line", start + 1, start + height, source, (), order))


def _as_line(header: Header, cells: Sequence[str], row: Passage) -> Passage:
    """A row with only its guess and its score, or with no tokens if it has neither."""
    cells = [normalised(cell).strip() for cell in cells] + [""] * len(header.columns)
    # A column that is headed like the guesses may count the turns, in fewer characters.
    places = header.places(Column.GUESS) + header.places(Column.GUESS_OR_TURN)
    place = max(places, key=lambda at: len(_spread(header, cells, at)))
    guess = _guess(_spread(header, cells, place))
    scores = [_spread(header, cells, at) for at in header.places_of_score]
    if not any(map(str.isalnum, guess + "".join(scores))):
        return row
    if len(scores) > 1 and any(scores):
        scores = list(map(_count, scores))
    player = " ".join(cells[at] for at in header.places(Column.PLAYER))
    leading = (cells[at] for at in range(place) if at not in header.places_of_score)
    number = tokens_of(" ".join(filter(str.isdecimal, leading)))[-1:]
    tokens = tokens_of(f"{guess}: {' '.join(scores)}")
    return row._replace(tokens=tokens, is_whole=True, player=player.lower(), number=number)


def _spread(header: Header, cells: Sequence[str], place: int) -> str:
    """A cell with those after it that have no heading: a guess may have a cell for each symbol."""
    later = range(place + 1, len(cells))
    headed = {at for at, column in enumerate(header.columns) if column is not Column.BLANK}
    places = [place, *takewhile(lambda at: at not in headed, later)]
    return without_comment(" ".join(cells[at] for at in places)).strip()


def _guess(cell: str) -> str:
    if _THOUSANDS.fullmatch(cell):
        return re.sub(r"\D", "", cell)
    whole = _WHOLE_DECIMAL.fullmatch(cell)
    return whole[1] if whole and len(whole[1]) > 1 else cell


def _count(cell: str) -> str:
    """One of two counts. A blank one becomes a doubt, so that the other is no whole score."""
    if whole := _WHOLE_DECIMAL.fullmatch(cell):
        return whole[1]
    return {"": "?", "-": "0", "none": "0"}.get(cell.lower(), cell)
