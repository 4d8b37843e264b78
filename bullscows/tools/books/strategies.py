"""Books of one good strategy, for the games that are too large to prove."""

import math
from dataclasses import dataclass
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from bullscows.core.limits import MAX_GUESSES
from bullscows.core.rules import Rules
from bullscows.solver.book import SMALL, book_name
from bullscows.solver.partitions import first_of_each, part_sizes
from bullscows.solver.ranking import shortlist
from bullscows.solver.search import Search, Solution, obvious_solution
from bullscows.solver.space import Ids, Space, space_of
from bullscows.solver.symmetry import standard_form, unmirrored, useful_guesses
from bullscows.tools.books.sets import (
    Entries,
    Runner,
    Sets,
    distinct,
    opening,
    proven_live,
    smallest_first,
    total_after,
    with_possible,
)

_LEAST_BUDGET = 240_000_000


class Scout(NamedTuple):
    """A cheap player, who plays a guess out to see what it is worth."""

    searched: int
    """A set of up to this many codes gets the narrowest pass of the search."""
    tried: int
    """For a larger set, this many guesses are played out in turn."""
    pool: int
    """Besides the codes themselves, only about this many guesses are looked at."""


_PLAIN_SCOUT = Scout(SMALL, 1, 5000)


class _Outlook(NamedTuple):
    total: int
    worst: int


@dataclass(frozen=True)
class StrategyBook:
    """A set of up to `searched` codes gets the search, with `work` for each code.

    For a larger one, the scout plays out the best `tried` guesses by the one-step rule. The least
    total wins, among those that end every game within `worst` guesses. Only a scout that searches
    no more than `SMALL` codes plays each game to its end, and so can watch that.

    A `lean` book leaves out every set that a player's own search proves.
    """

    rules: Rules
    searched: int
    work: int
    tried: int = 1
    scout: Scout = _PLAIN_SCOUT
    worst: int = MAX_GUESSES
    lean: bool = False

    @property
    def name(self) -> str:
        return book_name(self.rules)

    @property
    def _space(self) -> Space:
        return space_of(self.rules)

    def build(self, run: Runner) -> Entries:
        space = self._space
        sets: Sets = {}
        entries: Entries = {}
        level, left = opening(space), self.worst
        while level:
            # A set that comes up again, with fewer guesses left, is chosen for afresh, so the
            # runner must know it by another key.
            chosen = run(partial(self._solution, left), {key ^ left: level[key] for key in level})
            sets |= level
            entries |= {key: chosen[key ^ left] for key in level}
            splits = (space.parts(level[key], space.text(entries[key].guess)) for key in level)
            level, left = distinct(space, (part for split in splits for part in split)), left - 1
        # A part's own search may have bettered what its parent counted on, so add up afresh.
        for key, codes in smallest_first(sets):
            guess, counted, proven = entries[key]
            total = total_after(space, codes, guess, entries)
            entries[key] = Solution(guess, total, proven and total == counted)
        if self.lean:
            needed = entries.keys() - proven_live(space, False, sets, run)
            return with_possible(space, sets, {key: entries[key] for key in needed}, run)
        return entries

    def _solution(self, left: int, codes: Ids) -> Solution:
        space = self._space
        if obvious := obvious_solution(space, codes):
            return obvious
        guesses = useful_guesses(space, codes)
        budget = max(self.work * len(codes), _LEAST_BUDGET)
        if len(codes) <= self.searched and (found := Search(space, codes, guesses, budget).best()):
            return found
        tried = _varied(space, codes, guesses[unmirrored(space, codes, guesses)], self.tried, 2048)
        # The total is left for `build` to add up.
        return Solution(
            self._best_played(codes, tried, left)[1] if tried[1:] else tried[0], 0, False
        )

    def _best_played(self, codes: Ids, guesses: list[int], left: int) -> tuple[_Outlook, int]:
        everyday_first = sorted(guesses, key=lambda guess: guess >= self._space.secrets)
        played = ((self._played(codes, guess, left), guess) for guess in everyday_first)
        return min(played, key=lambda it: (max(it[0].worst, left), it[0].total))

    def _played(self, codes: Ids, guess: int, left: int) -> _Outlook:
        parts = self._space.parts(codes, self._space.text(guess))
        outlooks = [self._scouted(part, left - 1) for part in parts]
        return _Outlook(
            len(codes) + sum(outlook.total for outlook in outlooks),
            1 + max(outlook.worst for outlook in outlooks),
        )

    def _scouted(self, codes: Ids, left: int) -> _Outlook:
        if obvious := obvious_solution(self._space, codes):
            # An even total means a pair, one of which takes a third guess.
            return _Outlook(obvious.total, min(len(codes), 3 - obvious.total % 2))
        standard = standard_form(self._space, codes).codes.tobytes()
        # Most sets are in no hurry, and can share one result whatever the guesses left.
        unhurried = _scouted_form(self, standard, MAX_GUESSES)
        return unhurried if unhurried.worst <= left else _scouted_form(self, standard, max(0, left))

    def _scouted_afresh(self, codes: Ids, left: int) -> _Outlook:
        space, scout = self._space, self.scout
        if len(codes) <= scout.searched <= SMALL:
            return self._played(codes, self._solution(left, codes).guess, left)
        guesses = useful_guesses(space, codes)
        guesses = np.union1d(guesses[:: math.ceil(len(guesses) / scout.pool)], codes)
        if len(codes) <= scout.searched:
            return _Outlook(Search(space, codes, guesses).greedy_total(), 0)
        return self._best_played(codes, _varied(space, codes, guesses, scout.tried, 512), left)[0]


@cache
def _scouted_form(strategy: StrategyBook, standard: bytes, left: int) -> _Outlook:
    return strategy._scouted_afresh(np.frombuffer(standard, np.intp), left)


def _varied(space: Space, codes: Ids, guesses: Ids, count: int, sample: int) -> list[int]:
    """The best guesses by the one-step rule, no two with the same part sizes."""
    guesses = space.offered(codes, guesses)
    # Mirror images crowd the top of the list, so it must be far longer than the count.
    ranked = shortlist(space, codes, guesses, keep=1 + 400 * (count - 1), sample=sample)
    sizes = part_sizes(space, codes, ranked)
    telling = sizes.max(axis=0) < len(codes)
    varied: list[int] = ranked[telling][first_of_each(sizes[:, telling])][:count].tolist()
    return varied
