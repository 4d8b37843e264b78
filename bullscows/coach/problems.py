"""A position as a problem to reason about."""

from bullscows.coach.certainty import certain
from bullscows.core.rules import Answer
from bullscows.game.margin import facts_of
from bullscows.reasoning.steps import MOST_ANSWERS_READ, Problem, simply_deduced
from bullscows.solver.position import Position


def problem_of(position: Position) -> Problem:
    answers = dict(enumerate(position.answers, start=1))
    if len(answers) > MOST_ANSWERS_READ and position.space.whole:
        answers = telling_answers(position)
    rules = position.space.rules
    if not position.estimate:
        return Problem(rules, answers, facts_of(certain(position)), len(position))
    # What a sample has in common need not be certain.
    _, known = simply_deduced(rules, position.answers)
    return Problem(rules, answers, list(known.grounds), position.estimate)


def telling_answers(position: Position) -> dict[int, Answer]:
    """The answers that rule out something new, by their numbers. They keep a long list cheap."""
    telling, before = {}, Position.of(position.space.rules)
    for number, answer in enumerate(position.answers, start=1):
        if len(before) > len(position) and len(after := before.after(answer)) < len(before):
            telling[number], before = answer, after
    return telling
