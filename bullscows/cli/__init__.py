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
        # Imports make no garbage: looking for it, now and at exit, costs a fifth of a move.
        gc.disable()
        from bullscows.cli.app import invoke

        gc.freeze()
        gc.enable()
        return invoke(arguments)

    sys.exit(exit_code(command))
