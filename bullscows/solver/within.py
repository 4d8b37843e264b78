"""Hints for a player with few attempts left: the greatest chance to crack the code in them."""

from typing import TypeAlias

import numpy as np

from bullscows.core.progress import Progress, no_progress, stage
from bullscows.solver import Hint
from bullscows.solver.book import look_up
from bullscows.solver.hints import hint_for, in_own_labels, tidied
from bullscows.solver.position import Position
from bullscows.solver.ranking import shuffled
from bullscows.solver.search import Search, Solution
from bullscows.solver.space import Ids, Space, pair_scores
from bullscows.solver.symmetry import standard_form, useful_guesses
from bullscows.solver.table import LARGEST_TABLE, table_work
from bullscows.solver.weighing import weigh

# A solution that counts the codes missed, and the average number of guesses if that is known.
_Found: TypeAlias = tuple[Solution, float | None] | None

_BUDGET = 1_000_000_000
# The usual hints are followed to every end from sets of up to this size.
_LARGEST_FOLLOWED = 100
# In all the games tried, the usual hints need at most one guess more than `_careless_worst`.
_MARGIN = 2
_GAMES_AT_ONCE = 50_000


def hint_within(
    position: Position,
    guesses: int,
    *,
    possible_only: bool = False,
    progress: Progress = no_progress,
) -> tuple[Hint, float]:
    """The hint most likely to crack the code in so many guesses, and the chance that it does.

    The hint's `proven` speaks of the chance, which is otherwise a lower bound. Its `expected` is
    the average if the usual hints follow it.
    """
    space, count = position.space, len(position)
    # Any code that fits is as good a last guess as any other.
    possible_only |= guesses == 1
    usual = hint_for(position, possible_only=possible_only, progress=stage(progress, 0, 3))
    first = space.id_of(usual.guess)
    misses = _careless_misses(space, position.codes, first, guesses, stage(progress, 1, 3))
    hint = usual._replace(proven=misses == 0 or guesses <= 1)
    if not hint.proven and table_work(space, count, count) <= LARGEST_TABLE:
        found = _booked(position, guesses, possible_only) or _searched(
            position, guesses, possible_only, first, stage(progress, 2, 3)
        )
        if found and found[0].total <= misses:
            (guess, misses, proven), average = found
            expected = usual.expected if guess == first else average
            hint = Hint(space.text(guess), guess in position.codes, count, expected, proven)
    return hint, (count - misses) / count


def _booked(position: Position, guesses: int, possible_only: bool) -> _Found:
    space = position.space
    form = standard_form(space, position.codes)
    if (entry := look_up(space, form, possible_only=possible_only, within=guesses)) is None:
        return None
    guess = tidied(position, in_own_labels(space, form, entry).guess)
    return entry._replace(guess=guess), weigh(position, [space.text(guess)])[0].expected


def _searched(
    position: Position, guesses: int, possible_only: bool, usual: int, progress: Progress
) -> _Found:
    space, codes = position.space, position.codes
    columns = np.union1d(useful_guesses(space, codes), [usual])
    if table_work(space, len(codes), len(columns)) > LARGEST_TABLE:
        return None
    search = Search(space, codes, columns, _BUDGET, progress)
    found = search.best_within(guesses, usual, possible_only=possible_only)
    return found and (found[0], found[1] and found[1] / len(codes))


def finishes_within(position: Position, guesses: int, *, possible_only: bool = False) -> bool:
    """Whether the usual hints crack every code left in so many guesses.

    With guesses to spare, a cautious estimate says yes. With few to spare, the hints are followed
    to every end, unless too many codes are left for that: then the answer is no.
    """
    if len(position) <= guesses or _ample(position, possible_only) <= guesses:
        return True
    if guesses <= 1 or len(position) > _LARGEST_FOLLOWED:
        return False
    branches = position.branches(hint_for(position, possible_only=possible_only).guess)
    return all(
        branch.won or finishes_within(branch, guesses - 1, possible_only=possible_only)
        for branch in sorted(branches, key=len, reverse=True)
    )


def _ample(position: Position, possible_only: bool) -> int:
    """A number of guesses that is more than enough for the usual hints."""
    ample = _careless_worst(position) + _MARGIN
    if not possible_only:
        return ample
    # Codes that differ in one place only must then be tried one by one.
    places = position.space.spelt(position.codes)
    return max(ample + 1, *(int(np.count_nonzero(np.bincount(place))) for place in places))


def _careless_worst(position: Position) -> int:
    """The guesses that it takes to try codes that fit, if each gets its commonest answer."""
    space, codes, guesses = position.space, position.codes, 1
    while len(codes) > 1:
        codes = max(space.parts(codes, space.text(_typical(codes))), key=len)
        guesses += 1
    return guesses


def _careless_misses(space: Space, codes: Ids, first: int, guesses: int, progress: Progress) -> int:
    """How many codes are missed by one guess, and then by trying any code that fits."""
    if len(codes) > _GAMES_AT_ONCE and guesses > 0:
        misses, done = 0, 0
        for part in space.parts(codes, space.text(first)):
            misses += _careless_misses(
                space,
                part,
                _typical(part),
                guesses - 1,
                stage(progress, done, len(codes), len(part)),
            )
            done += len(part)
        return misses
    secrets, tried = space.spelt(shuffled(codes)), space.spelt(np.array([first]))
    # Games that have had the same answers share a group, and try its first secret next.
    groups = np.zeros(len(codes), np.intp)
    for left in reversed(range(guesses)):
        scores = pair_scores(secrets, tried)
        _, firsts, groups, sizes = np.unique_all(groups << 8 | scores)
        at_risk = np.flatnonzero((scores != space.win) & (sizes[groups] > left))
        groups = groups[at_risk]
        secrets, tried = secrets.take(at_risk, axis=1), secrets.take(firsts[groups], axis=1)
        if not len(groups):
            break
    progress(1)
    return len(groups)


def _typical(codes: Ids) -> int:
    """Any code but the first, the middle or the last, which are unusually regular."""
    return int(codes[len(codes) * 5 // 13])
