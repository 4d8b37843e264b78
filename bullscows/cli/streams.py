"""Writing to the standard streams, which may be closed, full or unable to spell a name."""

import errno
import os
import sys
from typing import TextIO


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
            _write(sys.stderr, text)
    except BrokenPipeError:
        raise
    except OSError:
        pass


def _write(stream: TextIO, text: str) -> None:
    # Under PYTHONUNBUFFERED a write may take only some bytes, and the text layer drops the rest.
    unwritten = memoryview(text.encode(stream.encoding, "replace"))
    while unwritten:
        if not (written := stream.buffer.write(unwritten)):
            raise BlockingIOError(errno.EAGAIN, os.strerror(errno.EAGAIN))
        unwritten = unwritten[written:]
    stream.flush()
