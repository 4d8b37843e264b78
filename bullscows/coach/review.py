"""Grading a game: what each guess cost against best play, and how lucky its answer was."""

from collections.abc import Sequence
from typing import NamedTuple

from bullscows.core.progress import Progress, no_progress, stage
from bullscows.core.rules import Answer, Code, Rules
from bullscows.solver.position import Position
from bullscows.solver.weighing import patient_hint, totals_of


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
    for index, answer in enumerate(answers):
        report = stage(progress, index, len(answers))
        best = patient_hint(position, stage(report, 0, 2), in_review=True)
        branches = list(position.branches(answer.guess))
        cost, totals, proven = totals_of(
            position, best, branches, stage(report, 1, 2), in_review=True
        )
        taken = [branch.answers[-1] for branch in branches].index(answer)
        before, after = len(position), len(branches[taken])
        luck = sum(totals) / before - totals[taken] / after
        grades.append(Grade(answer, before, after, best.guess, cost / before, luck, proven))
        if (position := branches[taken]).won:
            break
    return grades
