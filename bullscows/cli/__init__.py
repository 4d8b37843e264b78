"""The installed commands."""

import gc
import sys
from typing import NoReturn

from bullscows.cli.exits import exit_code


def main() -> NoReturn:
    """`bullscows`"""
    _run(sys.argv[1:])


def versus_main() -> NoReturn:
    """`bulls_and_cows.py`"""
    _run(["versus", *sys.argv[1:]])


def _run(arguments: list[str]) -> NoReturn:
    def command() -> int:
        # Most of a move's time is spent importing, so an interrupt there must be handled too.
        from bullscows.cli.app import invoke

        return invoke(arguments)

    # Imports make many objects and no garbage. Searching them for it, as they load and again
    # at exit, would be a good part of a move's time.
    gc.set_threshold(100_000)
    code = exit_code(command)
    gc.freeze()
    sys.exit(code)
