"""Which games have I played, and how well?"""

from itertools import islice
from math import fsum
from typing import NamedTuple

from bullscows.actions.source import Source
from bullscows.core.errors import BullsCowsError
from bullscows.core.progress import Progress, no_progress, stage
from bullscows.game.modes import GAMES
from bullscows.gamefile.history import History, Summary


class Listed(NamedTuple):
    """A past game in a list. Once graded, it has a cost and a luck, or else a refusal."""

    summary: Summary
    cost: float | None = None
    luck: float | None = None
    proven: bool = False
    resigned: bool = False
    refusal: BullsCowsError | None = None

    @property
    def can_be_reviewed(self) -> bool:
        has_grades = GAMES[self.summary.mode].can_be_reviewed
        return has_grades and self.summary.guesses > 0 and not self.refusal


class Listing(NamedTuple):
    games: list[Listed]
    """Oldest first."""
    damaged: int
    """How many games were left out."""
    graded: bool


def list_games(
    history: History, last: int | None, grade: bool = False, progress: Progress = no_progress
) -> Listing:
    """The `last` so many games, or all."""
    # No history has more games than bytes, and `islice` refuses a huge count.
    most = len(history.lines)
    found = list(islice(history.summaries(), most if last is None else min(last, most)))
    summaries = [summary for summary in reversed(found) if summary]
    if grade:
        games = [
            _graded(history, summary, stage(progress, index, len(summaries)))
            for index, summary in enumerate(summaries)
        ]
    else:
        games = [Listed(summary) for summary in summaries]
    return Listing(games, found.count(None), grade)


def _graded(history: History, summary: Summary, progress: Progress) -> Listed:
    # A list without grades must not wait for NumPy.
    from bullscows.actions.codes import refuse_if_none_fits
    from bullscows.coach.review import review

    try:
        game = history.game(summary.number).game
        if not game.can_be_reviewed:
            return Listed(summary)
        source = Source.of_game(game)
        refuse_if_none_fits(source)  # A paper game may have been given up with a slip in it.
        grades = review(source.rules, game.answers, progress)
    except BullsCowsError as error:
        return Listed(summary, refusal=error)
    progress(1)
    return Listed(
        summary,
        cost=fsum(grade.cost for grade in grades),
        luck=fsum(grade.luck for grade in grades),
        proven=all(grade.proven for grade in grades),
        resigned=game.resigned,
    )
