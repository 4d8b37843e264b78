"""Grading a game: what each guess cost against best play, and how lucky its answer was."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from bullscows.core.rules import Answer, Code, Rules
from bullscows.solver import Hint
from bullscows.solver.book import proves_opening
from bullscows.solver.hints import hint_for
from bullscows.solver.position import Position
from bullscows.solver.progress import Progress, no_progress, stage

# In a game with a book of proofs, legal guesses lead past the book only to sets that are worth
# waiting for, a minute at worst. The larger ones that illegal guesses leave could take far longer.
_PATIENCE = 60
_WORTH_WAITING = 1000


class Grade(NamedTuple):
    """One guess. Cost and luck are in expected guesses: exact if `proven`, else estimates."""

    answer: Answer
    before: int
    after: int
    best: Code
    cost: float
    luck: float
    proven: bool


def review(
    rules: Rules, answers: Sequence[Answer], progress: Progress = no_progress
) -> list[Grade]:
    """A grade for each answer up to the win, if any. Some code must fit them all."""
    position, grades = Position.of(rules), []
    grader = _Grader(_PATIENCE if proves_opening(rules) else 1)
    for index, answer in enumerate(answers):
        grades.append(grader.grade(position, answer, stage(progress, index, len(answers))))
        if (position := position.after(answer)).won:
            break
    return grades


class _Grader:
    def __init__(self, patience: int) -> None:
        self._patience = patience
        # The part that one guess leads to is the set that the next starts from.
        self._hints: dict[bytes, Hint] = {}

    def grade(self, position: Position, answer: Answer, progress: Progress) -> Grade:
        best = self._hint(position, progress)
        branches = list(position.branches(answer.guess))
        taken = [branch.answers[-1] for branch in branches].index(answer)
        exact = self._exact(position, best, branches, progress)
        least, totals = exact or _estimated(position, best, branches)
        before, after = len(position), len(branches[taken])
        cost = (before + sum(totals) - least) / before
        luck = sum(totals) / before - totals[taken] / after
        return Grade(
            answer, before, after, best.guess, cost if exact else max(0.0, cost), luck, bool(exact)
        )

    def _exact(
        self, position: Position, best: Hint, branches: list[Position], progress: Progress
    ) -> tuple[float, list[float]] | None:
        """The position's least total, and that of each branch, if all can be proven."""
        if (least := _proven_total(best)) is None:
            return None
        totals: list[float] = []
        for index, branch in enumerate(branches):
            report = stage(progress, index, len(branches))
            total = 0 if branch.won else _proven_total(self._hint(branch, report))
            if total is None:
                return None
            totals.append(total)
        return least, totals

    def _hint(self, position: Position, progress: Progress) -> Hint:
        if (key := position.codes.tobytes()) not in self._hints:
            patience = self._patience if len(position) <= _WORTH_WAITING else 1
            self._hints[key] = hint_for(position, patience=patience, progress=progress)
        return self._hints[key]


def _proven_total(hint: Hint) -> int | None:
    return round(hint.expected * hint.remaining) if hint.proven and hint.expected else None


def _estimated(
    position: Position, best: Hint, branches: list[Position]
) -> tuple[float, list[float]]:
    """Totals as if every later guess told as much as the best one does here."""
    count, best_branches = len(position), list(position.branches(best.guess))
    told = sum(len(part) / count * math.log(count / len(part)) for part in best_branches)

    def total(part: Position) -> float:
        return 0 if part.won else len(part) * (1 + math.log(len(part)) / told)

    return count + sum(map(total, best_branches)), [total(branch) for branch in branches]
