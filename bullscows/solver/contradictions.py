"""Finding the slip when no code fits all the answers."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from bullscows.core.limits import MAX_SOLVE_CODES
from bullscows.core.rules import DIGITS, LETTERS, Answer, Rules, Score, bars_zero, code_count
from bullscows.solver.position import Position
from bullscows.solver.space import Space, Spelt, packed, space_of, unpacked

# Each symbol that a scorer would have had to misjudge makes a slip this much less likely.
_SLIP_ODDS = 0.1


class Fix(NamedTuple):
    """A score that would make everything fit, and the number of codes then left."""

    score: Score
    remaining: int


class Suspect(NamedTuple):
    """An answer, counted from 1, with its fixes, likeliest first."""

    number: int
    answer: Answer
    fixes: list[Fix]


class Diagnosis(NamedTuple):
    rules: Rules
    """The rules under which no code fits."""
    suspects: list[Suspect]
    """The answers that, changed alone, make the list fit; likeliest first."""
    recheck: list[int]
    """If there are no suspects: the fewest answers that, changed together, make it fit."""
    would_fit: list[Rules]
    """The rules, each loosened in one way, under which it fits."""
    exchanged: bool
    """Whether it fits with bulls and cows exchanged throughout."""


def diagnose(rules: Rules, answers: Sequence[Answer]) -> Diagnosis:
    space = space_of(rules)
    misses = np.zeros(space.size, np.uint16)
    for answer, times in Counter(answers).items():
        misses += (space.scores(space.codes, answer.guess) != packed(answer.score)) * np.uint16(
            times
        )
    fewest = misses.min()
    nearest = space.spelt(np.flatnonzero(misses == fewest))

    suspects = _suspects(space, nearest, answers) if fewest == 1 else []
    recheck = [] if suspects else _one_mending(space, nearest, answers)
    exchanged = _fits(rules, [Answer(guess, cows, bulls) for guess, bulls, cows in answers])
    would_fit = [looser for looser in _looser_rules(rules) if _fits(looser, answers)]
    return Diagnosis(rules, suspects, recheck, would_fit, exchanged)


def _suspects(space: Space, nearest: Spelt, answers: Sequence[Answer]) -> list[Suspect]:
    """From the codes that miss just one answer."""
    suspects = []
    for number, answer in enumerate(answers, start=1):
        scores = Counter(space.scores(nearest, answer.guess).tolist())
        del scores[packed(answer.score)]
        fixes = [Fix(unpacked(byte), count) for byte, count in sorted(scores.items())]
        if fixes:
            fixes.sort(key=partial(_likelihood, answer), reverse=True)
            suspects.append(Suspect(number, answer, fixes))
    return sorted(suspects, key=lambda it: -sum(_likelihood(it.answer, fix) for fix in it.fixes))


def _one_mending(space: Space, nearest: Spelt, answers: Sequence[Answer]) -> list[int]:
    """The answers that some of the nearest codes all miss, siding with the majority on each."""
    numbers = []
    for number, answer in enumerate(answers, start=1):
        wrong = space.scores(nearest, answer.guess) != packed(answer.score)
        if doubted := wrong.mean() >= 0.5:
            numbers.append(number)
        nearest = nearest[:, wrong == doubted]
    return numbers


def _likelihood(answer: Answer, fix: Fix) -> float:
    """In proportion to the chance that this was the slip, if all codes are equally likely."""
    bulls, cows = fix.score
    if (cows, bulls) == answer.score:
        misjudged = 1
    else:
        more_bulls, more_cows = bulls - answer.bulls, cows - answer.cows
        misjudged = max(abs(more_bulls), abs(more_cows), abs(more_bulls + more_cows))
    # Nobody overlooks a win, or is wrongly told of one, as easily as they miscount.
    if answer.wins or bulls == len(answer.guess):
        misjudged += 2
    return fix.remaining * _SLIP_ODDS**misjudged


def _looser_rules(rules: Rules) -> Iterator[Rules]:
    if not rules.repeats:
        yield replace(rules, repeats=True)
    if bars_zero(rules):
        yield replace(rules, leading_zero=True)
    for alphabet in (DIGITS, LETTERS):
        if set(rules.symbols) < set(alphabet):
            yield replace(rules, symbols=alphabet)


def _fits(rules: Rules, answers: Sequence[Answer]) -> bool:
    return code_count(rules) <= MAX_SOLVE_CODES and len(Position.of(rules, answers)) > 0
