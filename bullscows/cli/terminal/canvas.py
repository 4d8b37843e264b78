"""Turns pictures into the characters that standard output can take."""

import io
import locale
import re
import shutil
import sys

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.text import Text

from bullscows.cli.terminal.streams import wrapped
from bullscows.views.theme import ACCENT, ASCII, FADED

_MARGIN = 1
_PLAIN_WIDTH = 80
_NARROWEST = 20


def picture_width(terminal: bool) -> int:
    if not terminal:
        return _PLAIN_WIDTH
    return max(_NARROWEST, shutil.get_terminal_size().columns - _MARGIN)


def rendered(picture: RenderableType, terminal: bool) -> str:
    """A picture as text. On a terminal it gets a margin and a blank line on each side."""
    margin = _MARGIN if terminal else 0
    text = _text(Padding(picture, (0, 0, 0, margin), expand=False), terminal)
    return f"\n{text}\n" if terminal else text


def rendered_remark(text: str, label: str = "") -> str:
    """A line for a terminal, within the margin of its pictures. rich would break a command."""
    margin = " " * _MARGIN
    lines = wrapped(text, sys.stderr, _MARGIN).replace("\n", f"\n{margin}")
    remark = Text.assemble(margin, (label, FADED), (lines, ACCENT))
    return _text(remark, terminal=True, soft_wrap=True)


def shows_unicode() -> bool:
    encodings = getattr(sys.stdout, "encoding", ""), locale.getencoding()
    return all(it.lower().replace("-", "") == "utf8" for it in encodings)


def _text(picture: RenderableType, terminal: bool, soft_wrap: bool = False) -> str:
    console = _console(terminal)
    with console.capture() as capture:
        console.print(picture, soft_wrap=soft_wrap)
    text = re.sub(r"(?m)(?<! ) +$", "", capture.get())
    return text if shows_unicode() else text.translate(ASCII)


def _console(terminal: bool) -> Console:
    return Console(
        file=io.StringIO(),
        force_terminal=terminal,
        color_system="auto" if terminal else None,
        width=picture_width(terminal) + (_MARGIN if terminal else 0),
        height=1,  # Without a height, rich ignores the width on a dumb terminal.
        markup=False,
        emoji=False,
        highlight=False,
    )
