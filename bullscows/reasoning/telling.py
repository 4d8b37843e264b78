"""Deductions as a person would tell them.

Those that lead nowhere are dropped, a slight one is put off until it is needed, and those that make
one thought are joined into a step.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from bullscows.core.rules import Code
from bullscows.game.margin import Fact
from bullscows.reasoning.counts import Counting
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
from bullscows.reasoning.techniques import SUMS

_MOST_IN_A_BREATH = 3
# These take several sentences, so they share their answer's step with no other reading of it.
_HEAVY = ("either-bull", "copies-needed", "copies-used-up", *SUMS)


class Step(NamedTuple):
    parts: tuple[Deduction, ...]
    uses: tuple[Fact, ...]
    facts: tuple[Fact, ...]
    steps: tuple["Step", ...] = ()
    """In a supposition: the steps from what is supposed, of which the last is the clash."""
    code: Code | None = None
    """In the step that completes it."""
    counting: Counting | None = None
    """In a step that tells a count, and no fact."""

    @property
    def rule(self) -> Rule:
        return self.parts[0].rule

    @property
    def answers(self) -> tuple[int, ...]:
        return answers_of(self.steps or self.parts)

    @property
    def supposed(self) -> Fact | None:
        return opposite(self.parts[0].facts[0]) if self.steps else None


def answers_of(readers: Iterable[Deduction | Step]) -> tuple[int, ...]:
    return tuple(sorted({number for reader in readers for number in reader.answers}))


def in_telling_order(
    goals: Sequence[Fact], deductions: Iterable[Deduction], known: Knowledge
) -> list[Deduction]:
    """Each slight fact comes just before its first use. With none, it comes last, or not at all."""
    known, in_order = known.copy(), []
    waiting: dict[Fact, Deduction] = {}

    def tell_waiting(facts: Iterable[Fact]) -> None:
        for piece in sorted((waiting[fact] for fact in facts if fact in waiting), key=_by_answer):
            if news := tuple(fact for fact in piece.facts if fact not in known):
                tell(piece._replace(facts=news))

    def tell(deduction: Deduction) -> None:
        tell_waiting(deduction.premises)
        # A symbol may have gone out while this waited, and that is then the better reason.
        uses = distinct(known.grounds[fact] for fact in deduction.premises)
        in_order.append(deduction._replace(uses=uses))
        known.learn(deduction.facts)

    for deduction in deductions:
        if _can_wait(deduction):
            waiting |= {fact: _piece(deduction, fact.symbol) for fact in deduction.facts}
        else:
            tell(deduction)
    tell_waiting(goals)
    return list(_rejoined(in_order))


def worth_telling(goals: Sequence[Fact], deductions: Sequence[Deduction]) -> Iterator[Deduction]:
    """What the goals need, and what a person would see along the way without looking for it."""
    sources = {fact: deduction for deduction in deductions for fact in deduction.facts}
    blanks = [fact for fact, source in sources.items() if source.rule == "nothing-right"]
    for needed in leading_to([*blanks, *goals], deductions):
        # A total settles several symbols at once, whether each is needed or not.
        settled = sources[needed.facts[0]].facts
        facts = [fact for fact in settled if fact in needed.facts or fact.place is None]
        yield needed._replace(facts=tuple(facts))


def _rejoined(deductions: Iterable[Deduction]) -> Iterator[Deduction]:
    """Neighbours that differ only in their facts are one deduction, which was told in pieces."""
    for common, pieces in groupby(deductions, key=lambda piece: piece._replace(facts=())):
        yield common._replace(facts=tuple(fact for piece in pieces for fact in piece.facts))


def _can_wait(deduction: Deduction) -> bool:
    is_simple = deduction.rule not in ("suppose", "cases")
    return is_simple and bool(deduction.facts) and all(map(is_slight, deduction.facts))


def _piece(deduction: Deduction, symbol: str) -> Deduction:
    """What an answer shows at a glance is told symbol by symbol. An argument is made only once."""
    if deduction.rule not in ("no-bulls", "nowhere-else"):
        return deduction
    return deduction._replace(facts=tuple(f for f in deduction.facts if f.symbol == symbol))


def _by_answer(deduction: Deduction) -> tuple[bool, tuple[int, ...]]:
    """Answers with no bull go together, since they are told in one sentence."""
    return deduction.rule != "no-bulls", deduction.answers


def with_code(last: Step, code: Code, known: Knowledge) -> Step:
    """Once the code is whole, it goes without saying that the other symbols are out."""
    absent = [Fact(symbol, None, "out") for symbol in known.rules.symbols if symbol not in code]
    news = [fact for fact in absent if fact not in known]
    earlier = [fact for fact in placings(code) if news and fact not in (*last.facts, *last.uses)]
    return last._replace(uses=(*last.uses, *earlier), facts=(*last.facts, *news), code=code)


def joined_into_steps(deductions: Iterable[Deduction], known: Knowledge) -> list[Step]:
    breaths: list[list[Deduction]] = []
    for thought in _thoughts(deductions):
        if breaths and _in_one_breath(breaths[-1], thought):
            breaths[-1] += thought
        else:
            breaths.append(thought)
    return [_step(parts, known) for parts in breaths]


def _thoughts(deductions: Iterable[Deduction]) -> list[list[Deduction]]:
    """Answers with no bull are one thought, together with what the rules then make of them."""
    thoughts: list[list[Deduction]] = []
    for deduction in deductions:
        last = thoughts[-1][-1] if thoughts else None
        if last and last.rule == "no-bulls" and _goes_on_from(last, deduction):
            thoughts[-1].append(deduction)
        else:
            thoughts.append([deduction])
    return thoughts


def _goes_on_from(last: Deduction, following: Deduction) -> bool:
    if not following.facts or following.trail:
        return False
    if following.answers:
        return following.rule == "no-bulls"
    return not set(last.facts).isdisjoint(following.uses)


def _in_one_breath(parts: Sequence[Deduction], thought: Sequence[Deduction]) -> bool:
    """Whether a thought reads the same answer as the last ones, or only builds on them."""
    first, following = parts[0], thought[0]
    if following.rule == "cases" or not following.facts:
        return False
    if first.trail or following.trail:
        return _shape(first) == _shape(following)
    read, reading = answers_of(parts), answers_of(thought)
    if len(parts) + len(thought) > _MOST_IN_A_BREATH:
        return False
    if reading:
        is_heavy = any(part.rule in _HEAVY for part in (*parts, *thought))
        return len(read) == 1 and read == reading and not is_heavy
    return any(fact in following.uses for part in parts for fact in part.facts)


def _shape(deduction: Deduction) -> object:
    """What two suppositions share if "the same goes for" the symbol of the second."""
    _, place, state = deduction.facts[0]
    return place, state, [(each.rule, each.answers, each.facts) for each in deduction.trail]


def _step(parts: Sequence[Deduction], known: Knowledge) -> Step:
    """Join deductions into a step, and add its facts to what is `known`."""
    first, inner = parts[0], []
    if first.trail:
        supposing = known.supposing(opposite(first.facts[0]))
        inner = joined_into_steps(in_telling_order((), first.trail, supposing), supposing)
    stated = [fact for part in parts for fact in part.facts]
    used = [fact for part in parts for fact in part.uses]
    used += [fact for step in inner for fact in step.uses]
    uses = distinct(fact for fact in used if fact in known)
    # That a placed symbol is in the code, and nowhere else, needs no word but is still news.
    implied = [
        each
        for fact in filter(is_placing, stated)
        for each in implied_by(known.rules, fact)
        if each.symbol == fact.symbol
    ]
    facts = [fact for fact in distinct([*stated, *implied]) if fact not in known]
    known.learn(stated)
    return Step(tuple(parts), uses, tuple(facts), tuple(inner))
