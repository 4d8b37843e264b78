"""`bullscows show`"""

from typing import Annotated

from typer import Option

from bullscows.cli import options
from bullscows.cli.examples import Example
from bullscows.cli.games import draw_board
from bullscows.cli.output import Output
from bullscows.gamefile import GameFile
from bullscows.views.game_formats import answer_line, game_json

EXAMPLES = (
    Example("See the notepad and the grid", "bullscows guess 0123 && bullscows show"),
    Example("List your answers so far", "bullscows guess 0123 && bullscows show --answers"),
    Example("Ask whether the game goes on", "bullscows new && bullscows show --status"),
)


def show(
    answers: Annotated[
        bool, Option("--answers", help="Print your guesses with their bulls and cows.")
    ] = False,
    status: Annotated[bool, Option("--status", help="Print playing, won, lost or draw.")] = False,
    file: options.File = None,
    *,
    out: Output,
) -> None:
    """Show the game.

    Draws the notepad, the attempts left, your grid and the pad, and at the end the result. With
    --json it prints the whole game, whichever other option is given.
    """
    options.at_most_one({"--answers": answers, "--status": status})
    state = GameFile(file).read()
    game = state.current_game()
    if out.json:
        out.value(game_json(game, state.notes))
    elif answers:
        out.lines(map(answer_line, game.answers))
    elif status:
        out.line(game.status)
    else:
        draw_board(state, out, file)
