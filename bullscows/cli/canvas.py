"""Turns pictures into the characters that standard output can take."""

import io
import locale
import os
import re
import shutil
import sys
from pathlib import Path

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.text import Text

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
    if not terminal:
        return _text(picture, terminal)
    return f"\n{_text(picture, terminal)}\n"


def rendered_remark(text: str, label: str = "") -> str:
    """A line for a terminal, within the margin of its pictures."""
    return _text(Text.assemble((label, FADED), (text, ACCENT)), terminal=True)


def _text(picture: RenderableType, terminal: bool) -> str:
    margin = _MARGIN if terminal else 0
    buffer = io.StringIO()
    Console(
        file=buffer,
        force_terminal=terminal,
        color_system="auto" if terminal else None,
        width=picture_width(terminal) + margin,
        height=1,  # Without a height, rich ignores the width on a dumb terminal.
        markup=False,
        emoji=False,
        highlight=False,
    ).print(Padding(picture, (0, 0, 0, margin), expand=False))
    text = re.sub(r"(?m)(?<! ) +$", "", buffer.getvalue())
    return text if shows_unicode() else text.translate(ASCII)


def shows_unicode() -> bool:
    # Under LC_ALL=C Python writes UTF-8 all the same, so the stream alone does not tell.
    encodings = getattr(sys.stdout, "encoding", ""), locale.getencoding()
    return all(it.lower().replace("-", "") == "utf8" for it in encodings) and not _was_c_locale()


def _was_c_locale() -> bool:
    """As it starts, Python swaps the C locale for a UTF-8 one, by setting LC_CTYPE (PEP 538)."""
    if not (ctype := os.environb.get(b"LC_CTYPE")) or os.environ.get("LC_ALL"):
        return False
    try:
        return b"LC_CTYPE=" + ctype not in Path("/proc/self/environ").read_bytes().split(b"\0")
    except OSError:  # Only Linux shows the environment as it was at first.
        return os.environ.get("LANG") in ("C", "POSIX")
