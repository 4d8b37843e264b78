"""Books for the other objective: the fewest codes missed in so many guesses."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from bullscows.core.rules import Rules
from bullscows.solver.book import within_key, within_name
from bullscows.solver.hints import solution_for
from bullscows.solver.search import Search, Solution
from bullscows.solver.space import Ids, space_of
from bullscows.solver.symmetry import standard_form, unmirrored, useful_guesses
from bullscows.tools.books.repairs import Repair
from bullscows.tools.books.sets import Entries, Runner, distinct, opening
from bullscows.tools.books.tallies import tallies


@dataclass(frozen=True)
class WithinBook:
    """The tallies of the usual hints, and those hints `repaired` to end within so many guesses.

    For each number of `attempts`, it adds the best line of play found, down to `small` sets. The
    search gets `work` for each code. That needs a book of proofs, and a game with only one opening.
    """

    rules: Rules
    repaired: int | None = None
    attempts: tuple[int, ...] = ()
    small: int = 100
    work: int = 100_000_000

    @property
    def name(self) -> str:
        return within_name(self.rules)

    def build(self, run: Runner) -> Entries:
        space = space_of(self.rules)
        entries = tallies(space)
        [(key, codes)] = opening(space).items()
        if self.repaired:
            entries |= Repair(space).entries(codes, self.repaired)
        for guesses in self.attempts:
            [first] = unmirrored(space, codes, codes).tolist()
            parts = space.parts(codes, space.text(first))
            entries |= self._lines(parts, guesses - 1, run)
            firsts = [self._entry(part, guesses - 1, entries) for part in parts]
            misses, proven = sum(it.total for it in firsts), all(it.proven for it in firsts)
            entries[within_key(key, guesses)] = Solution(first, misses, proven)
        return entries

    def _lines(self, sets: list[Ids], guesses: int, run: Runner) -> Entries:
        """Entries for the large ones of these sets, for their large parts, and so on."""
        space = space_of(self.rules)
        large = distinct(space, (codes for codes in sets if len(codes) > self.small))
        if not large or guesses < 3:
            return {}
        keyed = {within_key(key, guesses): codes for key, codes in large.items()}
        entries = run(partial(self._solution, guesses), keyed)
        splits = (space.parts(keyed[key], space.text(entries[key].guess)) for key in keyed)
        return entries | self._lines([part for it in splits for part in it], guesses - 1, run)

    def _entry(self, codes: Ids, guesses: int, entries: Entries) -> Solution:
        key = standard_form(space_of(self.rules), codes).key
        return entries.get(within_key(key, guesses)) or self._solution(guesses, codes)

    def _solution(self, guesses: int, codes: Ids) -> Solution:
        space = space_of(self.rules)
        usual = solution_for(space, codes)
        assert usual is not None
        columns = np.union1d(useful_guesses(space, codes), [usual.guess])
        found = Search(space, codes, columns, self.work * len(codes)).best_within(
            guesses, usual.guess
        )
        assert found is not None
        return found[0]
