"""The grid of marks, and the pad of symbols that it strikes out."""

from collections.abc import Collection
from typing import NamedTuple

from rich.text import Text

from bullscows.core.rules import Rules
from bullscows.game.notes import Mark, Marks
from bullscows.views.layout import padded, stacked
from bullscows.views.theme import BAD, CROSS, DOT, FADED, GOOD, RING, STRONG, STRUCK

CELLS: dict[Mark | None, tuple[str, str]] = {
    None: (DOT, FADED),
    "out": (CROSS, BAD),
    "in": (RING, GOOD),
}
"""The glyph and the style of each kind of cell."""

_LABEL_WIDTH = len("Place 10")
_WIDEST_CELL = 4


class Cell(NamedTuple):
    row: int
    symbol: str


def row_labels(rules: Rules) -> list[str]:
    return ["In code", *(f"Place {place}" for place in range(1, rules.length + 1))]


def bands(rules: Rules, width: int) -> list[str]:
    """The symbols of each band of a grid: one band, unless they are too many for the width."""
    return even_runs(rules.symbols, (width - _LABEL_WIDTH) // 2)


def grid(rules: Rules, marks: Marks, width: int, cursor: Cell | None = None) -> Text:
    """A row for the code and one for each place. Each cell has its `cell` as metadata for clicks.

    A grid with a cursor spreads over the width, to make its cells easier to hit.
    """
    runs = bands(rules, width)
    pitch = max(2, min(_WIDEST_CELL, (width - _LABEL_WIDTH) // len(runs[0]))) if cursor else 2

    def cell(glyph: str, style: str) -> Text:
        return padded(Text(glyph.center(3 if pitch > 2 else 1), style), pitch, "right")

    def band(symbols: str) -> Text:
        lines = [Text().join([Text(" " * _LABEL_WIDTH), *(cell(s, STRONG) for s in symbols)])]
        for row, label in enumerate(row_labels(rules)):
            lines.append(Text.assemble((label.ljust(_LABEL_WIDTH), FADED)))
            for symbol in symbols:
                glyph, style = CELLS[marks.rows[row].get(symbol)]
                face = cell(glyph, f"{style} not dim reverse" if (row, symbol) == cursor else style)
                face.apply_meta({"cell": (row, symbol)})
                lines[-1].append(face)
        return stacked(lines)

    return stacked(map(band, runs), gap=1)


def pad(
    rules: Rules, marks: Marks, width: int, faded: Collection[str] = (), boxed: bool = False
) -> Text:
    """A key for each symbol, with its `symbol` as metadata for clicks. A boxed key is 3 lines."""

    def key(symbol: str) -> Text:
        mark = marks.symbols.get(symbol)
        if mark == "out":
            # Dashes strike it through even where styles are off.
            face = Text.assemble((f"-{symbol}-", STRUCK))
        else:
            left, right = "  " if boxed else "[]"
            style = FADED if symbol in faded else GOOD if mark else STRONG
            face = Text.assemble((left, FADED), (symbol, style), (right, FADED))
        if boxed:
            face = Text.assemble(("╭───╮\n│", FADED), face, ("│\n╰───╯", FADED))
        face.apply_meta({"symbol": symbol})
        return face

    def row(symbols: str) -> Text:
        lines = zip(*(key(symbol).split() for symbol in symbols), strict=True)
        return stacked(map(Text(" ").join, lines))

    return stacked(map(row, even_runs(rules.symbols, (width + 1) // (6 if boxed else 4))))


def even_runs(symbols: str, most: int) -> list[str]:
    """The fewest runs of at most this many symbols, as near one length as they can be."""
    runs = -(-len(symbols) // max(1, most))
    size = -(-len(symbols) // runs)
    return [symbols[start : start + size] for start in range(0, len(symbols), size)]
