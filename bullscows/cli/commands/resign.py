"""`bullscows resign`"""

from typing import Annotated

from typer import Option

from bullscows.actions import playing
from bullscows.actions.boards import board_of
from bullscows.cli.examples import Example
from bullscows.cli.output import Output
from bullscows.cli.presenters.game import ResignationPresenter
from bullscows.cli.starting.games import confirm_giving_up, tell_how_retry_compares

EXAMPLES = (Example("Give up, and see the code", "bullscows new && bullscows resign --force"),)


def resign(
    force: Annotated[bool, Option("--force", help="Resign without asking.")] = False,
    *,
    out: Output,
) -> None:
    """Give the game up, and see the code.

    The game ends as a loss, and can be reviewed like any other. In versus, the player whose turn
    it is resigns, and the other wins.
    """
    game = out.game_file.read().current_game()
    game.refuse_if_over()
    question = f"Resign for {game.viewer.name}?" if game.hot_seat else "Resign, and lose this game?"
    confirm_giving_up(game, force, question)
    state = playing.resign(out.game_file, seen=game)
    out.show(ResignationPresenter(board_of(state)))
    tell_how_retry_compares(state.current_game(), out)
