"""Reading the rows under a header."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bullscows.core.errors import quoted
from bullscows.core.rules import Code, Score
from bullscows.notation.headers import Column, Header, cells
from bullscows.notation.lines import (
    MARKED_NUMBER,
    THOUSANDS,
    Entry,
    Reading,
    readings,
    unnumbered_readings,
)
from bullscows.notation.scores import Meaning, meanings
from bullscows.notation.text import FILLER, unquoted


class Line(NamedTuple):
    """A line of a file: its number, the user's own text, and that text normalised."""

    number: int
    source: str
    text: str

    def entry(self, found: Sequence[Reading] = ()) -> Entry:
        return Entry(f"line {self.number}", self.source, list(found))


class _Layout(NamedTuple):
    """Where the parts of an answer stand in the rows of one table."""

    header: Header
    guess: int
    scores: list[int]  # One column, or the bulls' and then the cows'.
    numbered: bool | None  # Whether a row opens with its turn; None if it may or may not.


def table_entries(top: Line, header: Header, rows: Sequence[Line]) -> Iterator[Entry]:
    """The entries of the rows under `header`, which was read from the line `top`."""
    if not rows:
        return
    guess = _guess_column(top, header, [cells(row.text, header.delimiter) for row in rows])
    layout = _Layout(header, guess, _score_columns(top, header), _numbered(header, guess, rows))
    for row in rows:
        found = _spaced_row(row, layout) if header.spaced else _delimited_row(row, layout)
        if not found and header.hashed and not header.cows_first:
            found = readings(row.text, row.number)  # The header may be a mere comment after all.
        yield row.entry([_in_order(reading, header) for reading in found])


def _guess_column(top: Line, header: Header, grid: list[list[str]]) -> int:
    """The column of guesses. One with a like heading may count the turns."""
    places = header.places(Column.GUESS, Column.LOOSE_GUESS)
    places = [
        place
        for place in places
        if not _counts_turns([row[place] for row in grid if place < len(row)])
    ] or places[:1]
    first, *others = [place for place in places if header.columns[place] is Column.GUESS] or places
    if others:
        raise top.entry().refusal("two columns could hold the guesses; keep one, headed 'guess'")
    return first


def _score_columns(top: Line, header: Header) -> list[int]:
    pair = header.places(Column.BULLS) + header.places(Column.COWS)
    places = pair or header.places(Column.SCORE)
    if len(places) != (2 if pair else 1):
        raise top.entry().refusal("several columns could hold the score; keep one player's")
    return places


def _numbered(header: Header, guess: int, rows: Sequence[Line]) -> bool | None:
    has_turns = guess > 0 and header.columns[0] is not Column.OTHER
    if not header.hashed:
        return has_turns
    if not _counts_turns([re.split(r"\W", row.text.lstrip(FILLER))[0] for row in rows]):
        return False
    # A lone row that opens with 1 proves nothing.
    return True if has_turns and len(rows) > 1 else None


def _counts_turns(column: list[str]) -> bool:
    numbers = [cell.strip(FILLER) for cell in column]
    return any(numbers == [str(first + turn) for turn in range(len(numbers))] for first in (0, 1))


def _delimited_row(row: Line, layout: _Layout) -> list[Reading]:
    values = cells(row.text, layout.header.delimiter)
    fits = _fits(values, layout)
    if fits and (found := _by_cells(values, layout)):
        return found
    counts = [values[place] if place < len(values) else "" for place in layout.scores]
    faulty = [count for count in counts if _count(count) is None]
    has_others = fits and Column.OTHER in layout.header.columns
    found = [] if has_others else _as_plain_line(row, layout)
    one_faulty = len(counts) == 2 and len(faulty) == 1 and (fits or not faulty[0])
    unscored = not found and not any(counts) and len(values) > layout.guess
    if one_faulty or (unscored and _guess(values[layout.guess])):
        cause = f"{quoted(faulty[0])} is not a count" if faulty[0] else "a count is blank"
        raise row.entry().refusal(f"{cause}; write a whole number there, with 0 for none")
    return found


def _spaced_row(row: Line, layout: _Layout) -> list[Reading]:
    """Spaces also stand inside guesses, scores and notes, so they prove no end of a cell."""
    header = layout.header
    found = _as_plain_line(row, layout)
    if found and Column.OTHER not in header.columns:
        return found
    values = cells(row.text, header.delimiter)
    if header.hashed and header.columns[0] is Column.TURN and layout.numbered is False:
        values = ["", *values]
    if header.columns[-1] is Column.OTHER:
        values = values[: len(header.columns)]
    return found + _by_cells(values, layout) if _fits(values, layout) else found


def _fits(values: list[str], layout: _Layout) -> bool:
    """Whether a row has the cells that matter, and none for which there is no heading."""
    headless = values[len(layout.header.columns) :]
    return len(values) > max(layout.guess, *layout.scores) and not any(headless)


def _by_cells(values: list[str], layout: _Layout) -> list[Reading]:
    guess = _guess(_guess_cell(values, layout))
    if not guess:
        return []
    if len(layout.scores) == 1:
        return [Reading(guess, m) for m in meanings(" " + unquoted(values[layout.scores[0]]))]
    bulls, cows = (_count(values[place]) for place in layout.scores)
    if bulls is None or cows is None:
        return []
    return [Reading(guess, Meaning(Score(bulls, cows)))]


def _guess_cell(values: list[str], layout: _Layout) -> str:
    """The guess, which may have a cell for each symbol under one merged heading."""
    columns = layout.header.columns
    stop = layout.guess + 1
    while stop < len(columns) and columns[stop] is Column.BLANK:
        stop += 1
    symbols = values[layout.guess : stop]
    return "".join(symbols) if all(len(symbol) <= 1 for symbol in symbols) else symbols[0]


def _as_plain_line(row: Line, layout: _Layout) -> list[Reading]:
    """The readings of a row that keeps to the order of the columns, but not to their cells."""
    if min(layout.scores) != layout.guess + 1:
        return []
    found = readings(row.text, row.number)
    if layout.numbered is not False and (turn := re.match(r"\W*+[0-9]{1,4}\b", row.text)):
        after_turn = unnumbered_readings(row.text[turn.end() :])
        return after_turn if layout.numbered and after_turn else found + after_turn
    return found


def _in_order(reading: Reading, header: Header) -> Reading:
    meaning = reading.meaning
    if not (meaning.bare and header.cows_first):
        return reading
    return reading._replace(meaning=meaning._replace(score=Score(*reversed(meaning.score))))


def _guess(cell: str) -> Code | None:
    """The guess in a cell, which a spreadsheet may have formatted as a number."""
    cell = unquoted(cell).strip(FILLER)
    if decimal := re.fullmatch("([0-9]{2,})[.,]00?", cell):
        return decimal[1]
    if re.fullmatch(rf"[a-z0-9]++|{THOUSANDS}|[a-z0-9](?:[ ,./-]++[a-z0-9])++", cell):
        return re.sub(r"\W", "", cell)
    numbered = re.fullmatch(rf"{MARKED_NUMBER} *+([a-z0-9]++)", cell)
    return numbered[2] if numbered else None


def _count(cell: str) -> int | None:
    count = re.fullmatch("([0-9]{1,2})(?:[.,]00?)?|-+|none", unquoted(cell).strip(FILLER))
    return int(count[1] or 0) if count else None
