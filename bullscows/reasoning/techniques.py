"""The named techniques.

Each one is a way to see a quota: some facts, of which only so many can be true. Once that many are
known, the rest are false. An answer with one digit right, say, is a quota of one on "6 is in",
"8 is in" and "2 is in", and a quota of two on their opposites.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, permutations
from typing import Literal, NamedTuple, TypeAlias, get_args

from bullscows.core.rules import Answer, Rules, bars_zero
from bullscows.game.margin import Fact, Mark
from bullscows.reasoning.knowledge import distinct, opposite, placings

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
    "copies-needed",
    "copies-used-up",
    "one-cow",
    "either-bull",
    "changed-place",
    "swapped-symbols",
    "totals-fill-code",
    "totals-fall-short",
]
"""From the easiest to the hardest."""

SUMS: tuple[Technique, ...] = ("totals-fill-code", "totals-fall-short")
SUBTLE = ("one-cow", "either-bull", *SUMS)
"""These take thought even where they read one answer."""
ABOUT_TOTAL: tuple[Technique, ...] = (
    *("count-used-up", "count-needs-all", "copies-needed", "copies-used-up"),
    *SUMS,
)
ABOUT_BULLS: tuple[Technique, ...] = ("no-bulls", "bulls-used-up", "bulls-need-all", "either-bull")

_WHICH_SYMBOLS: tuple[Technique, ...] = (
    *("nothing-right", "all-found", "count-used-up", "count-needs-all"),
    "just-enough-left",
)
_RANKS = {technique: rank for rank, technique in enumerate(get_args(Technique))}
# Past these, a person no longer takes a technique in at a glance.
_MOST_SWAPPED = 2
_MOST_SHARED = 2
_MOST_ADDED_UP = 3
_MOST_BULLS_TO_CHOOSE = 2


@dataclass(frozen=True)
class Quota:
    """At most `most` of the `facts` are true, if all the `given` ones are."""

    technique: Technique
    answers: tuple[int, ...]
    """The numbers of the answers that it comes from."""
    facts: Sequence[Fact]
    """One that is listed twice counts twice."""
    most: int
    given: Sequence[Fact] = ()

    @cached_property
    def heaviest(self) -> int:
        """No fact is listed more often than this."""
        return 1 + len(self.facts) - len(set(self.facts))


class Sum(NamedTuple):
    """The code is some totals, less the shared symbols that count twice, plus those of no guess."""

    answers: tuple[int, ...]
    shared: Sequence[str]
    others: Sequence[str]
    missing: int
    """The length of the code, less the totals."""


def quotas_of(rules: Rules, answers: Mapping[int, Answer]) -> list[Quota]:
    """All that the techniques see in some numbered answers, the easiest first."""
    quotas = list(_from_rules(rules))
    for number, answer in answers.items():
        quotas += _from_total(rules, number, answer)
        quotas += _from_bulls(number, answer)
        quotas += _from_cows(rules, number, answer)
        if rules.repeats:
            quotas += _from_copies(rules, number, answer)
        else:
            quotas += _from_either_bull(number, answer)
    for pair in permutations(answers.items(), 2):
        quotas += _from_swap(dict(pair))
    for pair in combinations(answers.items(), 2):
        quotas += _from_changed_place(dict(pair))
    for added_up in sums_of(rules, answers):
        quotas += _from_sum(rules, added_up)
    binding = [quota for quota in quotas if quota.most < len(quota.facts)]
    return sorted(binding, key=_turn)


def _turn(quota: Quota) -> tuple[bool, bool, int]:
    """A person asks which symbols are in before where they stand, as long as that is plain."""
    needs_no_fact = quota.technique in (*SUMS, "swapped-symbols") and not quota.most
    is_early = quota.technique in _WHICH_SYMBOLS or (needs_no_fact and len(quota.answers) == 2)
    return not is_early, len(quota.answers) > 1, _RANKS[quota.technique]


def shared_symbols(answers: Iterable[Answer]) -> list[str]:
    """The symbols of more than one guess, each listed once for every guess after its first."""
    guessed = Counter(symbol for answer in answers for symbol in distinct(answer.guess))
    return [symbol for symbol, times in guessed.items() for _ in range(times - 1)]


def sums_of(rules: Rules, answers: Mapping[int, Answer]) -> Iterator[Sum]:
    for size in range(1, _MOST_ADDED_UP + 1):
        for numbers in combinations(answers, size):
            group = [answers[number] for number in numbers]
            totals, shared = [sum(answer.score) for answer in group], shared_symbols(group)
            if len(shared) <= _MOST_SHARED and all(totals):
                guessed = "".join(answer.guess for answer in group)
                others = [symbol for symbol in rules.symbols if symbol not in guessed]
                yield Sum(numbers, shared, others, rules.length - sum(totals))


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
    total, symbols = sum(answer.score), distinct(answer.guess)
    technique: Technique = "count-used-up" if total else "nothing-right"
    yield Quota(technique, (number,), _being("in", symbols), total)
    # Only against a code with repeats can a symbol that is guessed twice be right twice.
    chances = answer.guess if rules.repeats else symbols
    yield Quota("count-needs-all", (number,), _being("out", chances), len(chances) - total)


def _from_bulls(number: int, answer: Answer) -> Iterator[Quota]:
    hits = placings(answer.guess)
    misses = [opposite(hit) for hit in hits]
    yield Quota("bulls-used-up" if answer.bulls else "no-bulls", (number,), hits, answer.bulls)
    yield Quota("bulls-need-all", (number,), misses, len(misses) - answer.bulls)


def _from_cows(rules: Rules, number: int, answer: Answer) -> Iterator[Quota]:
    """With no cow, no symbol can be one. With one cow, no two symbols can."""
    if answer.cows > 1:
        return
    guess, hits = answer.guess, placings(answer.guess)
    technique: Technique = "one-cow" if answer.cows else "no-cows"
    for symbols in combinations(distinct(guess), answer.cows + 1):
        misses = [opposite(hit) for hit in hits if hit.symbol in symbols]
        all_cows = [*_being("in", symbols), *misses]
        yield Quota(technique, (number,), all_cows, len(all_cows) - 1)
    if not answer.cows:
        # With repeats, a symbol can stand elsewhere too if it is a bull wherever it was guessed.
        fixed = [s for s in distinct(guess) if not rules.repeats or guess.count(s) > answer.bulls]
        moved = [Fact(symbol, hit.place, "in") for symbol in fixed for hit in hits]
        yield Quota("nowhere-else", (number,), [fact for fact in moved if fact not in hits], 0)


def _from_either_bull(number: int, answer: Answer) -> Iterator[Quota]:
    """If one of two symbols must be a bull, neither can take the place of the other."""
    if not 1 <= answer.bulls <= _MOST_BULLS_TO_CHOOSE:
        return
    hits = placings(answer.guess)
    for first, second in combinations(hits, 2):
        if first.symbol != second.symbol:
            crossed = [first._replace(place=second.place), second._replace(place=first.place)]
            other_misses = [opposite(hit) for hit in hits if hit not in (first, second)]
            for given in combinations(other_misses, max(0, len(hits) - 1 - answer.bulls)):
                yield Quota("either-bull", (number,), crossed, 0, given)


def _from_copies(rules: Rules, number: int, answer: Answer) -> Iterator[Quota]:
    """A total bounds how often the code holds a symbol that was guessed more than once."""
    guess, total = answer.guess, sum(answer.score)
    for symbol in distinct(guess):
        copies, others = placings(symbol * rules.length), guess.replace(symbol, "")
        for size in range(_MOST_SHARED + 1):
            for settled in combinations(distinct(others), size):
                least = total - sum(other not in settled for other in others)
                if least > 1:
                    gaps, out = [opposite(copy) for copy in copies], _being("out", settled)
                    yield Quota("copies-needed", (number,), gaps, rules.length - least, out)
                if 0 < (most := total - size) < guess.count(symbol):
                    yield Quota("copies-used-up", (number,), copies, most, _being("in", settled))


def _from_swap(pair: Mapping[int, Answer]) -> Iterator[Quota]:
    """The symbols that two guesses share count alike in both, so the rest make the difference."""
    old, new = pair.values()
    dropped = [symbol for symbol in old.guess if symbol not in new.guess]
    added = [symbol for symbol in new.guess if symbol not in old.guess]
    repeating = any(len(set(answer.guess)) < len(answer.guess) for answer in (old, new))
    if repeating or len(added) > _MOST_SWAPPED:
        return
    # The total would rise by every added symbol, but for each of these that is true.
    losses = [*_being("in", dropped), *_being("out", added)]
    rise = sum(new.score) - sum(old.score)
    yield Quota("swapped-symbols", tuple(sorted(pair)), losses, len(added) - rise)


def _from_changed_place(pair: Mapping[int, Answer]) -> Iterator[Quota]:
    """If two guesses differ in one place, the one with more bulls is right there, or neither is."""
    old, new = pair.values()
    hits = zip(placings(old.guess), placings(new.guess), strict=True)
    match [(before, after) for before, after in hits if before != after]:
        case [(before, after)] if old.bulls == new.bulls:
            yield Quota("changed-place", tuple(pair), [before, after], 0)
        case [(before, after)]:
            bull = after if new.bulls > old.bulls else before
            yield Quota("changed-place", tuple(pair), [opposite(bull)], 0)


def _from_sum(rules: Rules, added_up: Sum) -> Iterator[Quota]:
    numbers, shared, others, missing = added_up
    if rules.repeats:
        # A shared symbol could count any number of times, and one of no guess fill many places.
        yield Quota(
            "totals-fill-code", numbers, _being("in", others), missing, _being("out", shared)
        )
        return
    filling = [*_being("in", others), *_being("out", shared)]
    yield Quota("totals-fill-code", numbers, filling, missing + len(shared))
    yield Quota("totals-fall-short", numbers, list(map(opposite, filling)), len(others) - missing)


def _being(state: Mark, symbols: Iterable[str]) -> list[Fact]:
    return [Fact(symbol, None, state) for symbol in symbols]
