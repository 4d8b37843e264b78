"""Hints for a player with few attempts left: the greatest chance to crack the code in them.

The total of a `Solution` here is the number of codes missed.
"""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from bullscows.core.progress import Progress, no_progress, stage
from bullscows.core.rules import Rules
from bullscows.solver import Hint
from bullscows.solver.book import FOLLOWED, has_within_book, lines_within, tallies
from bullscows.solver.hints import hint_for, in_own_labels, solution_for, tidied
from bullscows.solver.position import Position
from bullscows.solver.ranking import shuffled
from bullscows.solver.search import Search, Solution
from bullscows.solver.space import Ids, Space, pair_scores
from bullscows.solver.symmetry import Form, standard_form, useful_guesses
from bullscows.solver.table import LARGEST_TABLE, table_work

_LookUp: TypeAlias = Callable[[Rules, Form], dict[int, Solution]]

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
    # Any code that fits is as good a last guess as any other.
    possible_only |= guesses == 1
    usual = hint_for(position, possible_only=possible_only, progress=stage(progress, 0, 3))
    space, count = position.space, len(position)
    if count <= guesses:
        return usual._replace(proven=True), 1.0
    best, total = _fewest_misses(position, usual, guesses, possible_only, stage(progress, 1, 3, 2))
    guess, chance = space.text(best.guess), (count - best.total) / count
    if guess == usual.guess:
        return usual._replace(proven=best.proven), chance
    total = total or _total_after(position, best.guess)
    expected = total and total / count
    return Hint(guess, best.guess in position.codes, count, expected, best.proven), chance


def _fewest_misses(
    position: Position, usual: Hint, guesses: int, possible_only: bool, progress: Progress
) -> tuple[Solution, int | None]:
    """The best of a book's line, the usual hint and the search. The pair is as from `_searched`."""
    lines = _in_own_labels(position, lines_within, guesses)
    if possible_only:
        lines = {most: line for most, line in lines.items() if line.guess in position.codes}
    if guesses in lines:
        return lines[guesses], None
    first = position.space.id_of(usual.guess)
    misses = _usual_misses(position, usual, guesses, stage(progress, 0, 2))
    # A line for fewer guesses does at least as well with more.
    known = min([Solution(first, misses, False), *lines.values()], key=lambda it: it.total)
    known = known._replace(proven=known.total == 0 or guesses <= 1)
    if known.proven:
        return known, None
    return _searched(position, guesses, possible_only, first, known, stage(progress, 1, 2))


def _in_own_labels(position: Position, look_up: _LookUp, guesses: int) -> dict[int, Solution]:
    """What a book holds on a position, for up to so many guesses."""
    space = position.space
    if not has_within_book(space.rules):
        return {}
    form, found = standard_form(space, position.codes), {}
    for most, entry in look_up(space.rules, form).items():
        if most <= guesses:
            guess = tidied(position, in_own_labels(space, form, entry).guess)
            found[most] = entry._replace(guess=guess)
    return found


def _usual_misses(position: Position, usual: Hint, guesses: int, progress: Progress) -> int:
    """How many codes are missed after the usual hint, by the best way on that needs no search."""
    space = position.space
    first = space.id_of(usual.guess)
    tallied = _in_own_labels(position, tallies, guesses) if len(position) > FOLLOWED else {}
    known = [tally.total for tally in tallied.values() if tally.guess == first]
    if 0 in known:
        return 0
    careless = _careless_misses(space, position.codes, first, guesses, stage(progress, 0, 2))
    # The parts of a position that is proven are quick to solve, however large they are.
    can_follow = usual.proven or len(position) <= FOLLOWED
    if careless == 0 or guesses <= 2 or known or not can_follow:
        return min([careless, *known])
    branches, misses = [it for it in position.branches(usual.guess) if not it.won], 0
    for index, branch in enumerate(branches):
        report = stage(stage(progress, 1, 2), index, len(branches))
        misses += _followed(branch, guesses - 1, report)
    return min(careless, misses)


def _followed(position: Position, guesses: int, progress: Progress) -> int:
    """How many codes are missed by a book's line for so many guesses, or by the usual hints."""
    if len(position) <= guesses:
        return 0
    if line := _in_own_labels(position, lines_within, guesses).get(guesses):
        return line.total
    return _usual_misses(position, hint_for(position), guesses, progress)


def _searched(
    position: Position,
    guesses: int,
    possible_only: bool,
    usual: int,
    known: Solution,
    progress: Progress,
) -> tuple[Solution, int | None]:
    """The better of a known solution and the search's, and its total of guesses if known."""
    space, codes = position.space, position.codes
    if table_work(space, len(codes), len(codes)) > LARGEST_TABLE:
        return known, None
    columns = np.union1d(useful_guesses(space, codes), [usual])
    if table_work(space, len(codes), len(columns)) > LARGEST_TABLE:
        return known, None
    search = Search(space, codes, columns, _BUDGET, progress)
    found = search.best_within(guesses, usual, possible_only=possible_only)
    if found is None or found[0].total > known.total:
        return known, None
    best, total = found
    proven = best.proven and (space.whole or best.total == 0)
    if best.total == known.total and known.guess == usual:
        best, total = known, None
    return best._replace(proven=proven), total


def _total_after(position: Position, guess: int) -> int | None:
    """The total of one guess and then the usual hints, unless a part is too large to tell."""
    space, total = position.space, len(position)
    for part in sorted(space.parts(position.codes, space.text(guess)), key=len, reverse=True):
        if (solution := solution_for(space, part)) is None:
            return None
        total += solution.total
    return total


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
    mixed = shuffled(codes)
    unmarked_first = mixed[np.argsort(space.marked[mixed], kind="stable")]
    secrets, tried = space.spelt(unmarked_first), space.spelt(np.array([first]))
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
