"""A player's own ideas for the next guess, weighed against the best."""

from collections.abc import Sequence
from typing import NamedTuple

from bullscows.coach.verdicts import Rating, verdict
from bullscows.core.progress import Progress
from bullscows.core.rules import Code, conflicts
from bullscows.solver.position import Position
from bullscows.solver.weighing import Trial, weigh


class Idea(NamedTuple):
    trial: Trial
    conflicts: list[int]
    """The numbers of the answers which show that it is not the code."""
    verdict: Rating


def judged_ideas(
    position: Position, guesses: Sequence[Code], last: bool, progress: Progress
) -> list[Idea]:
    """`last` is whether only one attempt is left."""
    if not guesses:
        return []
    return [
        Idea(
            trial,
            conflicts(position.answers, trial.guess),
            verdict(trial.cost, last=last, possible=trial.possible),
        )
        for trial in weigh(position, guesses, progress)
    ]
