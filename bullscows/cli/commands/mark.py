"""`bullscows mark`"""

from typing import Annotated

from typer import Argument, Option

from bullscows import actions
from bullscows.cli import options
from bullscows.cli.examples import Example
from bullscows.cli.output import Output
from bullscows.core.errors import InputError
from bullscows.core.rules import read_symbols
from bullscows.game.marks import Stroke
from bullscows.gamefile import GameFile
from bullscows.views.shapes import marks_json
from bullscows.views.words import next_command

EXAMPLES = (
    Example("Cross out four digits", "bullscows new && bullscows mark 4567 --out"),
    Example("Note that 2 stands first", "bullscows new && bullscows mark 2 --place 1 --in"),
    Example("Wipe the grid", "bullscows new && bullscows mark --clear"),
)


def mark(
    symbols: Annotated[
        list[str] | None, Argument(metavar="[SYMBOLS]...", help="The symbols, as in 4567 or 4-7.")
    ] = None,
    place: Annotated[
        int | None,
        Option("--place", "-p", metavar="N", help="Mark this place, counted from 1."),
    ] = None,
    ruled_out: Annotated[bool, Option("--out", help="Mark the symbols as ruled out.")] = False,
    ruled_in: Annotated[bool, Option("--in", help="Mark the symbols as certain.")] = False,
    clear: Annotated[
        bool, Option("--clear", help="Blank the symbols; with none, the place or the whole grid.")
    ] = False,
    file: options.File = None,
    *,
    out: Output,
) -> None:
    """Note which symbols are in or out.

    Only you write in the grid. A mark is about the code as a whole, or with --place about one
    place. Without --out, --in or --clear, a blank symbol becomes out, out becomes in, and in
    becomes blank.
    """
    options.at_most_one({"--out": ruled_out, "--in": ruled_in, "--clear": clear})
    game_file = GameFile(file)
    stroke: Stroke = "out" if ruled_out else "in" if ruled_in else "blank" if clear else "step"
    if chosen := read_symbols(" ".join(symbols or ())):
        state = actions.mark(game_file, chosen, place, stroke)
    elif clear and not symbols:
        state = actions.clear_marks(game_file, place)
    else:
        raise InputError("Name the symbols to mark, as in 'bullscows mark 4567 --out'.")

    game = state.current_game()
    if out.json:
        out.value(marks_json(game.viewer.marks))
    elif out.terminal:
        from bullscows.views.board import board

        out.draw(board(game, state.stats, out.width))
        out.suggest(next_command(game), file)
