"""Strategies that crack every code in so many guesses, made by repairing the usual hints."""

from collections.abc import Iterator

import numpy as np

from bullscows.solver.book import FOLLOWED, within_key
from bullscows.solver.partitions import Sizes, first_of_each, part_sizes
from bullscows.solver.search import Search, Solution
from bullscows.solver.space import SHARED, Ids, Space
from bullscows.solver.symmetry import Form, standard_form, unmirrored, useful_guesses
from bullscows.tools.books.sets import Entries, usual_guess
from bullscows.tools.books.strain import least_strained

# With up to so many guesses left, the search finds the best guess.
_SEARCHED = 3
_WORK = 2_000_000_000
# How many other guesses are played out, with four guesses left and with five.
_TRIED_OF_FOUR, _TRIED_OF_FIVE = 30, 20
# A part under a greater strain seldom falls to three guesses. Some do, so the least strained few
# guesses are played out whatever their strain.
_MOST_STRAIN, _ALWAYS_TRIED = 6.2, 3
# Part sizes are nearly the same if they round down to the same multiple of this.
_SIZE_STEP = 16


class Repair:
    """A set keeps its usual hint unless that leaves a part which cannot be repaired.

    So a change is made as deep in the tree as it can be, and most sets need none.
    """

    def __init__(self, space: Space) -> None:
        self._space = space
        self._chosen: dict[int, int | None] = {}

    def entries(self, codes: Ids, guesses: int) -> Entries:
        """The sets whose guess is not the usual one, and those too large for a hint to follow."""
        if len(codes) <= guesses:
            return {}
        space, form = self._space, standard_form(self._space, codes)
        if (guess := self._sure_guess(form, guesses)) is None:
            raise ValueError(f"found no way to crack {len(codes):,} codes in {guesses} guesses")
        entries: Entries = {}
        for part in space.parts(form.codes, space.text(guess)):
            entries |= self.entries(part, guesses - 1)
        if guess != usual_guess(space, form) or len(codes) > FOLLOWED:
            entries[within_key(form.key, guesses)] = Solution(guess, 0, True)
        return entries

    def _sure_guess(self, form: Form, guesses: int) -> int | None:
        """The first candidate after which no code is missed, if there is one."""
        if (key := within_key(form.key, guesses)) not in self._chosen:
            candidates = self._candidates(form, guesses)
            sure = (it for it in candidates if self._cracks_parts(form.codes, it, guesses - 1))
            self._chosen[key] = next(sure, None)
        return self._chosen[key]

    def _cracks_parts(self, codes: Ids, guess: int, guesses: int) -> bool:
        """Whether so many more guesses crack each part. The largest is the likeliest to fail."""
        parts = self._space.parts(codes, self._space.text(guess))
        return all(self._cracks(part, guesses) for part in sorted(parts, key=len, reverse=True))

    def _cracks(self, codes: Ids, guesses: int) -> bool:
        if len(codes) <= guesses:
            return True
        if guesses <= 1:
            return False
        return self._sure_guess(standard_form(self._space, codes), guesses) is not None

    def _candidates(self, form: Form, guesses: int) -> Iterator[int]:
        """The usual guess, and then others in the order of their promise.

        With six guesses left, every varied guess is tried, however long that takes. With more,
        only the usual one is, so the repair fails if that guess cannot be made to work.
        """
        codes = form.codes
        if (usual := usual_guess(self._space, form)) is not None:
            yield usual
        if guesses <= _SEARCHED:
            yield self._searched(codes, guesses, int(codes[0]) if usual is None else usual)
        elif guesses == 4:
            yield from self._by_strain(codes)[:_TRIED_OF_FOUR]
        elif guesses == 5:
            yield from self._of_varied_sizes(codes)[:_TRIED_OF_FIVE]
        elif guesses == 6:
            yield from self._of_varied_symbols(codes)

    def _searched(self, codes: Ids, guesses: int, preferred: int) -> int:
        pool = np.union1d(useful_guesses(self._space, codes), [preferred])
        found = Search(self._space, codes, pool, _WORK).best_within(guesses, preferred)
        return found[0].guess if found else preferred

    def _by_strain(self, codes: Ids) -> list[int]:
        ranked = least_strained(self._space, codes, pool=40_000, ranked=500)
        hopeful = sum(strain <= _MOST_STRAIN for strain, _ in ranked)
        return [guess for _, guess in ranked[: max(hopeful, _ALWAYS_TRIED)]]

    def _of_varied_sizes(self, codes: Ids) -> list[int]:
        """Guesses by their worst case, no two with nearly the same part sizes."""
        guesses, sizes = self._by_worst_case(codes)
        varied: list[int] = guesses[first_of_each(sizes // _SIZE_STEP)].tolist()
        return varied

    def _of_varied_symbols(self, codes: Ids) -> list[int]:
        """Guesses by their worst case, no two that split the codes alike by bulls plus cows.

        Guesses that differ only in the order of their symbols tend to fail on the same parts.
        """
        guesses, sizes = self._by_worst_case(codes)
        _, starts = np.unique(np.array(self._space.outcomes) // SHARED, return_index=True)
        by_shared = np.add.reduceat(sizes, starts)
        varied: list[int] = guesses[first_of_each(by_shared)].tolist()
        return varied

    def _by_worst_case(self, codes: Ids) -> tuple[Ids, Sizes]:
        """The guesses and their part sizes, from the guess whose largest part is least."""
        guesses = useful_guesses(self._space, codes)
        guesses = guesses[unmirrored(self._space, codes, guesses)]
        sizes = part_sizes(self._space, codes, guesses)
        order = np.argsort(sizes.max(axis=0), kind="stable")
        return guesses[order], sizes[:, order]
