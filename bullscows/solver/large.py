"""Positions under any rules, even with too many codes to list."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, product

import numpy as np

from bullscows.core.errors import UncountedError
from bullscows.core.limits import MAX_SOLVE_CODES
from bullscows.core.progress import Progress, no_progress
from bullscows.core.rules import Answer, Rules, bars_zero
from bullscows.solver.budget import Budget
from bullscows.solver.fitting import fitting
from bullscows.solver.position import Position
from bullscows.solver.ranking import shortlist, shuffled
from bullscows.solver.space import ListedSpace, Space, Spelt, earlier_copies, space_of, space_size

_BUDGET = 4_000_000_000
_SAMPLE, _ROUNDS, _KEPT = 16_384, 6, 64
_GROUPS = 16


def position_for(
    rules: Rules,
    answers: Sequence[Answer],
    progress: Progress = no_progress,
    most: int = MAX_SOLVE_CODES,
) -> Position:
    """If it has no codes, it is certain that none fits."""
    if space_size(rules) <= MAX_SOLVE_CODES:
        return Position.of(rules, answers)
    codes, estimate = fitting(rules, answers, most, Budget(_BUDGET, progress))
    if estimate == 0:
        raise UncountedError(
            "The search gave up before it found a code that fits.",
            remedy="recheck the answers, or add another",
        )
    return Position(ListedSpace(rules, codes), tuple(answers), np.arange(codes.shape[1]), estimate)


def fits(rules: Rules, answers: Sequence[Answer]) -> bool:
    """Whether a brief search finds a code that fits."""
    if rules.words:
        return len(Position.of(rules, answers)) > 0
    return fitting(rules, answers, 0, Budget(_BUDGET / 10))[0].size > 0


def near_misses(rules: Rules, answers: Sequence[Answer], progress: Progress) -> Space | None:
    """Where no code fits, a space with all that miss just one answer, if they can be found."""
    if space_size(rules) <= MAX_SOLVE_CODES:
        return space_of(rules)
    budget, found = Budget(_BUDGET, progress), []
    for group in range(min(len(answers), _GROUPS)):
        others = [answer for at, answer in enumerate(answers) if at % _GROUPS != group]
        codes, estimate = fitting(rules, others, MAX_SOLVE_CODES, budget)
        if estimate is not None:
            return None
        found.append(codes)
    return ListedSpace(rules, *found)


def with_guesses(position: Position) -> Position:
    """The position, in a space that has good guesses too. They are bred from its codes."""
    space = position.space
    if space.whole:
        return position
    guesses = sample = space.spelt(shuffled(position.codes)[:_SAMPLE])
    for _ in range(_ROUNDS):
        trial = ListedSpace(space.rules, sample, guesses)
        codes, others = np.split(np.arange(trial.size), [trial.secrets])
        best = shortlist(trial, codes, others, keep=_KEPT, sample=512)
        guesses = _varied(space, trial.spelt(best))
    return replace(position, space=ListedSpace(space.rules, space.codes, guesses))


def _varied(space: Space, guesses: Spelt) -> Spelt:
    """The guesses, and the legal ones with another symbol in one place, or two places swapped."""
    changed = []
    for place, symbol in product(range(space.length), range(space.kinds)):
        changed.append(guesses.copy())
        changed[-1][place] = symbol
    for one, other in combinations(range(space.length), 2):
        changed.append(guesses.copy())
        changed[-1][[one, other]] = guesses[[other, one]]
    every = np.hstack(changed)
    every = every[:, np.unique(space.numbers(every), return_index=True)[1]]
    legal = every[0] >= bars_zero(space.rules)
    return every[:, legal if space.rules.repeats else legal & ~earlier_copies(every).any(axis=0)]
