"""Styled lines as an SVG of terminals side by side.

rich's own export fetches a web font. Here each word is pinned to its cell instead, so the columns
line up in whichever monospaced font the reader has.
"""

import re
from collections.abc import Iterator, Sequence
from html import escape

from rich.color import Color
from rich.console import Console
from rich.style import Style
from rich.text import Text

_CELL, _LINE, _BASELINE, _PADDING, _GAP = 9, 20, 15, 16, 10
_FONT = 'font-family="Menlo, Consolas, DejaVu Sans Mono, monospace" font-size="15"'
_PAPER, _INK = "#1b1e24", "#d8dce3"
_ANSI = ("#14161a", "#d1453b", "#7fc66f", "#e8c14f", "#62a3ea", "#c586dc", "#5cc4d0", "#ffffff")


def terminals(panes: Sequence[Sequence[Text]], columns: int, title: str) -> str:
    width = columns * _CELL + 2 * _PADDING
    height = max(map(len, panes)) * _LINE + 2 * _PADDING
    size = f"{len(panes) * (width + _GAP) - _GAP} {height}"
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size}" {_FONT}>',
        f"<title>{escape(title)}</title>",
    ]
    for number, lines in enumerate(panes):
        left = number * (width + _GAP)
        parts.append(f'<rect x="{left}" width="{width}" height="{height}" rx="8" fill="{_PAPER}"/>')
        for row, line in enumerate(lines):
            parts += _line(line, left + _PADDING, _PADDING + row * _LINE)
    return "\n".join([*parts, "</svg>\n"])


def _line(line: Text, x: int, y: int) -> Iterator[str]:
    for segment in line.render(Console()):
        style, width = segment.style or Style(), segment.cell_length * _CELL
        if style.bgcolor:
            box = f'x="{x}" y="{y + 1}" width="{width}" height="{_LINE - 2}"'
            yield f'<rect {box} rx="3" fill="{_colour(style.bgcolor)}"/>'
        for word in re.finditer(r"\S+", segment.text):
            place = f'x="{x + word.start() * _CELL}" y="{y + _BASELINE}"'
            yield f"<text {place} {_look(style)}>{escape(word[0])}</text>"
        x += width


def _look(style: Style) -> str:
    effects = {
        'font-weight="bold"': style.bold,
        'opacity=".55"': style.dim,
        'text-decoration="line-through"': style.strike,
    }
    return " ".join([f'fill="{_colour(style.color)}"', *filter(effects.get, effects)])


def _colour(colour: Color | None) -> str:
    return _INK if colour is None or colour.number is None else _ANSI[colour.number % len(_ANSI)]
