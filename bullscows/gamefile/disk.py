"""The lock and the atomic write. This module knows bytes, and nothing of games."""

import errno
import fcntl
import os
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import BinaryIO, NamedTuple

from bullscows.core.limits import MAX_FILE_BYTES

_PRIVATE = 0o600


class Saved(NamedTuple):
    content: bytes
    """All of it, or one byte more than the limit allows."""
    modified: datetime


def exists(path: Path) -> bool:
    """Unlike `Path.exists` from Python 3.14 on, this raises if the path cannot be reached."""
    try:
        path.stat()
    except FileNotFoundError:
        return False
    return True


def read(path: Path) -> Saved:
    """A missing file is empty."""
    try:
        with _opened(path, os.O_RDONLY) as stream:
            return _content(stream)
    except FileNotFoundError:
        return Saved(b"", datetime.now(UTC))


@contextmanager
def locked(path: Path) -> Iterator[tuple[Saved, Callable[[bytes], None]]]:
    """Lock a file, creating it if need be. Gives its content, and a function to write it once.

    The kernel drops the lock when its holder dies, so a kill leaves nothing to clear away.
    """
    while True:
        with _opened(path, os.O_RDWR | os.O_CREAT) as stream:
            fcntl.flock(stream, fcntl.LOCK_EX)
            status = os.fstat(stream.fileno())
            # The holder that we waited for has probably replaced the file, and a lock on the
            # old one keeps nobody out.
            if not _is_at(path, status):
                continue
            # Replacing a link's target keeps the link a link.
            yield _content(stream), partial(_replace, path.resolve(), status)
            return


def _opened(path: Path, flags: int) -> BinaryIO:
    # Without O_NONBLOCK, opening a named pipe would wait for a writer.
    descriptor = os.open(path, flags | os.O_NONBLOCK, _PRIVATE)
    if not stat.S_ISREG(os.fstat(descriptor).st_mode):
        os.close(descriptor)
        raise OSError(errno.EINVAL, "Not a regular file")
    return os.fdopen(descriptor, "rb")


def _content(stream: BinaryIO) -> Saved:
    modified = datetime.fromtimestamp(os.fstat(stream.fileno()).st_mtime, UTC)
    return Saved(stream.read(MAX_FILE_BYTES + 1), modified)


def _is_at(path: Path, status: os.stat_result) -> bool:
    try:
        return os.path.samestat(path.stat(), status)
    except FileNotFoundError:
        return False


def _replace(path: Path, old: os.stat_result, content: bytes) -> None:
    # Only the lock's holder writes here, so one name will do, and kills leave one stray at most.
    scratch = path.with_name(f".{path.name}.saving")
    scratch.unlink(missing_ok=True)
    try:
        with open(scratch, "xb", opener=partial(os.open, mode=_PRIVATE)) as stream:
            stream.write(content)
            stream.flush()
            _copy_permissions(old, stream.fileno())
            _sync(stream.fileno())
        scratch.replace(path)
    except OSError:
        scratch.unlink(missing_ok=True)
        raise
    _sync_folder(path.parent)


def _copy_permissions(old: os.stat_result, descriptor: int) -> None:
    """Give a file the group, the owner and the mode of the old one, each as far as we may."""
    with suppress(OSError):  # Only a member of the group may.
        os.fchown(descriptor, -1, old.st_gid)
    with suppress(OSError):  # Windows drives under WSL have no modes to keep.
        os.fchmod(descriptor, stat.S_IMODE(old.st_mode))
    with suppress(OSError):  # Only root may.
        os.fchown(descriptor, old.st_uid, -1)


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    # On macOS, fsync leaves the data in the drive's own cache, which a power cut wipes.
    if full_sync := getattr(fcntl, "F_FULLFSYNC", None):
        with suppress(OSError):  # Some file systems lack it.
            fcntl.fcntl(descriptor, full_sync)


def _sync_folder(folder: Path) -> None:
    # The new file is in place, so a failure here must not be reported as a failed save.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)
