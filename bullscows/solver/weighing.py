"""Weighing guesses: what each costs against best play."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from bullscows import words
from bullscows.core.progress import Progress, no_progress, stage
from bullscows.core.rules import Code, bars_zero
from bullscows.solver import Hint
from bullscows.solver.book import proves_opening
from bullscows.solver.hints import hint_for
from bullscows.solver.position import Position

# In a game with a book of proofs, legal guesses lead past the book only to sets that are worth
# waiting for. The larger ones that illegal guesses leave could take minutes.
_PATIENCE = 60
_WORTH_WAITING = 1000
# Barring the zero takes away most of the symmetry that shortens a proof. In a review, a larger set
# then gets only a brief search, since illegal guesses can lead to many of them in a row.
_WORTH_WAITING_WITHOUT_ZERO = 180
_BRIEF = 0.15


class Trial(NamedTuple):
    """A guess that has no answer yet. Its figures are exact if `proven`, else estimates."""

    guess: Code
    possible: bool
    expected: float | None
    """The average number of guesses from here, this one included; None if the hint has none."""
    cost: float
    worst: int
    """The most codes that it can leave."""
    proven: bool


class Totals(NamedTuple):
    """What a guess comes to, in guesses summed over the codes."""

    cost: float
    of_branches: list[float]
    proven: bool


def weigh(
    position: Position, guesses: Sequence[Code], progress: Progress = no_progress
) -> list[Trial]:
    """Each guess against the best, in a position that has codes left. It may break the rules."""
    stages, trials = 1 + len(guesses), []
    best = patient_hint(position, stage(progress, 0, stages))
    for index, guess in enumerate(guesses, start=1):
        branches = list(position.branches(guess))
        totals = totals_of(position, best, branches, stage(progress, index, stages))
        cost = totals.cost / len(position)
        expected = best.expected and best.expected + cost
        worst = max(map(len, branches))
        trials.append(Trial(guess, branches[-1].won, expected, cost, worst, totals.proven))
    return trials


def totals_of(
    position: Position,
    best: Hint,
    branches: list[Position],
    progress: Progress,
    *,
    in_review: bool = False,
) -> Totals:
    if (least := _proven_total(best)) is None:
        return _estimated(position, best, branches)
    totals = [0.0] * len(branches)
    # The largest is the likeliest to go unproven, and then the work on the others would be wasted.
    largest_first = sorted(enumerate(branches), key=lambda pair: -len(pair[1]))
    for done, (index, branch) in enumerate(largest_first):
        report = stage(progress, done, len(branches))
        if branch.won:
            continue
        if (total := _proven_total(patient_hint(branch, report, in_review=in_review))) is None:
            return _estimated(position, best, branches)
        totals[index] = total
    cost = len(position) + sum(totals) - least
    if branches[0].answers[-1].guess in words.marked(position.space.rules):
        # It may beat the guesses on offer, but a legal guess is at most as good as the best.
        cost = max(cost, 0)
    return Totals(cost, totals, True)


def patient_hint(position: Position, progress: Progress, *, in_review: bool = False) -> Hint:
    return hint_for(position, patience=_patience(position, in_review), progress=progress)


def _patience(position: Position, in_review: bool) -> float:
    rules = position.space.rules
    if not proves_opening(rules):
        return 1
    if in_review and bars_zero(rules):
        return _PATIENCE if len(position) <= _WORTH_WAITING_WITHOUT_ZERO else _BRIEF
    return _PATIENCE if len(position) <= _WORTH_WAITING else 1


def _proven_total(hint: Hint) -> int | None:
    _, _, remaining, expected, proven = hint
    return round(expected * remaining) if proven and expected and remaining else None


def _estimated(position: Position, best: Hint, branches: list[Position]) -> Totals:
    """Totals as if every later guess told as much as the best one does here."""
    count, best_branches = len(position), list(position.branches(best.guess))
    told = sum(len(part) / count * math.log(count / len(part)) for part in best_branches)

    def total(part: Position) -> float:
        return 0 if part.won else len(part) * (1 + math.log(len(part)) / told)

    totals = [total(branch) for branch in branches]
    return Totals(max(0.0, sum(totals) - sum(map(total, best_branches))), totals, False)
