"""Tables. `csv` splits the raw text, and each row becomes a plain line: `guess: score`."""

import csv
import re
from collections.abc import Sequence
from itertools import takewhile

from bullscows.notation.grammar.text import LONGEST_LINE, normalised, without_comment
from bullscows.notation.grammar.tokens import has, tokens_of
from bullscows.notation.grammar.vocabulary import Word
from bullscows.notation.model import Order
from bullscows.notation.reading.headers import Column, Header, header_of
from bullscows.notation.reading.passages import Passage

_DELIMITERS = "\t|│;,， "
_MOST_HEADER_LINES, _MOST_HEADINGS = 10, 30
_COMMENT_MARK = re.compile(r"\s*#+\s*(?=\w)")
# What a spreadsheet makes of 1 and of 4567.
_WHOLE_DECIMAL = re.compile(r"(\d+)[.,]00?")
_THOUSANDS = re.compile(r"\d{1,3}([,. ]\d{3})+")


def _record_at(texts: Sequence[str], start: int, delimiter: str) -> tuple[list[str], int]:
    """The cells that start at a line, and how many lines they take: a cell may hold breaks."""
    if delimiter not in "\t;,":  # Nobody quotes in a table that is typed.
        return texts[start].split(delimiter.strip() or None), 1
    lines = (texts[at] + "\n" for at in range(start, len(texts)))
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    return [" ".join(cell.split()) for cell in next(reader)], reader.line_num


def header_at(texts: Sequence[str], start: int) -> tuple[Header, int] | None:
    """The header that starts at a line, if one does, and how many lines it takes."""
    first, *below = (text[:LONGEST_LINE] for text in texts[start : start + _MOST_HEADER_LINES])
    names_guesses = has(tokens_of(first), Word.GUESS_HEADING, Word.GUESS_OR_TURN_HEADING)
    if not names_guesses and '"' not in first:
        return None
    mark = _COMMENT_MARK.match(first)
    lines = [first[mark.end() :] if mark else first, *below]
    for delimiter in _DELIMITERS:
        try:
            cells, height = _record_at(lines, 0, delimiter)
        except csv.Error:
            continue
        is_cells = 1 < sum(map(bool, cells)) <= _MOST_HEADINGS
        if is_cells and (header := header_of(cells, delimiter, is_comment=bool(mark))):
            return header, height
    return None


def row_at(texts: Sequence[str], start: int, header: Header, order: Order | None) -> Passage | None:
    """The row that starts at a line, unless that is a plain line under the header."""
    try:
        cells, height = _record_at(texts, start, header.delimiter)
    except csv.Error:
        line = Passage.of("line", start + 1, texts[start], order)
        raise line.error("its quotes do not pair up", "close each quoted cell") from None
    # Spaces also stand inside guesses and scores, and a comment may only give the order.
    must_fit = header.delimiter == " " or header.is_comment
    if len(cells) < 2 or (must_fit and len(cells) != len(header.columns)):
        return None
    source = " ".join(texts[start : start + height])
    return _as_line(header, cells, Passage("line", start + 1, start + height, source, (), order))


def _as_line(header: Header, cells: Sequence[str], row: Passage) -> Passage:
    """A row with only its guess and its score, or with no tokens if it has neither."""
    cells = [normalised(cell).strip() for cell in cells] + [""] * len(header.columns)
    # A column that is headed like the guesses may count the turns, in fewer characters.
    places = header.places(Column.GUESS) + header.places(Column.GUESS_OR_TURN)
    guess = max((_guess(_spread(header, cells, at)) for at in places), key=len)
    scores = [_spread(header, cells, at) for at in header.places_of_score]
    if not any(map(str.isalnum, guess + "".join(scores))):
        return row
    if len(scores) > 1 and any(scores):
        scores = list(map(_count, scores))
    player = " ".join(cells[at] for at in header.places(Column.PLAYER))
    tokens = tokens_of(f"{guess}: {' '.join(scores)}")
    return row._replace(tokens=tokens, is_whole=True, player=player.lower())


def _spread(header: Header, cells: Sequence[str], place: int) -> str:
    """A cell with those after it that have no heading: a guess may have a cell for each symbol."""
    later = range(place + 1, len(cells))
    headed = {at for at, column in enumerate(header.columns) if column is not Column.BLANK}
    places = [place, *takewhile(lambda at: at not in headed, later)]
    return without_comment(" ".join(cells[at] for at in places)).strip()


def _guess(cell: str) -> str:
    if _THOUSANDS.fullmatch(cell):
        return re.sub(r"\D", "", cell)
    return whole[1] if (whole := _WHOLE_DECIMAL.fullmatch(cell)) and len(whole[1]) > 1 else cell


def _count(cell: str) -> str:
    """One of two counts. A blank one becomes a doubt, so that the other is no whole score."""
    if whole := _WHOLE_DECIMAL.fullmatch(cell):
        return whole[1]
    return {"": "?", "-": "0", "none": "0"}.get(cell.lower(), cell)
