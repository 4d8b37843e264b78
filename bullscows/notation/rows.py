"""The rows of a table, read by its header."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from bullscows.core.errors import quoted
from bullscows.core.rules import Code
from bullscows.notation.cuts import cut_up, lone_guess, read_line, readings
from bullscows.notation.guesses import thousands_length
from bullscows.notation.headers import SPACES, Column, Header, cells_of
from bullscows.notation.model import Cut, Given, NotationError, Passage, Reading
from bullscows.notation.phrases import Phrases
from bullscows.notation.settle import counts_turns
from bullscows.notation.tokens import (
    Shape,
    Tokens,
    has,
    has_only,
    skip,
    spelled,
    starts_with,
    tokens_of,
    without,
    without_leading,
    without_trailing,
)
from bullscows.notation.vocabulary import Word

_WHOLE_DECIMAL = Phrases("NUMBER .|, 0|00")


class _Table(NamedTuple):
    """A header, and the places of the columns that make an answer."""

    header: Header
    guess: int
    scores: list[int]
    """Two counts, or one score."""
    given: Given

    @property
    def score_follows_guess(self) -> bool:
        return self.scores[0] == self.guess + 1


def read_rows(header: Header, rows: Sequence[Passage], given: Given) -> list[Passage]:
    """The rows with their readings, or with their faults."""
    if not rows:
        return []
    grid = [cells_of(spelled(row.tokens), header.delimiter) for row in rows]
    header = _without_comment_mark(header, grid)
    given = given._replace(order=header.order or given.order)
    table = _Table(header, _place_of_guess(header, grid), _places_of_score(header), given)
    return [_read_row(row, cells, table) for row, cells in zip(rows, grid, strict=True)]


def _without_comment_mark(header: Header, grid: list[list[str]]) -> Header:
    """The # of `# guess bulls cows` heads no column, unless the rows are numbered."""
    may_be_comment = header.delimiter in SPACES and has(header.line.tokens, "#")
    if not may_be_comment or header.columns[0] is not Column.TURN:
        return header
    is_full = len(grid) > 1 or len(grid[0]) == len(header.columns)
    if is_full and _numbers_rows(0, grid):
        return header
    return header._replace(columns=header.columns[1:])


def _numbers_rows(place: int, grid: list[list[str]]) -> bool:
    return counts_turns([_trimmed(cells[place]) for cells in grid if place < len(cells)])


def _place_of_guess(header: Header, grid: list[list[str]]) -> int:
    places = header.places(Column.GUESS, Column.GUESS_OR_TURN)
    # A column that is headed like the guesses may count the turns.
    places = [place for place in places if not _numbers_rows(place, grid)] or places[:1]
    places = [place for place in places if header.columns[place] is Column.GUESS] or places
    if len(places) > 1:
        raise header.line.error("two columns could hold the guesses", "keep one player's")
    return places[0]


def _places_of_score(header: Header) -> list[int]:
    counts = header.places_of_counts
    places = counts or header.places(Column.SCORE)
    if len(places) != (2 if counts else 1):
        raise header.line.error("several columns could hold the score", "keep one player's")
    return places


def _read_row(row: Passage, cells: list[str], table: _Table) -> Passage:
    """A row by its cells, or as a plain line in the order of the columns."""
    header = table.header
    width = len(header.columns)
    if header.delimiter in SPACES and header.columns[-1] is Column.OTHER:
        cells = cells[:width]  # A note may have spaces in it.
    fits = len(cells) > max(table.guess, *table.scores) and not any(cells[width:])
    cells = cells + [""] * width
    by_cells = _by_cells(cells, table) if fits else []
    as_line = _as_plain_line(row, table)
    has_others = bool(header.places(Column.OTHER, Column.PLAYER))

    if header.delimiter in SPACES:  # Spaces also stand inside guesses and scores.
        if not table.score_follows_guess:
            return row.read_as(by_cells or as_line)
        return row.read_as(by_cells + as_line if has_others else as_line or by_cells)
    # Under a short header, a guess or a score may be spread over cells that have no heading.
    spare = [cells[place] for place in header.places(Column.BLANK) if place > table.scores[-1]]
    if as_line and any(map(str.isalnum, spare)):
        return row.read_as(as_line)
    if fault := _fault(row, cells, table, fits, is_read=bool(as_line)):
        return row._replace(fault=fault)
    return row.read_as(by_cells or ([] if fits and has_others else as_line))


def _by_cells(cells: list[str], table: _Table) -> list[Reading]:
    guess = _guess(cells, table)
    if not guess or _faulty_counts(cells, table):
        return []
    players = [f" player {cells[place]}" for place in table.header.places(Column.PLAYER)]
    # A header has shown what is no guess, as the number of a line would.
    label = tokens_of("".join(["0", *players]))
    score = tokens_of(" " + " ".join(_score_cells(cells, table)))
    return readings([Cut(guess, score, label)], table.given)


def _as_plain_line(row: Passage, table: _Table) -> list[Reading]:
    """The readings of a row as if it had no header, where that cannot change its meaning."""
    header = table.header
    if table.score_follows_guess and table.guess > 0 and header.columns[0] is not Column.OTHER:
        at = skip(row.tokens, 0, Shape.MARK)
        if starts_with(row.tokens[at:], Shape.NUMBER):
            turn, rest = row.tokens[: at + 1], row.tokens[at + 1 :]
            if found := [it for it in read_line(rest, table.given) if not it.label]:
                return [reading._replace(label=turn) for reading in found]
    # A header after # may be a mere comment, unless it changes the order.
    is_comment = starts_with(header.line.tokens, "#") and header.order in (None, "bulls-cows")
    if table.score_follows_guess or is_comment:
        return read_line(row.tokens, table.given, row.first)
    return []


def _fault(
    row: Passage, cells: list[str], table: _Table, fits: bool, is_read: bool
) -> NotationError | None:
    """What is wrong with the counts of a row, if it is a row of this table at all."""
    remedy = "write a whole number there, with 0 for none"
    has_cells = table.header.delimiter in spelled(row.tokens)
    match _faulty_counts(cells, table):
        case [""]:
            return row.error("a count is blank", remedy)
        case ["", ""] if has_cells and not (is_read or table.given.secret):
            return row.error("a count is blank", remedy)
        case [text] if fits:
            return row.error(f"{quoted(text)} is not a count", remedy)
    return None


def _faulty_counts(cells: list[str], table: _Table) -> list[str]:
    counts = _score_cells(cells, table) if len(table.scores) == 2 else []
    return [count for count in counts if not count.isdigit()]


def _score_cells(cells: list[str], table: _Table) -> list[str]:
    texts = [_trimmed(cells[place]) for place in table.scores]
    return [_count(text) for text in texts] if len(texts) == 2 else texts


def _count(cell: str) -> str:
    """A count as a whole number, where a spreadsheet wrote a dash for 0, or 1.0 for 1."""
    tokens = tokens_of(cell)
    if cell == "none" or (tokens and has_only(tokens, "-")):
        return "0"
    return tokens[0].text if _WHOLE_DECIMAL.match_all_of(tokens) else cell


def _guess(cells: list[str], table: _Table) -> Code:
    """The guess in its cell, or with a symbol in each cell up to the next heading."""
    after = table.header.columns[table.guess + 1 :]
    unheaded = len(list(takewhile(lambda column: column is Column.BLANK, after)))
    symbols = cells[table.guess : table.guess + 1 + unheaded]
    is_spread = table.given.palette.names or all(len(symbol) <= 1 for symbol in symbols)
    tokens = tokens_of(_trimmed(" ".join(symbols) if is_spread else symbols[0]))
    if number := _formatted_number(tokens):
        return number
    cut = lone_guess(cut_up(tokens, table.given))
    return cut.guess if cut and cut.turn is None else ""


def _formatted_number(tokens: Tokens) -> Code:
    """The guess that a spreadsheet wrote as `4567.0` or `4,567`, if it did."""
    if _WHOLE_DECIMAL.match_all_of(tokens) and len(tokens[0].text) > 1:
        return tokens[0].text
    if thousands_length(tokens) == len(tokens):
        return "".join(token.text for token in tokens if token.is_a(Shape.NUMBER))
    return ""


def _trimmed(cell: str) -> str:
    """A cell without quotes, and without the punctuation around it."""
    tokens = without_leading(without(tokens_of(cell), Word.QUOTE), Word.PUNCTUATION)
    return spelled(without_trailing(tokens, Word.PUNCTUATION)).strip()
