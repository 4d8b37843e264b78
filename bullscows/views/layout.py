"""Blocks of styled text, stacked or side by side.

Pictures are plain `Text`, not tables: a narrow table cuts codes short, and `Text` never reads a
player's name as markup.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import zip_longest
from typing import Literal

from rich.console import Console
from rich.text import Text

from bullscows.views.theme import FADED

_NARROWEST_WRAP = 12


def stacked(blocks: Iterable[Text], gap: int = 0) -> Text:
    return Text("\n" * (gap + 1)).join(blocks)


def width_of(block: Text) -> int:
    return max(line.cell_len for line in _lines(block))


def padded(text: Text, width: int, align: Literal["left", "center", "right"] = "left") -> Text:
    """One line made at least this wide. The padding takes none of its style."""
    spare = max(0, width - text.cell_len)
    before = {"left": 0, "center": spare // 2, "right": spare}[align]
    return Text.assemble(" " * before, text, " " * (spare - before))


def beside(left: Text, right: Text, gap: int) -> Text:
    width = width_of(left) + gap
    pairs = zip_longest(_lines(left), _lines(right), fillvalue=Text())
    return stacked(padded(first, width) + second for first, second in pairs)


def flowed(left: Text, right: Text, width: int, gap: int) -> Text:
    """Two blocks side by side if they fit, else one above the other."""
    if width_of(left) + gap + width_of(right) <= width:
        return beside(left, right, gap)
    return stacked([left, right], gap=1)


def labelled(rows: Iterable[tuple[str, str | Text]]) -> Text:
    """Faded labels with their values, in two columns."""
    labels, values = zip(*rows, strict=True)
    column = stacked(Text(label, FADED) for label in labels)
    return beside(column, stacked(map(Text.assemble, values)), gap=2)


def hanging(label: str, text: Text, width: int) -> Text:
    """Text wrapped to a width after its label. Later lines are indented past the label."""
    lines = text.wrap(Console(), max(_NARROWEST_WRAP, width - len(label)))
    return beside(Text(label, FADED), stacked(lines), gap=0)


def table(columns: Mapping[str, Sequence[Text]], right: Collection[str] = ()) -> Text:
    """Columns of one-line cells under their headings. Those in `right` are set flush right."""
    filled = []
    for heading, cells in columns.items():
        cells = [Text(heading, FADED), *cells]
        width = max(cell.cell_len for cell in cells)
        filled.append(
            [padded(cell, width, "right" if heading in right else "left") for cell in cells]
        )
    return stacked(Text("  ").join(row) for row in zip(*filled, strict=True))


def _lines(block: Text) -> list[Text]:
    return list(block.split(allow_blank=True))
