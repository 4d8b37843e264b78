"""The grid of marks, and the pad of symbols that it strikes out."""

from rich.text import Text

from bullscows.core.rules import Rules
from bullscows.game.marks import Mark, Marks
from bullscows.views.layout import stacked
from bullscows.views.theme import BAD, CROSS, DOT, FADED, GOOD, RING, STRONG, STRUCK

CELLS: dict[Mark | None, tuple[str, str]] = {
    None: (DOT, FADED),
    "out": (CROSS, BAD),
    "in": (RING, GOOD),
}
"""The glyph and the style of each kind of cell."""

_LABEL_WIDTH = len("Place 10")


def row_labels(rules: Rules) -> list[str]:
    return ["In code", *(f"Place {place}" for place in range(1, rules.length + 1))]


def grid(rules: Rules, marks: Marks, width: int) -> Text:
    """A row for the code and one for each place, in bands if the symbols are too many to fit."""
    bands = even_runs(rules.symbols, (width - _LABEL_WIDTH) // 2)
    return stacked((_band(rules, marks, symbols) for symbols in bands), gap=1)


def pad(rules: Rules, marks: Marks, width: int) -> Text:
    """A key for each symbol. Dashes strike one through even where styles are off."""
    return stacked(
        Text(" ").join(_key(symbol, marks.symbols.get(symbol)) for symbol in symbols)
        for symbols in even_runs(rules.symbols, (width + 1) // 4)
    )


def _band(rules: Rules, marks: Marks, symbols: str) -> Text:
    lines = [Text(" " * _LABEL_WIDTH + "".join(f" {symbol}" for symbol in symbols), STRONG)]
    for label, row in zip(row_labels(rules), marks.rows, strict=True):
        cells = Text(" ").join(Text(*CELLS[row.get(symbol)]) for symbol in symbols)
        lines.append(Text.assemble((label.ljust(_LABEL_WIDTH), FADED), " ", cells))
    return stacked(lines)


def _key(symbol: str, mark: Mark | None) -> Text:
    if mark == "out":
        return Text(f"-{symbol}-", STRUCK)
    return Text.assemble(("[", FADED), (symbol, GOOD if mark else STRONG), ("]", FADED))


def even_runs(symbols: str, most: int) -> list[str]:
    """The fewest runs of at most this many symbols, as near one length as they can be."""
    runs = -(-len(symbols) // max(1, most))
    size = -(-len(symbols) // runs)
    return [symbols[start : start + size] for start in range(0, len(symbols), size)]
