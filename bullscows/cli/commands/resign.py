"""`bullscows resign`"""

from typing import Annotated

from typer import Option

from bullscows.actions import playing
from bullscows.cli import options
from bullscows.cli.examples import Example
from bullscows.cli.games import compare_retry, confirm_giving_up, draw_board
from bullscows.cli.output import Output
from bullscows.cli.stdin import Input
from bullscows.gamefile import GameFile
from bullscows.views.game_formats import game_json
from bullscows.views.messages import describe_result

EXAMPLES = (Example("Give up, and see the code", "bullscows new && bullscows resign --force"),)


def resign(
    force: Annotated[bool, Option("--force", help="Resign without asking.")] = False,
    file: options.File = None,
    *,
    out: Output,
) -> None:
    """Give the game up, and see the code.

    The game ends as a loss, and can be reviewed like any other. In versus, the player whose turn
    it is resigns, and the other wins.
    """
    game_file = GameFile(file)
    game = game_file.read().current_game()
    player = game.mover()
    question = f"Resign for {player.name}?" if game.named else "Resign, and lose this game?"
    confirm_giving_up(game, Input(), force, question)
    state = playing.resign(game_file, seen=game)
    if out.json:
        out.value(game_json(state.current_game(), state.notes))
    elif out.terminal:
        draw_board(state, out, file)
    else:
        out.message(describe_result(state.current_game()))
    compare_retry(state.current_game(), out)
