"""Strategies that miss the fewest codes in so many guesses, made by repairing the usual hints."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from bullscows.solver.book import FOLLOWED, within_key
from bullscows.solver.partitions import first_of_each, part_sizes
from bullscows.solver.search import Search, Solution
from bullscows.solver.space import Ids, Space
from bullscows.solver.symmetry import Form, standard_form, unmirrored, useful_guesses
from bullscows.tools.books.sets import Entries, usual_guess
from bullscows.tools.books.strain import least_strained

# With up to so many guesses left, the search finds the best guess.
_SEARCHED = 3
_WORK = 2_000_000_000
# How many other guesses are played out, with four guesses left and with five.
_TRIED_OF_FOUR, _TRIED_OF_FIVE = 30, 3
# A part under a greater strain seldom falls to three guesses.
_MOST_STRAIN = 6.2


class Repair:
    """A set keeps its usual hint unless, with all its parts repaired, that still misses a code.

    So a change is made as deep in the tree as it can be, and most sets need none.
    """

    def __init__(self, space: Space) -> None:
        self._space = space
        self._chosen: dict[int, Solution] = {}
        self._forecasts: dict[int, float] = {}

    def entries(self, codes: Ids, guesses: int) -> Entries:
        """The sets whose guess is not the usual one, and those too large for a hint to follow."""
        if len(codes) <= guesses or guesses <= 1:
            return {}
        space, form = self._space, standard_form(self._space, codes)
        best = self._best(codes, guesses)
        entries: Entries = {}
        for part in space.parts(form.codes, space.text(best.guess)):
            entries |= self.entries(part, guesses - 1)
        if best.guess != usual_guess(space, form) or len(codes) > FOLLOWED:
            entries[within_key(form.key, guesses)] = best
        return entries

    def _best(self, codes: Ids, guesses: int) -> Solution:
        """The guess that misses the fewest of the codes in their standard form, and its misses."""
        form = standard_form(self._space, codes)
        if (key := within_key(form.key, guesses)) not in self._chosen:
            chosen, fewest = 0, len(codes)
            for guess in self._candidates(form, guesses):
                if (misses := self._misses(form.codes, guess, guesses, fewest)) < fewest:
                    chosen, fewest = guess, misses
                if fewest == 0:
                    break
            self._chosen[key] = Solution(chosen, fewest, fewest == 0)
        return self._chosen[key]

    def _misses(self, codes: Ids, guess: int, guesses: int, limit: int) -> int:
        """How many codes are missed after a guess. The count stops once it reaches the limit."""
        misses, left = 0, guesses - 1
        for part in self._largest_first(codes, guess):
            if misses >= limit or len(part) <= left:
                break
            misses += len(part) - 1 if left == 1 else self._best(part, left).total
        return misses

    def _candidates(self, form: Form, guesses: int) -> Iterator[int]:
        codes = form.codes
        if (usual := usual_guess(self._space, form)) is not None:
            yield usual
        if guesses <= _SEARCHED:
            yield self._searched(codes, guesses, int(codes[0]) if usual is None else usual)
        elif guesses == 4:
            ranked = least_strained(self._space, codes, pool=40_000, ranked=500)
            yield from (guess for _, guess in ranked[:_TRIED_OF_FOUR])
        elif guesses == 5:
            hopeful = (it for it in self._by_worst_case(codes) if self._is_hopeful(codes, it))
            yield from islice(hopeful, _TRIED_OF_FIVE)

    def _searched(self, codes: Ids, guesses: int, preferred: int) -> int:
        pool = np.union1d(useful_guesses(self._space, codes), [preferred])
        found = Search(self._space, codes, pool, _WORK).best_within(guesses, preferred)
        return found[0].guess if found else preferred

    def _by_worst_case(self, codes: Ids) -> list[int]:
        """Some guesses whose largest part is least, no two with nearly the same part sizes."""
        guesses = useful_guesses(self._space, codes)
        guesses = guesses[unmirrored(self._space, codes, guesses)]
        sizes = part_sizes(self._space, codes, guesses)
        order = np.argsort(sizes.max(axis=0), kind="stable")
        varied: list[int] = guesses[order[first_of_each(sizes[:, order] // 16)]][:300].tolist()
        return varied

    def _is_hopeful(self, codes: Ids, guess: int) -> bool:
        """Whether the forecast is good for each of the largest parts."""
        parts = self._largest_first(codes, guess)[:5]
        return all(self._forecast(part) <= _MOST_STRAIN for part in parts)

    def _forecast(self, codes: Ids) -> float:
        form = standard_form(self._space, codes)
        if form.key not in self._forecasts:
            strain, _ = least_strained(self._space, form.codes, pool=12_000, ranked=100)[0]
            self._forecasts[form.key] = strain
        return self._forecasts[form.key]

    def _largest_first(self, codes: Ids, guess: int) -> list[Ids]:
        return sorted(self._space.parts(codes, self._space.text(guess)), key=len, reverse=True)
