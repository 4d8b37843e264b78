"""`bullscows history`"""

from typing import Annotated

from typer import Argument, Option

from bullscows.actions.boards import Board
from bullscows.actions.past_games import list_games
from bullscows.actions.sharing import share
from bullscows.cli.examples import DEMO, DEMO_GAME, Example
from bullscows.cli.flags import options
from bullscows.cli.output import Output
from bullscows.cli.presenters.game import BoardPresenter
from bullscows.cli.presenters.history import ListingPresenter, warn_of_gaps
from bullscows.cli.presenters.sharing import show_result
from bullscows.cli.progress import progress_bar
from bullscows.core.errors import InputError

EXAMPLES = (
    Example("List your latest games", "bullscows history"),
    Example("Tell skill from luck, and see the trend", f"{DEMO_GAME}\n{DEMO} history --grade"),
    Example("Look at the first game again", f"{DEMO_GAME}\n{DEMO} history 1"),
)

_USUAL_COUNT = 20


def history(
    number: Annotated[
        int | None, Argument(metavar="[N]", help="Show this game as it stood at its end.")
    ] = None,
    last: Annotated[
        int | None, Option("-n", metavar="N", min=0, help="List the last N games; 20 by default.")
    ] = None,
    every: Annotated[bool, Option("--all", help="List every game that is kept.")] = False,
    grade: Annotated[
        bool, Option("--grade", help="Add each game's cost and luck, and the trend of the cost.")
    ] = False,
    sharing: Annotated[
        bool, Option("--share", help="Print game N to post, with no guess or code in it.")
    ] = False,
    *,
    out: Output,
) -> None:
    """List your finished games.

    The last 10,000 are kept, of every mode, and each keeps its number. A game is practice if it was
    a retry, or if its code was chosen with --secret or --computer-secret. Practice, games with
    hints, and games that were given up stay out of the trend.
    """
    options.at_most_one({"N": number, "-n": last, "--all": every})
    options.at_most_one({"N": number, "--grade": grade})
    if sharing and number is None:
        raise InputError("--share is for one game.", remedy="give its number: history 1 --share")
    past = out.game_file.read().history
    if number is not None:
        chosen = past.game(number)
        if sharing:
            show_result(share(chosen.game, chosen.margin), out)
        else:
            out.show(BoardPresenter(Board(*chosen, number)))
        return
    if last is None and not every:
        last = _USUAL_COUNT
    with progress_bar(out, "Grading") as progress:
        listing = list_games(past, last, grade, progress)
    warn_of_gaps(listing, out)
    out.show(ListingPresenter(listing))
