"""Positions of games that have too many codes to list."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

import numpy as np

from bullscows.core.errors import UncountedError
from bullscows.core.limits import MAX_SOLVE_CODES
from bullscows.core.progress import Progress, no_progress
from bullscows.core.rules import Answer, Rules, bars_zero
from bullscows.solver import Estimate
from bullscows.solver.budget import Budget
from bullscows.solver.fitting import BUDGET, fitting
from bullscows.solver.position import Position
from bullscows.solver.ranking import shortlist, shuffled
from bullscows.solver.space import PartSpace, Space, Spelt, earlier_copies, space_size

_CODES, _ROUNDS, _KEPT = 16_384, 6, 64


def position_for(
    rules: Rules, answers: Sequence[Answer], progress: Progress = no_progress
) -> Position:
    """The position under any rules. If it has no codes, it is certain that none fits."""
    if space_size(rules) <= MAX_SOLVE_CODES:
        return Position.of(rules, answers)
    codes, count = fitting(rules, answers, Budget(BUDGET, progress))
    estimate = count if isinstance(count, Estimate) else None
    if estimate == 0:
        raise UncountedError(
            "The search gave up before it found a code that fits, though there may be one.",
            remedy="recheck the answers, or add another",
        )
    return Position(PartSpace(rules, codes), tuple(answers), np.arange(codes.shape[1]), estimate)


def with_guesses(position: Position) -> Position:
    """The position, in a space that has good guesses beside its codes.

    They are bred from those codes: each round keeps the best, and tries every small change to them.
    """
    space = position.space
    if space.whole:
        return position
    best = sample = space.spelt(shuffled(position.codes)[:_CODES])
    for _ in range(_ROUNDS):
        trial = PartSpace(space.rules, sample, guesses := _varied(space, best) if _ else best)
        codes, others = np.split(np.arange(trial.size), [trial.secrets])
        best = trial.spelt(shortlist(trial, codes, others, keep=_KEPT, sample=512))
    return replace(position, space=PartSpace(space.rules, space.codes, guesses))


def _varied(space: Space, guesses: Spelt) -> Spelt:
    """The guesses, and the legal ones with another symbol in one place, or two places swapped."""
    places, changed = np.arange(space.length)[:, None], []
    for place in range(space.length):
        changed += [np.where(places == place, symbol, guesses) for symbol in range(space.kinds)]
    for one, other in combinations(range(space.length), 2):
        changed.append(swapped := guesses.copy())
        swapped[[one, other]] = guesses[[other, one]]
    every = np.hstack(changed)
    every = every[:, np.unique(space.numbers(every), return_index=True)[1]]
    legal = every[0] >= bars_zero(space.rules)
    return every[:, legal if space.rules.repeats else legal & ~earlier_copies(every).any(axis=0)]
