"""Reading a list of words as people save them."""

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
_HEADINGS = ("word", "words")


class Column(NamedTuple):
    """The lines of a file, folded and bare, without the empty ones."""

    lines: list[str]
    titled: bool
    """Whether only the first line has a capital."""

    @property
    def entries(self) -> list[str]:
        """The lines under the heading, if there is sure to be one."""
        return self.lines[1:] if self.lines and self.lines[0] in _HEADINGS else self.lines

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
    bare = (line.strip(_PADDING) for line in text.lower().splitlines())
    folded = (
        line if line.isascii() else fold(line[:_LONGEST_LINE]).strip(_PADDING) for line in bare
    )
    first, *others = text.lstrip(_PADDING + "\r\n").splitlines() or [""]
    titled = first != first.lower() and "".join(others).islower()
    return Column(list(filter(None, folded)), titled)
