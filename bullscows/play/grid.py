"""The picture of the grid, with a cursor, and cells that can be clicked."""

from functools import cache
from typing import NamedTuple

from rich.text import Text

from bullscows.core.rules import Rules
from bullscows.game.marks import Mark, Marks
from bullscows.play.picture import centred, clickable
from bullscows.views.grid import CELLS, even_runs, row_labels
from bullscows.views.layout import padded, stacked
from bullscows.views.theme import ACCENT, FADED, STRONG

_WIDEST_CELL = 4
_CURRENT = f"{STRONG} {ACCENT}"


class Cell(NamedTuple):
    """A row of the marks, and the index of a symbol."""

    row: int = 0
    column: int = 0

    def moved(self, rules: Rules, down: int, right: int) -> "Cell":
        """Past an edge the cursor comes round again, which halves the longest way."""
        rows, columns = rules.length + 1, len(rules.symbols)
        return Cell((self.row + down) % rows, (self.column + right) % columns)


def full_width(rules: Rules) -> int:
    return _label_width(rules) + _WIDEST_CELL * len(rules.symbols)


def band_height(rules: Rules) -> int:
    return 1 + len(row_labels(rules))


def grid(rules: Rules, marks: Marks, cursor: Cell, width: int, airy: bool = False) -> Text:
    """In bands if the symbols are too many to fit. An airy grid has space between its rows."""
    label_width, bands = _label_width(rules), _bands(rules, width)
    pitch = max(2, min(_WIDEST_CELL, (width - label_width) // len(bands[0])))
    current = rules.symbols[cursor.column]

    def heading(symbol: str) -> Text:
        return _spaced(Text(symbol, _CURRENT if symbol == current else STRONG), pitch)

    def cell(row: int, symbol: str) -> Text:
        here = Cell(row, rules.symbols.index(symbol))
        return _cell(here, marks.rows[row].get(symbol), here == cursor, pitch)

    def band(symbols: str) -> Text:
        lines = [Text(" " * label_width) + Text().join(map(heading, symbols))]
        for row, label in enumerate(row_labels(rules)):
            style = _CURRENT if row == cursor.row and current in symbols else FADED
            cells = (cell(row, symbol) for symbol in symbols)
            lines.append(Text.assemble((label.ljust(label_width), style), *cells))
        return stacked(lines, gap=airy)

    return centred(stacked(map(band, bands), gap=1), width)


def cursor_lines(rules: Rules, cursor: Cell, width: int) -> tuple[int, int]:
    """In a grid that is not airy, the first line of the cursor's band, and the cursor's own."""
    band = cursor.column // len(_bands(rules, width)[0])
    top = band * (band_height(rules) + 1)
    return top, top + 1 + cursor.row


@cache  # There may be 396 of them, and every key draws them all.
def _cell(cell: Cell, mark: Mark | None, current: bool, pitch: int) -> Text:
    glyph, style = CELLS[mark]
    face = Text(glyph, style)
    if current and pitch > 2:
        face = Text.assemble(("[", _CURRENT), face, ("]", _CURRENT))
    elif current:
        face = Text(glyph, f"{style} not dim reverse")
    return clickable(_spaced(face, pitch), f"mark({cell.row}, {cell.column})")


def _bands(rules: Rules, width: int) -> list[str]:
    return even_runs(rules.symbols, (width - _label_width(rules)) // 2)


def _label_width(rules: Rules) -> int:
    return max(map(len, row_labels(rules)))


def _spaced(face: Text, pitch: int) -> Text:
    """A cell of a given width, with its spare column, if any, on the left."""
    return padded(padded(face, 3 if pitch > 2 else 1, "center"), pitch, "right")
