"""Reasoning forwards: always the easiest deduction that adds something."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import Literal, NamedTuple, TypeAlias

from bullscows.game.margin import Fact
from bullscows.reasoning.knowledge import Knowledge, distinct, is_slight, opposite
from bullscows.reasoning.techniques import Quota, Technique

Rule: TypeAlias = Literal[Technique, "suppose", "cases", "count"]


class Deduction(NamedTuple):
    rule: Rule
    answers: tuple[int, ...]
    premises: tuple[Fact, ...]
    """The known facts that fill its quota."""
    uses: tuple[Fact, ...]
    """The stated facts that the premises rest on."""
    facts: tuple[Fact, ...]
    """What it adds. With none, it is a clash."""
    trail: tuple["Deduction", ...] = ()
    """In a supposition: the way from the opposite of its fact to a clash."""


def deduce(quotas: Sequence[Quota], known: Knowledge) -> list[Deduction]:
    """Apply the quotas to `known`, which grows, until none adds anything."""
    made = []
    by_technique = [list(alike) for _, alike in groupby(quotas, key=lambda each: each.technique)]
    while deduction := next(filter(None, (_fullest(each, known) for each in by_technique)), None):
        known.learn(deduction.facts)
        made.append(deduction)
    return made


def still_binding(quotas: Iterable[Quota], known: Knowledge) -> list[Quota]:
    """The quotas that can still be exceeded. The others will never add anything."""
    false = {opposite(fact) for fact in known.grounds}
    return [
        quota
        for quota in quotas
        if len([fact for fact in quota.facts if fact not in false]) > quota.most
        and false.isdisjoint(quota.given)
    ]


def best_supposition(
    wanted: Sequence[Fact], quotas: Sequence[Quota], known: Knowledge, longest: int, slack: int
) -> Deduction | None:
    """The proof of the wanted fact whose opposite comes to a clash soonest.

    With `slack`, a proof may be so much longer than that, if it leads further.
    """
    found, watchers = [], _watchers(quotas)
    # Among equals the first wins, so the facts that tell more go first.
    for fact in sorted(wanted, key=is_slight):
        trail = _trail_to_clash(opposite(fact), known, quotas, watchers, longest)
        if trail and length_of(trail) <= longest:
            found.append(_supposition(fact, trail, known))
            longest = min(longest, length_of(trail) + slack)

    def worth(supposition: Deduction) -> float:
        after = known.supposing(supposition.facts[0])
        deduce(quotas, after)
        return (len(after.grounds) - len(known.grounds)) / length_of([supposition])

    near = [each for each in found if length_of(each.trail) <= longest]
    return max(near, key=worth, default=None) if slack else next(iter(near), None)


def leading_to(facts: Iterable[Fact], deductions: Sequence[Deduction]) -> list[Deduction]:
    """The deductions that these stated facts need, each cut down to what is needed of it."""
    needed, kept = set(facts), []
    for deduction in reversed(deductions):
        if wanted := tuple(fact for fact in deduction.facts if fact in needed):
            kept.append(deduction._replace(facts=wanted))
            needed.update(deduction.uses)
    return kept[::-1]


def _fullest(quotas: Iterable[Quota], known: Knowledge) -> Deduction | None:
    """The deduction that adds most, so that fewer are needed. The earliest wins among equals."""
    ready = filter(None, (_applied(quota, known) for quota in quotas))
    return max(ready, key=lambda deduction: len(deduction.facts), default=None)


def _applied(quota: Quota, known: Knowledge) -> Deduction | None:
    """What a quota adds to what is known, or its clash with that, or else nothing."""
    grounds = known.grounds
    true = [fact for fact in quota.facts if fact in grounds]
    room = quota.most - len(true)
    if room >= quota.heaviest or not all(fact in grounds for fact in quota.given):
        return None
    added: tuple[Fact, ...] = ()
    if room >= 0:
        undecided = [f for f in quota.facts if f not in grounds and opposite(f) not in grounds]
        added = distinct(opposite(fact) for fact in undecided if undecided.count(fact) > room)
        if not added:
            return None
    premises = distinct([*quota.given, *true])
    uses = distinct(grounds[fact] for fact in premises)
    return Deduction(quota.technique, quota.answers, premises, uses, added)


def _watchers(quotas: Sequence[Quota]) -> Mapping[Fact, list[int]]:
    """For each fact, the indexes of the quotas that may have something to add once it is known."""
    watchers: defaultdict[Fact, list[int]] = defaultdict(list)
    for index, quota in enumerate(quotas):
        for fact in (*quota.facts, *quota.given):
            watchers[fact].append(index)
    return watchers


def _trail_to_clash(
    supposed: Fact,
    known: Knowledge,
    quotas: Sequence[Quota],
    watchers: Mapping[Fact, list[int]],
    longest: int,
) -> list[Deduction]:
    """Breadth first, so that the first clash is a near one. With none, the trail is empty."""
    made: list[Deduction] = []
    followed_up, known = len(known.grounds), known.supposing(supposed)
    # Each round adds at least one deduction to the trail.
    for _ in range(longest):
        news = list(known.grounds)[followed_up:]
        followed_up += len(news)
        touched = sorted({index for fact in news for index in watchers[fact]})
        ready = [found for index in touched if (found := _applied(quotas[index], known))]
        if clashes := [found for found in ready if not found.facts]:
            return min(([*leading_to(clash.uses, made), clash] for clash in clashes), key=length_of)
        if not ready:
            break
        for found in ready:
            # An earlier deduction of this round may have settled a fact, one way or the other.
            fresh = [f for f in found.facts if f not in known and opposite(f) not in known]
            known.learn(fresh)
            made.append(found._replace(facts=tuple(fresh)))
    return []


def _supposition(fact: Fact, trail: Sequence[Deduction], known: Knowledge) -> Deduction:
    answers = sorted({number for deduction in trail for number in deduction.answers})
    uses = distinct(used for deduction in trail for used in deduction.uses if used in known)
    return Deduction("suppose", tuple(answers), uses, uses, (fact,), tuple(trail))


def length_of(deductions: Iterable[Deduction]) -> int:
    """How much there is to read. A deduction from two answers counts as two."""
    return sum(
        1 + length_of(each.trail) if each.trail else max(1, len(each.answers))
        for each in deductions
    )
