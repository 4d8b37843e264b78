"""Finding the wrong answer when no code fits all the answers."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bullscows.core.progress import Progress, no_progress
from bullscows.core.rules import DIGITS, LETTERS, Answer, Rules, Score, bars_zero
from bullscows.solver.fitting import fits, near_misses
from bullscows.solver.space import Space, Spelt, packed, unpacked

# Each symbol that a scorer would have had to misjudge makes a mistake this much less likely.
_MISTAKE_ODDS = 0.1
# So many codes at a time stay in the processor's cache.
_BLOCK = 1 << 16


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
    """The rules, each loosened in one way, under which the answers fit."""
    exchanged: bool
    """Whether they fit with bulls and cows exchanged throughout."""


def diagnose(
    rules: Rules, answers: Sequence[Answer], progress: Progress = no_progress
) -> Diagnosis:
    suspects, recheck = [], []
    if (space := near_misses(rules, answers, progress)) and space.size:
        fewest, nearest = _nearest(space, answers, progress)
        suspects = _suspects(space, nearest, answers) if fewest == 1 else []
        recheck = _to_recheck(space, nearest, answers) if space.whole and not suspects else []
    exchanged = fits(rules, [Answer(guess, cows, bulls) for guess, bulls, cows in answers])
    would_fit = [looser for looser in _looser_rules(rules) if fits(looser, answers)]
    return Diagnosis(rules, suspects, recheck, would_fit, exchanged)


def _nearest(space: Space, answers: Sequence[Answer], progress: Progress) -> tuple[int, Spelt]:
    """The fewest answers that any code misses, and the codes that miss so few.

    A pass drops each code once it has missed more than a limit, so its work is in proportion to
    that limit. If it drops them all, the next pass has four times the limit.
    """
    counted = Counter(answers)
    lower = 0
    while True:
        fewest = limit = min(4 * max(1, lower), len(answers))
        nearest: list[Spelt] = []
        for start in range(0, space.size, _BLOCK):
            codes = space.codes[:, start : start + _BLOCK]
            misses = np.zeros(codes.shape[1], np.int32)
            for answer, times in counted.items():
                misses += _missed(space, codes, answer) * np.int32(times)
                if (near := misses <= fewest).sum() <= len(misses) // 2:
                    codes, misses = codes.compress(near, axis=1), misses[near]
                if not len(misses):
                    break
            else:
                if misses.min() < fewest:
                    fewest, nearest = int(misses.min()), []
                nearest.append(codes[:, misses == fewest])
            progress((lower + (limit - lower) * start / space.size) / len(answers))
        if nearest:
            return fewest, np.hstack(nearest)
        lower = limit


def _missed(space: Space, codes: Spelt, answer: Answer) -> NDArray[np.bool_]:
    return np.not_equal(space.scores(codes, answer.guess), packed(answer.score))


def _suspects(space: Space, nearest: Spelt, answers: Sequence[Answer]) -> list[Suspect]:
    """From the codes that miss just one answer, which thus was not given twice."""
    suspects = []
    for number, answer in enumerate(answers, start=1):
        if answers.count(answer) > 1:
            continue
        scores = space.scores(nearest, answer.guess)
        counts = np.bincount(scores[scores != packed(answer.score)]).tolist()
        fixes = [Fix(unpacked(byte), count) for byte, count in enumerate(counts) if count]
        if fixes:
            fixes.sort(key=partial(_likelihood, answer), reverse=True)
            suspects.append(Suspect(number, answer, fixes))
    return sorted(suspects, key=lambda it: -sum(_likelihood(it.answer, fix) for fix in it.fixes))


def _to_recheck(space: Space, nearest: Spelt, answers: Sequence[Answer]) -> list[int]:
    """The answers that some of the nearest codes all miss, siding with the majority on each."""
    doubted = {}
    for answer in dict.fromkeys(answers):
        missed = _missed(space, nearest, answer)
        doubted[answer] = missed.mean() >= 0.5
        nearest = nearest[:, missed == doubted[answer]]
    return [number for number, answer in enumerate(answers, start=1) if doubted[answer]]


def _likelihood(answer: Answer, fix: Fix) -> float:
    """In proportion to the chance that this was the mistake, if all codes are equally likely."""
    bulls, cows = fix.score
    if (cows, bulls) == answer.score:
        misjudged = 1
    else:
        more_bulls, more_cows = bulls - answer.bulls, cows - answer.cows
        misjudged = max(abs(more_bulls), abs(more_cows), abs(more_bulls + more_cows))
    # Nobody overlooks a win, or is wrongly told of one, as easily as they miscount.
    if answer.wins or bulls == len(answer.guess):
        misjudged += 2
    return fix.remaining * _MISTAKE_ODDS**misjudged


def _looser_rules(rules: Rules) -> Iterator[Rules]:
    if not rules.repeats:
        yield replace(rules, repeats=True)
    if bars_zero(rules):
        yield replace(rules, leading_zero=True)
    if rules.palette.names:
        return  # Further symbols would have no names.
    for alphabet in (DIGITS, LETTERS):
        if set(rules.symbols) < set(alphabet):
            yield replace(rules, symbols=alphabet)
    if rules.words:
        yield replace(rules, words=None)
