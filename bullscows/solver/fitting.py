"""The codes that fit some answers, found without listing the others.

An answer's total depends only on which symbols a code holds, so those are settled first, and then
their places. A draft of a code is dropped once it has too much for some answer, or cannot make up
what it lacks. Drafts grow depth first, in fair shares, so the first codes found are an even sample.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from bullscows.core.limits import MAX_SOLVE_CODES
from bullscows.core.rules import Answer, Rules, bars_zero
from bullscows.solver import Estimate
from bullscows.solver.budget import STEP, Budget, OutOfBudgetError
from bullscows.solver.ranking import shuffled
from bullscows.solver.space import Spelt

# A column for each draft: its symbols, and then what it lacks for each answer. Bytes wrap around,
# so a draft that has too much seems to lack more than it can make up.
Drafts: TypeAlias = NDArray[np.uint8]
# Each way to go on with some drafts, and which of them survive it.
Ways: TypeAlias = Iterator[tuple[Drafts, NDArray[np.bool_]]]

BUDGET = 4_000_000_000
_BYTES_AT_ONCE = 1 << 20
# The search ends early if a sample of this size puts the count so many times over the limit.
_SAMPLE, _FAR_OVER = 100_000, 3


def fitting(
    rules: Rules, answers: Sequence[Answer], budget: Budget, most: int = MAX_SOLVE_CODES
) -> tuple[Spelt, int]:
    """The codes and their count; past `most` of them, or the budget, a sample and an `Estimate`."""
    found, count, searched = [np.empty((rules.length, 0), np.uint8)], 0, 0.0
    with suppress(OutOfBudgetError):
        for codes, share in _Tree(rules, answers, budget).leaves():
            found.append(codes)
            count += codes.shape[1]
            searched += share
            if count > most or (count > _SAMPLE and count / searched > _FAR_OVER * most):
                break
        else:
            return np.hstack(found), count
    return np.hstack(found), Estimate(count and round(count / searched))


class _Tree:
    def __init__(self, rules: Rules, answers: Sequence[Answer], budget: Budget) -> None:
        self._rules, self._budget, self._length = rules, budget, rules.length
        symbols, answers = "".join(sorted(rules.symbols)), sorted(set(answers))
        letters = np.array([[*it.guess] for it in answers], str).reshape(-1, rules.length, 1)
        self._guessed = (letters == [*symbols]).view(np.uint8)  # By answer, place and symbol.
        self._bulls = np.array([it.bulls for it in answers], np.uint8)[:, None]
        # The first row counts the places to fill, as would a guess that held every copy there is.
        self._totals = [rules.length, *(sum(it.score) for it in answers)]
        every = [rules.length if rules.repeats else 1] * len(symbols)
        self._copies = np.vstack([every, self._guessed.sum(axis=1)]).astype(np.uint8)

    def leaves(self) -> Iterator[tuple[Spelt, float]]:
        """Batches of the codes that fit, each with the share of the search that it ends."""
        steps = [*self._symbol_steps(), *(partial(self._placed, at) for at in range(self._length))]
        blank = np.array([0] * self._length + self._totals, np.uint8)
        return self._grown(blank[:, None], steps, 1)

    def _grown(
        self, drafts: Drafts, steps: Sequence[Callable[[Drafts], Ways]], share: float
    ) -> Iterator[tuple[Spelt, float]]:
        if not (steps and drafts.size):
            yield drafts[: self._length].copy(), share
            return
        survivors = []
        for way, survives in steps[0](drafts):
            survivors.append(way.compress(survives, axis=1))
            self._budget.spend(STEP + way.size // 3 + 2 * survivors[-1].size)
        drafts = np.hstack(survivors)
        if (parts := drafts.size // _BYTES_AT_ONCE + 1) == 1:
            yield from self._grown(drafts, steps[1:], share)
            return
        # Counted from 0, the emptiest draft would lead every sample.
        start = drafts.size
        for part in np.array_split(shuffled(start + np.arange(drafts.shape[1])) - start, parts):
            yield from self._grown(drafts.take(part, axis=1), steps[1:], share / parts)

    def _symbol_steps(self) -> Iterator[Callable[[Drafts], Ways]]:
        """The guess with the fewest symbols unsettled goes first, so that totals bite early."""
        unsettled = self._copies.copy()
        while unsettled.any():
            sizes = np.count_nonzero(unsettled, axis=1)
            row = min(np.flatnonzero(sizes), key=lambda it: (sizes[it], self._totals[it]))
            symbol = int(unsettled[row].argmax())
            unsettled[:, symbol] = 0
            room = unsettled.sum(axis=1, keepdims=True).clip(max=self._length)
            yield partial(self._added, symbol, room.astype(np.uint8))

    def _added(self, symbol: int, room: NDArray[np.uint8], drafts: Drafts) -> Ways:
        """Each number of copies of a symbol. The later symbols can make up `room` at most."""
        codes, lacking = np.split(drafts, [self._length])
        for copies in range(min(self._copies[0, symbol], lacking[0].max()) + 1):
            left = lacking - np.minimum(self._copies[:, [symbol]], copies)
            added = np.full_like(codes[:copies], symbol)
            way = np.vstack([codes[copies:], added, left])
            yield way, ((left <= room) & (left <= left[0])).all(axis=0)

    def _placed(self, place: int, drafts: Drafts) -> Ways:
        """Each symbol that has no place yet, moved to this one. Its copies stay side by side."""
        codes, lacking = np.split(drafts, [self._length])
        # A symbol can still make a bull only for a guess that holds it in a later place.
        hopes = self._guessed[:, place + 1 :].any(axis=1).view(np.uint8).take(codes[place:], axis=1)
        room = hopes.sum(axis=1, dtype=np.uint8)
        self._budget.spend(hopes.size)
        for at in range(place, self._length):
            bulls = self._guessed[:, place].take(codes[at], axis=1)
            left = (lacking if place else self._bulls) - bulls
            survives = (left <= room - hopes[:, at - place]).all(axis=0)
            if at > place:
                survives &= codes[at] != codes[at - 1]
            if place == 0 and bars_zero(self._rules):
                survives &= codes[at] > 0
            way = np.vstack([codes[:place], codes[at], codes[place:at], codes[at + 1 :], left])
            yield way, survives
