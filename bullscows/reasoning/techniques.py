"""The named techniques.

Each one is a way to see a quota: some facts, of which only so many can be true. Once that many are
known, the rest are false. An answer with one digit right, say, is a quota of one on "6 is in",
"8 is in" and "2 is in", and a quota of two on their opposites.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations, permutations
from typing import Literal, NamedTuple, TypeAlias, get_args

from bullscows.core.rules import Answer, Rules, bars_zero
from bullscows.game.notes import Fact, Mark
from bullscows.reasoning.knowledge import opposite, placings

Technique: TypeAlias = Literal[
    "nothing-right",
    "all-found",
    "bulls-need-all",
    "count-used-up",
    "count-needs-all",
    "no-leading-zero",
    "places-left",
    "no-bulls",
    "bulls-used-up",
    "no-cows",
    "nowhere-else",
    "just-enough-left",
    "one-symbol-left",
    "one-cow",
    "totals-fill-code",
    "totals-fall-short",
    "swapped-symbols",
    "changed-place",
]
"""From the easiest to the hardest."""

_RANKS = {technique: rank for rank, technique in enumerate(get_args(Technique))}
# Past these, a person no longer takes a comparison in at a glance.
_MOST_SWAPPED = 2
_MOST_SHARED = 2
_MOST_ADDED_UP = 3


class Quota(NamedTuple):
    """At most `most` of the `facts` are true, if all the `given` ones are."""

    technique: Technique
    answers: tuple[int, ...]
    """The numbers of the answers that it comes from."""
    facts: Sequence[Fact]
    """One that is listed twice counts twice."""
    most: int
    given: Sequence[Fact] = ()
    heaviest: int = 1
    """The most times that one fact is listed."""


def quotas_of(rules: Rules, answers: Mapping[int, Answer]) -> list[Quota]:
    """All that the techniques see in some numbered answers, the easiest first."""
    quotas = list(_from_rules(rules))
    for number, answer in answers.items():
        quotas += _from_total(rules, number, answer)
        quotas += _from_bulls(number, answer)
        quotas += _from_cows(number, answer)
        if not (answer.cows or rules.repeats):
            quotas.append(_from_no_cows(number, answer))
    for pair in permutations(answers.items(), 2):
        quotas += _from_changes(dict(pair))
    for size in range(1, _MOST_ADDED_UP + 1):
        for group in combinations(answers.items(), size):
            quotas += _from_sum(rules, dict(group))
    binding = [quota for quota in quotas if quota.most < len(quota.facts)]
    return sorted(binding, key=lambda quota: (len(quota.answers) > 1, _RANKS[quota.technique]))


def _from_rules(rules: Rules) -> Iterator[Quota]:
    length, symbols = rules.length, rules.symbols
    places = range(1, length + 1)
    if bars_zero(rules):
        yield Quota("no-leading-zero", (), [Fact("0", 1, "in")], 0)
    for symbol in symbols:
        nowhere = [Fact(symbol, place, "out") for place in places]
        yield Quota("places-left", (), [Fact(symbol, None, "in"), *nowhere], length)
    for place in places:
        empty = [Fact(symbol, place, "out") for symbol in symbols]
        yield Quota("one-symbol-left", (), empty, len(symbols) - 1)
    yield Quota("all-found", (), _being("in", symbols), length)
    if not rules.repeats:
        yield Quota("just-enough-left", (), _being("out", symbols), len(symbols) - length)


def _from_total(rules: Rules, number: int, answer: Answer) -> Iterator[Quota]:
    total, symbols = sum(answer.score), _distinct(answer.guess)
    technique: Technique = "count-used-up" if total else "nothing-right"
    yield Quota(technique, (number,), _being("in", symbols), total)
    # Only against a code with repeats can a symbol that is guessed twice be right twice.
    chances = answer.guess if rules.repeats else symbols
    outs, heaviest = _being("out", chances), max(Counter(chances).values())
    yield Quota("count-needs-all", (number,), outs, len(outs) - total, heaviest=heaviest)


def _from_bulls(number: int, answer: Answer) -> Iterator[Quota]:
    hits = placings(answer.guess)
    misses = [opposite(hit) for hit in hits]
    yield Quota("bulls-used-up" if answer.bulls else "no-bulls", (number,), hits, answer.bulls)
    yield Quota("bulls-need-all", (number,), misses, len(misses) - answer.bulls)


def _from_cows(number: int, answer: Answer) -> Iterator[Quota]:
    """With no cow, no symbol can be one. With one cow, no two symbols can."""
    if answer.cows > 1:
        return
    for symbols in combinations(_distinct(answer.guess), answer.cows + 1):
        misses = [opposite(hit) for hit in placings(answer.guess) if hit.symbol in symbols]
        all_cows = [*_being("in", symbols), *misses]
        technique: Technique = "one-cow" if answer.cows else "no-cows"
        yield Quota(technique, (number,), all_cows, len(all_cows) - 1)


def _from_no_cows(number: int, answer: Answer) -> Quota:
    """A symbol would be a cow in any place but the one where it was guessed."""
    elsewhere = [
        Fact(symbol, place, "in")
        for symbol in _distinct(answer.guess)
        for place, guessed in enumerate(answer.guess, start=1)
        if guessed != symbol
    ]
    return Quota("nowhere-else", (number,), elsewhere, 0)


def _from_changes(pair: Mapping[int, Answer]) -> Iterator[Quota]:
    """What two guesses share scores alike in both, so the rest accounts for the difference."""
    old, new = pair.values()
    numbers = tuple(sorted(pair))

    def quota(technique: Technique, before: list[Fact], after: list[Fact], rise: int) -> Quota:
        dropped = [fact for fact in before if fact not in after]
        added = [fact for fact in after if fact not in before]
        against_rise = [*dropped, *map(opposite, added)]
        return Quota(technique, numbers, against_rise, len(added) - rise)

    changed_places = sum(ours != theirs for ours, theirs in zip(old.guess, new.guess, strict=True))
    if changed_places == 1:
        rise = new.bulls - old.bulls
        yield quota("changed-place", placings(old.guess), placings(new.guess), rise)
    repeating = any(_distinct(answer.guess) != answer.guess for answer in (old, new))
    if len(set(new.guess) - set(old.guess)) <= _MOST_SWAPPED and not repeating:
        rise = sum(new.score) - sum(old.score)
        yield quota("swapped-symbols", _being("in", old.guess), _being("in", new.guess), rise)


def _from_sum(rules: Rules, group: Mapping[int, Answer]) -> Iterator[Quota]:
    """Totals can be added up if no symbol of the code is in two of the guesses."""
    guessed = Counter(symbol for answer in group.values() for symbol in _distinct(answer.guess))
    shared = [symbol for symbol, times in guessed.items() if times > 1]
    totals = [sum(answer.score) for answer in group.values()]
    missing = rules.length - sum(totals)
    if len(shared) > _MOST_SHARED or missing < 0 or not all(totals):
        return
    others = [symbol for symbol in rules.symbols if symbol not in guessed]
    numbers, given = tuple(group), _being("out", shared)
    yield Quota("totals-fill-code", numbers, _being("in", others), missing, given)
    if not rules.repeats:
        spare = len(others) - missing
        yield Quota("totals-fall-short", numbers, _being("out", others), spare, given)


def _being(state: Mark, symbols: Iterable[str]) -> list[Fact]:
    return [Fact(symbol, None, state) for symbol in symbols]


def _distinct(symbols: str) -> str:
    return "".join(dict.fromkeys(symbols))
