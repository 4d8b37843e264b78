"""Reading a list of words as people save them."""

import re
from pathlib import Path
from typing import NamedTuple

from bullscows.core.errors import InputError, quoted
from bullscows.core.text import decoded, fold

MAX_WORD_LIST_BYTES = 8 << 20

# What a spreadsheet or an editor leaves around a word. DOS programs close a file with Ctrl-Z, and
# joining files leaves byte order marks in the middle.
_PADDING = " \t\"',;|“”‘’\x1a\u200b\ufeff"
# No word is this long, and the work of folding a line can grow with the square of its length.
_LONGEST_LINE = 100
HEADINGS = ("word", "words")
_NEXT_COLUMN = re.compile(r"[\t,;|]| [0-9]")


class Column(NamedTuple):
    """The first column of a file, folded and bare, without empty lines."""

    lines: list[str]
    titled: bool
    """Whether only the first line has a capital."""
    rows: list[str]
    """The lines with all their columns, of which a saved game holds a digest."""

    @property
    def entries(self) -> list[str]:
        """The lines under the heading, if there is sure to be one."""
        return self.lines[1:] if self.lines and self.lines[0] in HEADINGS else self.lines

    @property
    def dealable(self) -> list[str]:
        """The entries, less one that may be a heading. To a solver it is still a word."""
        return self.lines[1:] if self.titled else self.entries


def read_column(path: Path) -> Column:
    name = f"word list {quoted(str(path), limit=200)}"
    try:
        with path.open("rb") as file:
            data = file.read(MAX_WORD_LIST_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read the {name}: {error.strerror}.") from None
    if len(data) > MAX_WORD_LIST_BYTES:
        raise InputError(
            f"The {name} is over the limit of {MAX_WORD_LIST_BYTES >> 20} MiB.",
            remedy="keep only the words of the length that you play",
        )
    # Older encodings differ from UTF-8 only in letters that no code holds.
    text = decoded(data)
    if "\0" in text or text.startswith(("%PDF", "{\\rtf")):
        raise InputError(f"The {name} is not plain text.", remedy="save it as text or CSV")
    cells = text.lstrip(_PADDING + "\r\n").splitlines() or [""]
    lines = rows = _bare(cells)
    # A stray comma makes no table, and nor do words that are all on one line.
    if sum(1 for _ in filter(_NEXT_COLUMN.search, cells)) > max(1, len(rows) / 2):
        cells = [_NEXT_COLUMN.split(row.lstrip(_PADDING))[0] for row in cells]
        lines = _bare(cells)
    first, *others = cells
    return Column(lines, first != first.lower() and "".join(others).islower(), rows)


def _bare(lines: list[str]) -> list[str]:
    bare = (line.lower().strip(_PADDING) for line in lines)
    folded = (
        line if line.isascii() else fold(line[:_LONGEST_LINE]).strip(_PADDING) for line in bare
    )
    return list(filter(None, folded))
