"""From answers to the steps that a person would take, and how hard they are."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from bullscows.core.rules import Answer, Code, Rules
from bullscows.game.notes import Fact
from bullscows.game.presets import Level
from bullscows.reasoning.deductions import (
    Deduction,
    deduce,
    leading_to,
    shortest_supposition,
    still_binding,
)
from bullscows.reasoning.knowledge import (
    Knowledge,
    headlines,
    is_placing,
)
from bullscows.reasoning.techniques import quotas_of
from bullscows.reasoning.telling import Step, in_telling_order, joined_into_steps, with_code

MOST_ANSWERS_READ = 30
"""Answers are compared in pairs and threes, so further ones are left to the last resort."""

MOST_SUPPOSITIONS_IF_HARD = 2

# The search for a supposition costs about its open facts times its quotas. This bounds their sum.
_PATIENCE = 200_000


class Problem(NamedTuple):
    rules: Rules
    answers: Mapping[int, Answer]
    """By their numbers."""
    certain: Sequence[Fact]
    """All that is true of every code that fits. The steps must get there by themselves."""

    @property
    def code(self) -> Code | None:
        """The code, if only one fits."""
        placed = sorted((fact.place, fact.symbol) for fact in self.certain if is_placing(fact))
        return "".join(symbol for _, symbol in placed) if len(placed) == self.rules.length else None


def steps_of(
    problem: Problem, told: Sequence[Fact] = (), most_suppositions: float = math.inf
) -> list[Step]:
    """The steps to all that is certain, for someone who already knows the `told` facts."""
    rules, code = problem.rules, problem.code
    known = Knowledge(rules, headlines(rules, told))
    aims = headlines(rules, filter(is_placing, problem.certain) if code else problem.certain)
    if not (goals := [aim for aim in aims if aim not in known]):
        return []
    deductions = _deductions(problem, goals, known.copy(), most_suppositions)
    steps = joined_into_steps(in_telling_order(goals, deductions), known)
    if code:
        steps[-1] = with_code(steps[-1], code, known)
    return steps


def simple_steps(
    rules: Rules, answers: Sequence[Answer], facts: Iterable[Fact]
) -> Iterator[list[Step]]:
    """A way to some of the facts, for each deduction that settles any without a supposition."""
    numbered = dict(enumerate(answers[:MOST_ANSWERS_READ], start=1))
    known = Knowledge(rules)
    deductions = deduce(quotas_of(rules, numbered), known)
    goals = [known.grounds[fact] for fact in facts if fact in known]
    for deduction in deductions:
        if reached := [goal for goal in goals if goal in deduction.facts]:
            yield joined_into_steps(leading_to(reached, deductions), Knowledge(rules))


def level_of(steps: Sequence[Step]) -> Level:
    names = [step.rule for step in steps]
    if "cases" in names or names.count("suppose") > MOST_SUPPOSITIONS_IF_HARD:
        return "crazy"
    if "suppose" in names:
        return "hard"
    return "normal" if any(len(step.answers) > 1 for step in steps) else "easy"


def _deductions(
    problem: Problem, goals: Sequence[Fact], known: Knowledge, suppositions: float
) -> list[Deduction]:
    """Work towards the goals, with a supposition whenever nothing easier is left."""
    quotas = quotas_of(problem.rules, dict(islice(problem.answers.items(), MOST_ANSWERS_READ)))
    made, patience = deduce(quotas, known), _PATIENCE
    while suppositions and not all(goal in known for goal in goals):
        wanted = [fact for fact in problem.certain if fact not in known]
        quotas = still_binding(quotas, known)
        patience -= len(wanted) * len(quotas)
        if patience < 0 or not (supposition := shortest_supposition(wanted, quotas, known)):
            break
        known.learn(supposition.facts)
        made += [supposition, *deduce(quotas, known)]
        suppositions -= 1
    if unexplained := tuple(goal for goal in goals if goal not in known):
        # It goes on from all that was found, so none of that is dropped as leading nowhere.
        found = tuple(headlines(problem.rules, known.grounds))
        made.append(Deduction("cases", tuple(problem.answers), found, found, unexplained))
    return made
