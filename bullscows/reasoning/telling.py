"""Deductions as a person would tell them.

Those that lead nowhere are dropped, a slight one is put off until it is needed, and those that go
in one breath are joined into a step.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from bullscows.core.rules import Code
from bullscows.game.notes import Fact
from bullscows.reasoning.deductions import Deduction, Rule, leading_to
from bullscows.reasoning.knowledge import (
    Knowledge,
    distinct,
    implied_by,
    is_placing,
    is_slight,
    opposite,
    placings,
)

_MOST_IN_A_BREATH = 3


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


def in_telling_order(goals: Sequence[Fact], deductions: Sequence[Deduction]) -> list[Deduction]:
    """The deductions that the goals need, with each slight fact just before its first use."""
    in_order: list[Deduction] = []
    waiting: dict[Fact, Deduction] = {}
    for deduction in _worth_telling(goals, deductions):
        if _can_wait(deduction):
            pieces = {fact: deduction._replace(facts=(fact,)) for fact in deduction.facts}
            in_order += [piece for fact, piece in pieces.items() if fact in goals]
            waiting |= {fact: piece for fact, piece in pieces.items() if fact not in goals}
            continue
        due = [piece for fact, piece in waiting.items() if fact in deduction.uses]
        waiting = {fact: piece for fact, piece in waiting.items() if fact not in deduction.uses}
        in_order += _between(in_order[-1] if in_order else deduction, due, deduction)
        in_order.append(deduction)
    return list(_rejoined(in_order))


def _worth_telling(goals: Sequence[Fact], deductions: Sequence[Deduction]) -> Iterator[Deduction]:
    """What the goals need, and what a person would see along the way without looking for it."""
    sources = {fact: deduction for deduction in deductions for fact in deduction.facts}
    blanks = [fact for fact, source in sources.items() if source.rule == "nothing-right"]
    for needed in leading_to([*blanks, *goals], deductions):
        # A count settles several symbols at once, whether each is needed or not.
        settled = sources[needed.facts[0]].facts
        facts = [fact for fact in settled if fact in needed.facts or fact.place is None]
        yield needed._replace(facts=tuple(facts))


def _rejoined(deductions: Iterable[Deduction]) -> Iterator[Deduction]:
    """Neighbours that differ only in their facts are one deduction, which was told in pieces."""
    for common, pieces in groupby(deductions, key=lambda piece: piece._replace(facts=())):
        yield common._replace(facts=tuple(fact for piece in pieces for fact in piece.facts))


def _can_wait(deduction: Deduction) -> bool:
    is_simple = len(deduction.answers) <= 1 and deduction.rule not in ("suppose", "cases")
    return is_simple and is_slight(deduction.facts[0]) and not any(map(is_slight, deduction.uses))


def _between(earlier: Deduction, due: Iterable[Deduction], later: Deduction) -> list[Deduction]:
    """Deductions in the order that sets each beside a neighbour that reads the same answer."""

    def turn(deduction: Deduction) -> tuple[bool, bool, tuple[int, ...]]:
        # First the answer of the earlier one, and last that of the later one.
        answers = deduction.answers
        return answers != earlier.answers, answers == later.answers, answers

    return sorted(due, key=turn)


def with_code(last: Step, code: Code, known: Knowledge) -> Step:
    """Once the code is whole, it goes without saying that the other symbols are out."""
    absent = [Fact(symbol, None, "out") for symbol in known.rules.symbols if symbol not in code]
    news = [fact for fact in absent if fact not in known]
    earlier = [fact for fact in placings(code) if news and fact not in (*last.facts, *last.uses)]
    return last._replace(uses=(*last.uses, *earlier), facts=(*last.facts, *news), code=code)


def joined_into_steps(deductions: Iterable[Deduction], known: Knowledge) -> list[Step]:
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
    if first.trail or following.trail:
        return bool(following.facts) and _shape(first) == _shape(following)
    if following.rule == "cases" or not following.facts:
        return False
    if len(parts) >= _MOST_IN_A_BREATH:
        return False
    if following.answers:
        return len(first.answers) == 1 and following.answers == first.answers
    return any(fact in following.uses for part in parts for fact in part.facts)


def _shape(deduction: Deduction) -> object:
    """What two suppositions share if "the same goes for" the symbol of the second."""
    _, place, state = deduction.facts[0]
    return place, state, [(each.rule, each.answers, each.facts) for each in deduction.trail]


def _step(parts: Sequence[Deduction], known: Knowledge) -> Step:
    """Join deductions into a step, and add its facts to what is `known`."""
    first = parts[0]
    inner = (
        joined_into_steps(first.trail, known.supposing(opposite(first.facts[0])))
        if first.trail
        else []
    )
    stated = [fact for part in parts for fact in part.facts]
    uses = [fact for part in parts for fact in part.uses if fact in known]
    # That a placed symbol is in the code, and nowhere else, needs no word but is still news.
    implied = [
        each
        for fact in filter(is_placing, stated)
        for each in implied_by(known.rules, fact)
        if each.symbol == fact.symbol
    ]
    facts = [fact for fact in distinct([*stated, *implied]) if fact not in known]
    known.learn(stated)
    return Step(tuple(parts), distinct(uses), tuple(facts), tuple(inner))
