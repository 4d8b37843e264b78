"""Writing to the standard streams, which may be closed, full or unable to spell a name."""

import errno
import os
import re
import sys
from typing import TextIO

# What a person may copy: anything in quotes, and a command that ends a line.
_KEPT_WHOLE = r"(?<!\w)'.*?'(?!\w)|(?:^|(?<=: ))bullscows .*"


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


def write_out(text: str) -> None:
    """Write at once, since a program at the other end of a pipe may be waiting to answer."""
    if sys.stdout is None:
        raise OSError(errno.EBADF, "Standard output is closed")
    _write(sys.stdout, text)


def write_err(text: str) -> None:
    """Write if possible. A message that has nowhere to go is no reason to fail a command."""
    try:
        if sys.stderr is not None:
            _write(sys.stderr, wrapped(text, sys.stderr))
    except BrokenPipeError:
        raise
    except OSError:
        pass


def wrapped(text: str, stream: TextIO, margin: int = 0) -> str:
    """The text with long lines broken between words, for a terminal that would break any word."""
    try:
        width = os.get_terminal_size(stream.fileno()).columns - margin
    except OSError:  # A pipe or a file gets the exact lines.
        return text
    return "\n".join(_wrapped_line(line, width) for line in text.split("\n"))


def _wrapped_line(line: str, width: int) -> str:
    # An indented line, as of a picture, is laid out already. A terminal of unknown width has 0.
    if line.startswith(" ") or not 0 < width < len(line):
        return line
    import textwrap

    words = line.rstrip()
    glued = re.sub(_KEPT_WHOLE, lambda whole: whole[0].replace(" ", "\0"), words)
    lines = textwrap.wrap(glued, width, break_long_words=False, break_on_hyphens=False)
    after_a_prompt = line.removeprefix(words)
    return "\n".join(lines).replace("\0", " ") + after_a_prompt


def _write(stream: TextIO, text: str) -> None:
    # Under PYTHONUNBUFFERED a write may take only some bytes, and the text layer drops the rest.
    unwritten = memoryview(text.encode(stream.encoding, "replace"))
    while unwritten:
        if not (written := stream.buffer.write(unwritten)):
            raise BlockingIOError(errno.EAGAIN, os.strerror(errno.EAGAIN))
        unwritten = unwritten[written:]
    stream.flush()
