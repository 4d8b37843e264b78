"""Counts: what the totals of the answers say of a few symbols, where they settle none of them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import permutations
from typing import Literal, NamedTuple

from bullscows.core.rules import Answer, Rules
from bullscows.game.margin import Count, Fact
from bullscows.reasoning.knowledge import Knowledge, distinct, opposite, placings
from bullscows.reasoning.techniques import sums_of

# More counts, or counts of more symbols, are no longer kept in mind.
_MOST_COUNTS = 3
_MOST_UNTRIED = 4
_MOST_SINGLED_OUT = 2

_NO_COUNT = Count("", 0, 0)


class Counting(NamedTuple):
    """A count, and how it is seen."""

    way: Literal["rest-of-code", "rest-of-answer", "copies", "swap"]
    result: Count
    answers: tuple[int, ...]
    """The numbers of those that it reads."""
    uses: tuple[Fact, ...] = ()
    earlier: "Counting | None" = None
    """A count that it takes away from its answer's total."""


def helpful_counts(
    answers: Mapping[int, Answer], known: Knowledge, certain: Sequence[Fact]
) -> list[Counting]:
    """The few that tell most. Each comes after any that it builds on."""
    rules = known.rules
    if rules.repeats:
        found = list(_copies(answers, known))
    else:
        found = [*_rests_of_code(answers, known), *_rests_of_answers(answers, known)]
        found += _swaps(answers)
    guessed = [set(answer.guess) for answer in answers.values()]
    tried = set().union(*guessed)
    singles = {symbol: _count_of(symbol, certain, rules) for symbol in rules.symbols}

    def is_news(counting: Counting) -> bool:
        symbols = set(counting.result.symbols)
        is_a_total = symbols in guessed and counting.way != "copies"
        is_told = any(symbols >= set(each.result.symbols) for each in chosen)
        counts = [*(each.result for each in chosen), *singles.values()]
        # A symbol that is settled only later would be idle in a count.
        is_idle = any(singles[symbol].is_exact for symbol in symbols)
        return not (is_a_total or is_told or is_idle or _follows(counting.result, counts, rules))

    def effort(counting: Counting) -> tuple[int, int, bool, int]:
        symbols, least, most = counting.result
        recalled = len(counting.answers) + len(counting.uses)
        return most - least, len(symbols), not tried.isdisjoint(symbols), recalled

    chosen: list[Counting] = []
    while len(chosen) < _MOST_COUNTS and (news := list(filter(is_news, found))):
        chosen.append(best := min(news, key=effort))
        if not rules.repeats and best.result.is_exact:
            found += _rests_of_answers(answers, known, best)
    return chosen


def _count_of(symbol: str, facts: Sequence[Fact], rules: Rules) -> Count:
    """What single facts say of how many places a symbol fills."""
    spots = placings(symbol * rules.length)
    least = sum(spot in facts for spot in spots) or int(Fact(symbol, None, "in") in facts)
    most = sum(opposite(spot) not in facts for spot in spots)
    return Count(symbol, least, most if rules.repeats else min(most, 1))


def _follows(count: Count, counts: Sequence[Count], rules: Rules) -> bool:
    """Whether other counts say as much, of its own symbols or by the places that they leave."""
    least, most = _filled_by(set(count.symbols), counts)
    least_else, most_else = _filled_by(set(rules.symbols) - set(count.symbols), counts)
    least, most = max(least, rules.length - most_else), min(most, rules.length - least_else)
    return count.least <= least and most <= count.most


def _filled_by(symbols: set[str], counts: Iterable[Count]) -> tuple[int, int]:
    least = most = 0
    for count in counts:
        if symbols.issuperset(count.symbols):
            symbols = symbols.difference(count.symbols)
            least, most = least + count.least, most + count.most
    return least, most


def _rests_of_code(answers: Mapping[int, Answer], known: Knowledge) -> Iterator[Counting]:
    """The symbols of none of some guesses fill the places that their totals leave."""
    tried = "".join(answer.guess for answer in answers.values())
    for numbers, shared, others, missing in sums_of(known.rules, answers):
        symbols = _open(others, known)
        # One answer leaves many symbols, and to count those only restates its total.
        is_untried = set(symbols).isdisjoint(tried) and len(answers) > 1
        most = _MOST_UNTRIED if is_untried else _MOST_SINGLED_OUT
        if 0 < len(symbols) <= most and not _open(shared, known):
            # A shared symbol that is in was counted twice, and so leaves one more place.
            left = missing + _number_in(shared, known) - _number_in(others, known)
            uses = _settled([*shared, *others], known)
            yield Counting("rest-of-code", Count(symbols, left, left), numbers, uses)


def _rests_of_answers(
    answers: Mapping[int, Answer], known: Knowledge, earlier: Counting | None = None
) -> Iterator[Counting]:
    """A total, less what is known of some of its symbols, is the count of the others."""
    counted, taken, _ = earlier.result if earlier else _NO_COUNT
    for number, answer in answers.items():
        rest = [symbol for symbol in distinct(answer.guess) if symbol not in counted]
        symbols = _open(rest, known)
        if set(counted) <= set(answer.guess) and len(symbols) == _MOST_SINGLED_OUT:
            left = sum(answer.score) - taken - _number_in(rest, known)
            count = Count(symbols, left, left)
            yield Counting("rest-of-answer", count, (number,), _settled(rest, known), earlier)


def _copies(answers: Mapping[int, Answer], known: Knowledge) -> Iterator[Counting]:
    """How often the code holds a symbol that was guessed more than once."""
    for number, answer in answers.items():
        total = sum(answer.score)
        for symbol in distinct(answer.guess):
            others = answer.guess.replace(symbol, "")
            least = total - len(_not_out(others, known))
            most = total - _number_in(distinct(others), known)
            if most >= answer.guess.count(symbol):
                most = known.rules.length
            if least > 1 or least == most == 1:
                facts = _settled(others, known)
                uses = tuple(f for f in facts if f.state == "out" or most < known.rules.length)
                yield Counting("copies", Count(symbol, least, most), (number,), uses)


def _swaps(answers: Mapping[int, Answer]) -> Iterator[Counting]:
    """If a total rises when two symbols are swapped in, at least one of them is in."""
    for (first, old), (second, new) in permutations(answers.items(), 2):
        added = "".join(sorted(set(new.guess) - set(old.guess)))
        repeating = any(len(set(answer.guess)) < len(answer.guess) for answer in (old, new))
        # A total of one over none says no more than its answer does.
        rises = sum(new.score) - 1 == sum(old.score) > 0
        if rises and len(added) == _MOST_SINGLED_OUT and not repeating:
            yield Counting("swap", Count(added, 1, len(added)), tuple(sorted((first, second))))


def _settled(symbols: Iterable[str], known: Knowledge) -> tuple[Fact, ...]:
    facts = (Fact(each, None, state) for each in distinct(symbols) for state in ("out", "in"))
    return tuple(fact for fact in facts if fact in known)


def _not_out(symbols: Iterable[str], known: Knowledge) -> str:
    return "".join(sorted(each for each in symbols if Fact(each, None, "out") not in known))


def _open(symbols: Iterable[str], known: Knowledge) -> str:
    return "".join(each for each in _not_out(symbols, known) if Fact(each, None, "in") not in known)


def _number_in(symbols: Iterable[str], known: Knowledge) -> int:
    return sum(Fact(symbol, None, "in") in known for symbol in symbols)
