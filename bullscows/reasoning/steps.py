"""From answers to the steps that a person would take, and how hard they are.

Deductions are made easiest first. Those that lead nowhere are then dropped, a slight one is put off
until it is needed, and those that a person would take in one breath are joined into a step.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby, islice
from typing import NamedTuple

from bullscows.core.rules import Answer, Code, Rules
from bullscows.game.notes import Fact
from bullscows.game.presets import Level
from bullscows.reasoning.deductions import (
    Deduction,
    Rule,
    deduce,
    leading_to,
    shortest_supposition,
    still_binding,
)
from bullscows.reasoning.knowledge import (
    Knowledge,
    headlines,
    implied_by,
    is_placing,
    is_slight,
    opposite,
    placings,
)
from bullscows.reasoning.techniques import quotas_of

MOST_ANSWERS_READ = 30
"""Answers are compared in pairs and threes, so further ones are left to the last resort."""

_MOST_IN_A_BREATH = 3
_MOST_SUPPOSITIONS_IF_HARD = 2
# The search for a supposition costs about its open facts times its quotas. This bounds their sum.
_PATIENCE = 100_000


class Step(NamedTuple):
    parts: tuple[Deduction, ...]
    uses: tuple[Fact, ...]
    facts: tuple[Fact, ...]
    steps: tuple["Step", ...] = ()
    """In a supposition: the steps from what is supposed, of which the last is the clash."""
    code: Code | None = None
    """In the step that completes it."""

    @property
    def rule(self) -> Rule:
        return self.parts[0].rule

    @property
    def answers(self) -> tuple[int, ...]:
        return self.parts[0].answers

    @property
    def supposed(self) -> Fact | None:
        return opposite(self.parts[0].facts[0]) if self.steps else None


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


def steps_of(problem: Problem, told: Sequence[Fact] = ()) -> list[Step]:
    """The steps to all that is certain, for someone who already knows the `told` facts."""
    rules, code = problem.rules, problem.code
    goals = headlines(rules, filter(is_placing, problem.certain) if code else problem.certain)
    known = Knowledge(rules, headlines(rules, told))
    goals = [goal for goal in goals if goal not in known]
    deductions = _told_in_order(goals, _deductions(problem, goals, known))
    if unexplained := [goal for goal in goals if goal not in known]:
        deductions = [*deductions, _last_resort(problem, unexplained)]
    known = Knowledge(rules, told)
    steps = _steps(deductions, known)
    if code and steps:
        steps[-1] = _with_code(steps[-1], code, known)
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
            yield _steps(leading_to(reached, deductions), Knowledge(rules))


def level_of(steps: Sequence[Step]) -> Level:
    rules = [step.rule for step in steps]
    if "cases" in rules or rules.count("suppose") > _MOST_SUPPOSITIONS_IF_HARD:
        return "crazy"
    if "suppose" in rules:
        return "hard"
    return "normal" if any(len(step.answers) > 1 for step in steps) else "easy"


def _deductions(problem: Problem, goals: Sequence[Fact], known: Knowledge) -> list[Deduction]:
    """Work towards the goals, with a supposition whenever nothing easier is left."""
    quotas = quotas_of(problem.rules, dict(islice(problem.answers.items(), MOST_ANSWERS_READ)))
    made, patience = deduce(quotas, known), _PATIENCE
    while not all(goal in known for goal in goals):
        wanted = [fact for fact in problem.certain if fact not in known]
        quotas = still_binding(quotas, known)
        patience -= len(wanted) * len(quotas)
        if patience < 0 or not (supposition := shortest_supposition(wanted, quotas, known)):
            break
        known.learn(supposition.facts)
        made += [supposition, *deduce(quotas, known)]
    return made


def _told_in_order(goals: Sequence[Fact], deductions: Sequence[Deduction]) -> list[Deduction]:
    """The deductions that the goals need, with each slight fact just before its first use."""
    whole = {fact: deduction for deduction in deductions for fact in deduction.facts}
    obvious = [fact for fact, source in whole.items() if source.rule == "nothing-right"]
    told: list[Deduction] = []
    put_off: dict[Fact, Deduction] = {}
    for deduction in leading_to([*obvious, *goals], deductions):
        if _can_wait(deduction):
            put_off |= {fact: deduction for fact in deduction.facts if fact not in goals}
            if lasting := tuple(fact for fact in deduction.facts if fact in goals):
                told.append(deduction._replace(facts=lasting))
            continue
        due = [(put_off.pop(fact), fact) for fact in deduction.uses if fact in put_off]
        told += _gathered(due, after=told[-1].answers if told else (), before=deduction.answers)
        # A person sees all that a count settles at once, whether it is needed or not.
        seen = [f for f in whole[deduction.facts[0]].facts if f in deduction.facts or not f.place]
        told.append(deduction._replace(facts=tuple(seen)))
    return told


def _can_wait(deduction: Deduction) -> bool:
    return len(deduction.answers) <= 1 and not deduction.trail and is_slight(deduction.facts[0])


def _gathered(
    due: list[tuple[Deduction, Fact]], after: tuple[int, ...], before: tuple[int, ...]
) -> Iterator[Deduction]:
    """Facts that were put off, by their deductions, each beside a neighbour of the same answer."""

    def turn(pair: tuple[Deduction, Fact]) -> tuple[bool, bool, tuple[int, ...]]:
        answers = pair[0].answers
        return answers != after, answers == before, answers

    for deduction, pairs in groupby(sorted(due, key=turn), key=lambda pair: pair[0]):
        yield deduction._replace(facts=tuple(fact for _, fact in pairs))


def _last_resort(problem: Problem, facts: Iterable[Fact]) -> Deduction:
    return Deduction("cases", tuple(problem.answers), (), (), tuple(facts))


def _with_code(last: Step, code: Code, known: Knowledge) -> Step:
    """Once the code is whole, it goes without saying that the other symbols are out."""
    absent = [Fact(symbol, None, "out") for symbol in known.rules.symbols if symbol not in code]
    news = [fact for fact in absent if fact not in known]
    earlier = [fact for fact in placings(code) if news and fact not in (*last.facts, *last.uses)]
    return last._replace(uses=(*last.uses, *earlier), facts=(*last.facts, *news), code=code)


def _steps(deductions: Iterable[Deduction], known: Knowledge) -> list[Step]:
    breaths: list[list[Deduction]] = []
    for deduction in deductions:
        if breaths and _in_one_breath(breaths[-1], deduction):
            breaths[-1].append(deduction)
        else:
            breaths.append([deduction])
    return [_step(parts, known) for parts in breaths]


def _in_one_breath(parts: Sequence[Deduction], following: Deduction) -> bool:
    """Whether a deduction reads the same answer as the last ones, or only builds on them."""
    first = parts[0]
    if first.trail or following.trail or following.rule == "cases" or not following.facts:
        return False
    if len(parts) >= _MOST_IN_A_BREATH:
        return False
    if following.answers:
        return len(first.answers) == 1 and following.answers == first.answers
    return any(fact in following.uses for part in parts for fact in part.facts)


def _step(parts: Sequence[Deduction], known: Knowledge) -> Step:
    """Join deductions into a step, and add its facts to what is `known`."""
    first = parts[0]
    inner = _steps(first.trail, known.supposing(opposite(first.facts[0]))) if first.trail else []
    stated = [fact for part in parts for fact in part.facts]
    uses = [fact for part in parts for fact in part.uses if fact in known]
    # That a placed symbol is in the code, and nowhere else, needs no word but is still news.
    implied = [
        each
        for fact in filter(is_placing, stated)
        for each in implied_by(known.rules, fact)
        if each.symbol == fact.symbol
    ]
    facts = [fact for fact in dict.fromkeys([*stated, *implied]) if fact not in known]
    known.learn(stated)
    return Step(tuple(parts), tuple(dict.fromkeys(uses)), tuple(facts), tuple(inner))
