"""`bullscows show`"""

from typing import Annotated

from typer import Option

from bullscows.actions.boards import board_of
from bullscows.cli.examples import DEMO, DEMO_GAME, Example
from bullscows.cli.flags import options
from bullscows.cli.output import Output
from bullscows.cli.presenters.game import BoardPresenter
from bullscows.views.messages import answer_line

EXAMPLES = (
    Example("See the notepad and the grid", "bullscows guess 0123 && bullscows show"),
    Example("List your answers so far", "bullscows guess 0123 && bullscows show --answers"),
    Example("Ask whether the game goes on", "bullscows new && bullscows show --status"),
    Example("Get a result to post", f"{DEMO_GAME}\n{DEMO} show --share"),
)


def show(
    answers: Annotated[
        bool, Option("--answers", help="Print your guesses with their bulls and cows.")
    ] = False,
    status: Annotated[bool, Option("--status", help="Print playing, won, lost or draw.")] = False,
    sharing: Annotated[
        bool, Option("--share", help="Print a finished game to post, with no guess or code in it.")
    ] = False,
    *,
    out: Output,
) -> None:
    """Show the game.

    Draws the notepad, the attempts left, your grid and the pad, and at the end the result. With
    --json it prints the whole game, even with --answers or --status.
    """
    options.at_most_one({"--answers": answers, "--status": status, "--share": sharing})
    state = out.game_file.read()
    game = state.current_game()
    if sharing:
        # A script may ask for the status after every move, and need not wait for these.
        from bullscows.actions.sharing import share
        from bullscows.cli.presenters.sharing import show_result

        show_result(share(game, state.margin), out)
    elif out.json or not (answers or status):
        out.show(BoardPresenter(board_of(state)))
    elif answers:
        from bullscows.cli.flags.rules_line import rules_line

        out.lines(filter(None, [rules_line(game.rules, game.evidence)]))
        out.lines(answer_line(game.rules, answer) for answer in game.evidence)
    else:
        out.line(game.status)
