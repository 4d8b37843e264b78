"""The grid of marks, and the pad of symbols that it strikes out."""

from collections.abc import Collection
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text

from bullscows.core.rules import Rules
from bullscows.core.text import fold
from bullscows.game.margin import Mark, Marks
from bullscows.views.layout import padded, stacked
from bullscows.views.pegs import keys, peg_style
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

    A grid with a cursor spreads over the width, to make its cells easier to hit. Colours head
    their columns by name if there is room, and else by key.
    """
    runs = bands(rules, width)
    pitch = max(2, min(_WIDEST_CELL, (width - _LABEL_WIDTH) // len(runs[0]))) if cursor else 2
    size = 3 if pitch > 2 else 1
    headings = {symbol: keys(rules)[symbol].center(size) for symbol in rules.symbols}
    if (names := rules.palette.names) and _LABEL_WIDTH + cell_len(" ".join(names)) < width:
        headings = dict(zip(rules.symbols, names, strict=True))
        size, pitch = 1, 2

    def cell(symbol: str, text: str, style: str) -> Text:
        column = padded(Text(text, style), cell_len(headings[symbol]), "center")
        return Text(" " * (pitch - size)) + column

    def band(symbols: str) -> Text:
        tops = (cell(symbol, headings[symbol], peg_style(rules, symbol)) for symbol in symbols)
        lines = [Text.assemble(" " * _LABEL_WIDTH, *tops)]
        for row, label in enumerate(row_labels(rules)):
            lines.append(Text.assemble((label.ljust(_LABEL_WIDTH), FADED)))
            for symbol in symbols:
                glyph, style = CELLS[marks.rows[row].get(symbol)]
                if (row, symbol) == cursor:
                    style += " not dim reverse"
                face = cell(symbol, glyph.center(size), style)
                face.apply_meta({"cell": (row, symbol)})
                lines[-1].append(face)
        return stacked(lines)

    return stacked(map(band, runs), gap=1)


def pad(
    rules: Rules,
    marks: Marks,
    width: int,
    faded: Collection[str] = (),
    boxed: bool = False,
    keyed: bool = False,
) -> Text:
    """A key for each symbol, with its `symbol` as metadata for clicks. A boxed key is 3 lines.

    Where one character types a colour, the pad is `keyed`, and shows which.
    """
    around = 4 if boxed else 2
    labels = {symbol: _key_label(rules, symbol, width - around, keyed) for symbol in rules.symbols}

    def key(symbol: str) -> Text:
        mark, label = marks.symbols.get(symbol), labels[symbol]
        if mark == "out":
            # Dashes strike it through even where styles are off.
            face = Text.assemble((f"-{label}-", STRUCK))
        else:
            left, right = "  " if boxed else "[]"
            style = FADED if symbol in faded else GOOD if mark else STRONG
            initial = FADED if symbol in faded else peg_style(rules, symbol, style)
            typed = 1 if keyed else len(label)
            face = Text.assemble(
                (left, FADED), (label[:typed], initial), (label[typed:], style), (right, FADED)
            )
        if boxed:
            rule = "─" * face.cell_len
            face = Text.assemble((f"╭{rule}╮\n│", FADED), face, (f"│\n╰{rule}╯", FADED))
        face.apply_meta({"symbol": symbol})
        return face

    def row(symbols: str) -> Text:
        lines = zip(*(key(symbol).split() for symbol in symbols), strict=True)
        return stacked(map(Text(" ").join, lines))

    def fits(symbols: str) -> bool:
        needed = sum(cell_len(labels[symbol]) + around + 1 for symbol in symbols) - 1
        return needed <= width or len(symbols) == 1

    layouts = (even_runs(rules.symbols, most) for most in range(len(rules.symbols), 0, -1))
    return stacked(map(row, next(runs for runs in layouts if all(map(fits, runs)))))


def _key_label(rules: Rules, symbol: str, width: int, keyed: bool) -> str:
    """The character to type, and after it the name of a colour that has another initial."""
    key, name = keys(rules)[symbol], rules.spell(symbol)
    label = Text(name if fold(name[0]) == key or not keyed else f"{key} {name}")
    label.truncate(max(1, width), overflow="ellipsis")
    return label.plain


def even_runs(symbols: str, most: int) -> list[str]:
    """The fewest runs of at most this many symbols, as near one length as they can be."""
    runs = -(-len(symbols) // max(1, most))
    size = -(-len(symbols) // runs)
    return [symbols[start : start + size] for start in range(0, len(symbols), size)]
