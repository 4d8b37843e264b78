"""The codes that fit some answers, found without listing the others.

An answer's total depends only on which symbols a code holds, so those are settled first, and then
their places. Drafts grow depth first, in fair shares, so the first codes found are an even sample.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from math import ceil
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from bullscows.core.errors import UncountedError
from bullscows.core.limits import MAX_SOLVE_CODES
from bullscows.core.progress import Progress, no_progress
from bullscows.core.rules import Answer, Rules, bars_zero
from bullscows.solver import Estimate
from bullscows.solver.budget import STEP, Budget, OutOfBudgetError
from bullscows.solver.position import Position
from bullscows.solver.ranking import shuffled
from bullscows.solver.space import ListedSpace, Space, Spelt, space_of, space_size

# A draft is a column: its symbols, and what it lacks for each answer. Bytes wrap around, so having
# too much looks like lacking too much. A step gives each way on, and the drafts that survive it.
Ways: TypeAlias = Iterator[tuple[Spelt, NDArray[np.bool_]]]
Step: TypeAlias = Callable[[Spelt, Spelt], Ways]

_BUDGET = 4_000_000_000
_GROUPS = 16
_BYTES_AT_ONCE = 1 << 20
_SAMPLE = 100_000


def position_for(
    rules: Rules,
    answers: Sequence[Answer],
    progress: Progress = no_progress,
    most: int = MAX_SOLVE_CODES,
) -> Position:
    """If it has no codes, it is certain that none fits."""
    if space_size(rules) <= MAX_SOLVE_CODES:
        return Position.of(rules, answers)
    codes, estimate = _found(rules, answers, most, Budget(_BUDGET, progress))
    if estimate and not answers:
        estimate = Estimate(space_size(rules))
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
    return _found(rules, answers, 0, Budget(_BUDGET / 10))[0].size > 0


def near_misses(rules: Rules, answers: Sequence[Answer], progress: Progress) -> Space | None:
    """Where no code fits, a space with all that miss just one answer, if they can be found."""
    if space_size(rules) <= MAX_SOLVE_CODES:
        return space_of(rules)
    budget, found = Budget(_BUDGET, progress), []
    for group in range(min(len(answers), _GROUPS)):
        others = [answer for at, answer in enumerate(answers) if at % _GROUPS != group]
        codes, estimate = _found(rules, others, MAX_SOLVE_CODES, budget)
        if estimate is not None:
            return None
        found.append(codes)
    return ListedSpace(rules, *found)


def _found(
    rules: Rules, answers: Sequence[Answer], most: int, budget: Budget
) -> tuple[Spelt, Estimate | None]:
    """All the codes; or past `most` of them, or the budget, a sample and an estimate."""
    # The first total is that of the places to fill.
    blank = [0] * rules.length + [rules.length, *(sum(it.score) for it in answers)]
    drafts, steps = np.array([blank], np.uint8).T, list(_steps(rules, answers))
    found, count, searched = [drafts[: rules.length, :0]], 0, 0.0
    with suppress(OutOfBudgetError):
        for codes, share in _grown(drafts, rules.length, steps, 1, budget):
            found.append(codes)
            count += codes.shape[1]
            searched += share
            # A sample has to be far over the limit to show that the count is.
            if count > most or (count > _SAMPLE and count / searched > 3 * most):
                break
        else:
            return np.hstack(found), None
    return np.hstack(found), Estimate(count and ceil(count / searched))


def _grown(
    drafts: Spelt, length: int, steps: list[Step], share: float, budget: Budget
) -> Iterator[tuple[Spelt, float]]:
    """Batches of finished codes, each with the share of the search that it ends."""
    if not (steps and drafts.size):
        yield drafts[:length].copy(), share
        return
    survivors = []
    for way, survives in steps[0](drafts[:length], drafts[length:]):
        survivors.append(way.compress(survives, axis=1))
        budget.spend(STEP + way.size + survivors[-1].size)
    drafts = np.hstack(survivors)
    survivors.clear()
    # Counted from 0, the first draft would be in every sample.
    order = shuffled(drafts.size + np.arange(drafts.shape[1])) - drafts.size
    parts = drafts.size // _BYTES_AT_ONCE + 1
    for part in np.array_split(order, parts):
        yield from _grown(drafts.take(part, axis=1), length, steps[1:], share / parts, budget)


def _steps(rules: Rules, answers: Sequence[Answer]) -> Iterator[Step]:
    letters = np.array([[*it.guess] for it in answers], str).reshape(-1, rules.length, 1)
    guessed = (letters == sorted(rules.symbols)).view(np.uint8)  # By answer, place and symbol.
    allowed = [rules.length if rules.repeats else 1] * len(rules.symbols)
    unsettled = np.vstack([allowed, guessed.sum(axis=1)]).astype(np.uint8)
    while unsettled.any():
        # The guess with the fewest symbols unsettled is the next to rule drafts out.
        symbol = min(filter(np.any, unsettled), key=np.count_nonzero).argmax()
        held = unsettled[:, [symbol]]
        unsettled[:, symbol] = 0
        room = unsettled.sum(axis=1, keepdims=True).clip(max=rules.length).astype(np.uint8)
        yield partial(_added, int(symbol), held, room)
    bulls = np.array([it.bulls for it in answers], np.uint8)[:, None]

    def placed(place: int, codes: Spelt, lacking: Spelt) -> Ways:
        """Each symbol that has no place yet, moved to this one. Its copies stay side by side."""
        # A symbol can still make a bull only for a guess that holds it in a later place.
        hopes = guessed[:, place + 1 :].max(axis=1, initial=0).take(codes[place:], axis=1)
        room = hopes.sum(axis=1, dtype=np.uint8)
        for at in range(place, rules.length):
            left = (lacking if place else bulls) - guessed[:, place].take(codes[at], axis=1)
            survives = (left <= room - hopes[:, at - place]).all(axis=0)
            if at > place:
                survives &= codes[at] != codes[at - 1]
            if place == 0 and bars_zero(rules):
                survives &= codes[at] > 0
            way = np.vstack([codes[:place], codes[at], codes[place:at], codes[at + 1 :], left])
            yield way, survives

    yield from (partial(placed, place) for place in range(rules.length))


def _added(symbol: int, held: Spelt, room: Spelt, codes: Spelt, lacking: Spelt) -> Ways:
    """Each number of copies of a symbol. The later symbols can make up `room` at most."""
    for copies in range(min(held[0, 0], lacking[0].max()) + 1):
        left = lacking - np.minimum(held, copies)
        way = np.vstack([codes[copies:], np.full_like(codes[:copies], symbol), left])
        yield way, ((left <= room) & (left <= left[0])).all(axis=0)
