"""The installed commands."""

import gc
import sys
from typing import NoReturn

from bullscows.cli.exits import exit_code
from bullscows.core.errors import InputError


def main() -> NoReturn:
    """`bullscows`"""
    _run(sys.argv[1:])


def versus_main() -> NoReturn:
    """`bulls_and_cows.py`"""
    _run(["versus", *sys.argv[1:]])


def _run(arguments: list[str]) -> NoReturn:
    def command() -> int:
        _refuse_unless_unix()
        # Most of a move's time is spent importing, so an interrupt there must be handled too.
        from bullscows.cli.app import invoke

        return invoke(arguments)

    # Imports make many objects and no garbage. Searching them for it, as they load and again
    # at exit, would be a good part of a move's time.
    gc.set_threshold(100_000)
    code = exit_code(command)
    gc.freeze()
    sys.exit(code)


def _refuse_unless_unix() -> None:
    """The commands need Unix's locks, signals and terminals. Only Unix has `fcntl`."""
    try:
        import fcntl  # noqa: F401
    except ImportError:
        raise InputError("This needs a Unix system.", remedy="on Windows, run it in WSL") from None
