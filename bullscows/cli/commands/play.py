"""`bullscows play`"""

import os
import sys
from importlib.util import find_spec

from typer import Exit

from bullscows.cli import options
from bullscows.cli.examples import Example
from bullscows.cli.streams import is_terminal
from bullscows.errors import InputError
from bullscows.gamefile import GameFile

EXAMPLES = (
    Example("Play with the keyboard or the mouse", "bullscows play", full_screen=True),
    Example(
        "Play by rules of your own",
        "bullscows new --symbols rgbyop --repeats && bullscows play",
        full_screen=True,
    ),
)


def play(file: options.File = None) -> None:
    """Play in full screen, solo or against the computer.

    Type a guess or click the pad, and press Enter. The arrows and Space mark the grid, PgUp and
    PgDn scroll the notepad, ? gives a hint, and Esc opens the menu.

    Every key is saved in the game file, so you can leave at any moment, or move from another
    shell. It needs a terminal, and the 'play' extra.
    """
    if missing := _missing():
        raise InputError("\n".join(missing))
    game_file = GameFile(file)
    game_file.check_saving()

    from bullscows.cli.canvas import shows_unicode
    from bullscows.play.app import PlayApp
    from bullscows.play.session import Session

    app = PlayApp(Session(game_file), shows_unicode())
    app.run()
    raise Exit(app.return_code or 0)


def _missing() -> list[str]:
    missing = []
    # Textual reads standard input, measures standard output and draws on standard error.
    streams = sys.stdin, sys.stdout, sys.stderr
    if not all(map(is_terminal, streams)) or os.environ.get("TERM") == "dumb":
        missing.append("play needs a full terminal, with nothing redirected; or use 'guess'.")
    if find_spec("textual") is None:
        missing.append("play needs the 'play' extra; in your clone, run: pip install '.[play]'")
    return missing
