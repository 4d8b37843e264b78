"""`bullscows undo`"""

from typing import Annotated

from typer import Argument

from bullscows.actions import paper
from bullscows.actions.boards import board_of
from bullscows.cli.examples import Example
from bullscows.cli.output import Output
from bullscows.cli.presenters.formats import game_json
from bullscows.cli.presenters.game import suggest_next
from bullscows.cli.presenters.paper import tell_of
from bullscows.cli.presenters.rounds import draw_rounds

_GAME = "bullscows new --paper 0123:0,2 4576:1,1 1507:0,2"

EXAMPLES = (
    Example("Take the latest answer back", f"{_GAME} && bullscows undo"),
    Example(
        "Replace a mistyped guess", f"{_GAME}\nbullscows undo 4576 && bullscows guess 4567:1,1"
    ),
)


def undo(
    guess: Annotated[
        str | None,
        Argument(metavar="[CODE]", help="The guess that goes; without it, the latest."),
    ] = None,
    *,
    out: Output,
) -> None:
    """Take back a move of a paper game, yours or your friend's.

    The other moves stay. To mend a wrong score, there is no need for this: give 'bullscows guess'
    the same guess with the right one.
    """
    state, amendments = paper.take_back(out.game_file, guess)
    board = board_of(state)
    if out.json:
        out.json_line(game_json(board))
    elif out.terminal:
        draw_rounds(board, out)
    tell_of(amendments, out)
    suggest_next(board, out)
