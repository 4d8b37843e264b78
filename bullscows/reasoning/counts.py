"""Counts: what the totals of the answers say of a few symbols, where they settle none of them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations, permutations
from typing import Literal, NamedTuple

from bullscows.core.rules import Answer, Rules
from bullscows.game.margin import Count, Fact
from bullscows.reasoning.knowledge import Knowledge, distinct
from bullscows.reasoning.techniques import MOST_ADDED_UP, shared_symbols

# More counts, or counts of more symbols, are no longer kept in mind.
_MOST_COUNTS = 3
_MOST_UNTRIED = 4
_MOST_SINGLED_OUT = 2
_MOST_RECALLED = 3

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
    goes_on: bool = False
    """Whether the step before has just given its reasons."""


def helpful_counts(
    answers: Mapping[int, Answer], known: Knowledge, certain: Sequence[Fact]
) -> list[Counting]:
    """The few that tell most. Each comes after any that it builds on."""
    rules = known.rules
    found = list(_rests_of_code(answers, known))
    if rules.repeats:
        found += _copies(answers, known)
    else:
        found += [*_rests_of_answers(answers, known), *_swaps(answers)]
    guessed = [set(answer.guess) for answer in answers.values()]
    tried = set().union(*guessed)

    def is_news(counting: Counting) -> bool:
        symbols = set(counting.result.symbols)
        is_a_total = symbols in guessed and counting.way != "copies"
        is_told = any(symbols >= set(each.result.symbols) for each in chosen)
        return not (is_a_total or is_told) and _adds_to(certain, counting.result, rules)

    def effort(counting: Counting) -> tuple[bool, int, int]:
        symbols, least, most = counting.result
        recalled = (
            len(counting.answers) + len(counting.uses) if counting.answers else _MOST_RECALLED
        )
        return not tried.isdisjoint(symbols), most - least, len(symbols) + recalled

    chosen: list[Counting] = []
    while len(chosen) < _MOST_COUNTS and (news := list(filter(is_news, found))):
        chosen.append(best := min(news, key=effort))
        if not rules.repeats and best.result.is_exact:
            found += _rests_of_answers(answers, known, best)
    return chosen


def _adds_to(certain: Sequence[Fact], count: Count, rules: Rules) -> bool:
    """Whether a count says something that single facts do not."""
    symbols, least, most = count
    facts = [fact for fact in certain if fact.symbol in symbols]
    settled = [fact.state for fact in facts if fact.place is None]
    if not rules.repeats:
        return not settled and (least > 0 or most < len(symbols))
    placed = sum(fact.state == "in" for fact in facts if fact.place)
    return "out" not in settled and (least > placed or most < rules.length - 1)


def _rests_of_code(answers: Mapping[int, Answer], known: Knowledge) -> Iterator[Counting]:
    """The symbols of none of some guesses fill the places that their totals leave."""
    rules, tried = known.rules, "".join(answer.guess for answer in answers.values())
    count_rest = _rest_with_repeats if rules.repeats else _rest_without_repeats
    for size in range(MOST_ADDED_UP + 1):
        for numbers in combinations(answers, size):
            group = [answers[number] for number in numbers]
            guessed = "".join(answer.guess for answer in group)
            others = [symbol for symbol in rules.symbols if symbol not in guessed]
            missing = rules.length - sum(sum(answer.score) for answer in group)
            count = count_rest(group, others, missing, known)
            if not _singles_out(count, size, tried):
                continue
            facts = _settled([*shared_symbols(group), *others], known)
            uses = tuple(fact for fact in facts if fact.state == "out" or not rules.repeats)
            counting = Counting("rest-of-code", count, numbers, uses)
            if _is_easy_to_see(counting):
                yield counting


def _singles_out(count: Count, added_up: int, tried: str) -> bool:
    """Whether a count is of few symbols, and is exact unless no guess has tried them."""
    is_untried = set(count.symbols).isdisjoint(tried)
    # One answer leaves many symbols, and to count those only restates its total.
    most = _MOST_UNTRIED if is_untried and added_up > 1 else _MOST_SINGLED_OUT
    return 0 < len(count.symbols) <= most and (is_untried or count.is_exact)


def _is_easy_to_see(counting: Counting) -> bool:
    """Whether it follows from facts alone, or from totals with little to recall beside them."""
    if not counting.answers:
        return bool(counting.uses)
    most_recalled = _MOST_RECALLED if counting.result.is_exact else 0
    return len(counting.uses) <= most_recalled


def _rest_without_repeats(
    group: Sequence[Answer], others: Sequence[str], missing: int, known: Knowledge
) -> Count:
    shared, symbols = shared_symbols(group), _open(others, known)
    if len(in_doubt := _open(shared, known)) > 1:
        return _NO_COUNT
    # A shared symbol that is in was counted twice, and so leaves one more place.
    least = missing + _number_in(shared, known) - _number_in(others, known)
    return Count(symbols, max(0, least), min(len(symbols), least + len(in_doubt)))


def _rest_with_repeats(
    group: Sequence[Answer], others: Sequence[str], missing: int, known: Knowledge
) -> Count:
    if len(group) < 2 or _not_out(shared_symbols(group), known):
        return _NO_COUNT
    # A symbol may fill more places than it was guessed in, unless the total is lower than that.
    is_exact = all(
        answer.guess.count(symbol) > sum(answer.score)
        for answer in group
        for symbol in answer.guess
    )
    return Count(_not_out(others, known), missing if is_exact else 0, missing)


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
