"""`bullscows play`"""

import os
import sys
from importlib.util import find_spec
from typing import Annotated

from typer import Exit, Option

from bullscows.actions.boards import board_of
from bullscows.cli.examples import Example
from bullscows.cli.flags import options
from bullscows.cli.output import Output
from bullscows.cli.presenters.formats import game_json
from bullscows.cli.starting.games import resuming_command
from bullscows.cli.terminal.streams import is_terminal
from bullscows.core.errors import InputError
from bullscows.gamefile import GameFile

EXAMPLES = (
    Example("Play with the keyboard or the mouse", "bullscows play"),
    Example("Play by rules of your own", "bullscows new --colors 7 --no-repeats && bullscows play"),
)


def play(
    file: options.File = None,
    json: Annotated[bool, Option("--json", help="On quitting, print the game as JSON.")] = False,
    plain: Annotated[bool, Option("--plain", help="Draw without colour.")] = False,
) -> None:
    """Play in full screen, solo or against the computer.

    Type a guess or click the pad, and press Enter. The arrows and Space mark the grid, PgUp and
    PgDn scroll the notepad, ? gives a hint and ! the best guess. Esc opens the menu, which leads to
    other kinds of game, past games, reviews and retries.

    Once a game has begun, each guess, mark and half-typed guess is saved, so you can leave at any
    moment, or move from another shell. It needs a terminal, and the 'play' extra.
    """
    if missing := _missing():
        raise InputError("\n".join(missing))
    game_file = GameFile(file)
    game_file.check_saving()

    # Under the kitty protocol Shift alone is a key, and Ctrl-C is lost on a layout with no C.
    # Textual reads this as it is imported.
    os.environ["TEXTUAL_DISABLE_KITTY_KEY"] = "1"
    from bullscows.cli.terminal.canvas import shows_unicode
    from bullscows.play.app import PlayApp

    # Textual drops the colour if NO_COLOR is set at all, where the convention asks for a value.
    if os.environ.pop("NO_COLOR", "") or plain:
        os.environ["NO_COLOR"] = "1"
    app = PlayApp(game_file, resuming_command, shows_unicode())
    app.run()
    if app.return_code:
        raise Exit(app.return_code)
    if json:
        state = game_file.read()
        Output(json=True).json_line(state.game and game_json(board_of(state)))


def _missing() -> list[str]:
    missing = []
    # Textual reads standard input, measures standard output and draws on standard error.
    streams = sys.stdin, sys.stdout, sys.stderr
    if not all(map(is_terminal, streams)) or os.environ.get("TERM") == "dumb":
        missing.append("play needs a full terminal, with nothing redirected; or use 'guess'.")
    if find_spec("textual") is None:
        missing.append("play needs the 'play' extra; install bullscows again, as '.[play]'.")
    return missing
