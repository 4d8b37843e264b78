"""`bullscows stats`"""

from typing import Annotated

from typer import Option

from bullscows.actions import playing
from bullscows.cli.examples import Example
from bullscows.cli.output import Output
from bullscows.cli.presenters.stats import StatsPresenter
from bullscows.cli.terminal import stdin
from bullscows.core.errors import InputError, NothingToDoError

EXAMPLES = (
    Example("See your records", "bullscows stats"),
    Example("List the wins at each difficulty", "bullscows stats | cut -f 1-3"),
    Example("Start afresh, without a question", "bullscows stats --reset --force"),
)


def stats(
    reset: Annotated[
        bool, Option("--reset", help="Erase the statistics; past games are kept.")
    ] = False,
    force: Annotated[bool, Option("--force", help="Erase them without asking.")] = False,
    *,
    out: Output,
) -> None:
    """Show your wins, losses and streaks.

    Each mode and difficulty has its own record, with a chart of guesses per win. A draw ends a
    streak. Recent form gives the latest ten games, oldest first: the guesses of a win, L for a loss
    and D for a draw. Versus games, retries and duels by other rules are not counted.
    """
    state = out.game_file.read()
    if reset:
        if not force:
            _confirm_reset()
        state = playing.reset_stats(out.game_file)
        out.message("The statistics are erased. The past games are kept: see 'bullscows history'.")
    if out.json or not reset:
        out.show(StatsPresenter(state))


def _confirm_reset() -> None:
    if not stdin.can_ask():
        raise InputError(
            "--reset erases the statistics for good, and keeps the past games.",
            remedy="add --force to go ahead",
        )
    if not stdin.confirm("Erase all your statistics? The history of past games is kept."):
        raise NothingToDoError("Kept the statistics.")
