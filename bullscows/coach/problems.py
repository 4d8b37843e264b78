"""A position as a problem to reason about."""

from bullscows.coach.certainty import certain
from bullscows.core.rules import Answer
from bullscows.game.margin import facts_of
from bullscows.reasoning.steps import MOST_ANSWERS_READ, Problem
from bullscows.solver.position import Position


def problem_of(position: Position) -> Problem:
    facts = facts_of(certain(position))
    return Problem(position.space.rules, _worth_reading(position), facts, len(position))


def _worth_reading(position: Position) -> dict[int, Answer]:
    """The answers by their numbers. Of a long list, only those that rule out something new."""
    numbered = dict(enumerate(position.answers, start=1))
    if len(numbered) <= MOST_ANSWERS_READ:
        return numbered
    telling, before = {}, Position.of(position.space.rules)
    for number, answer in numbered.items():
        after = before.after(answer)
        if len(after) < len(before):
            telling[number], before = answer, after
    return telling
