"""Among equally good words, the hint is one that a player knows."""

from contextlib import suppress

import numpy as np

from bullscows.solver.budget import OutOfBudgetError
from bullscows.solver.search import Search, Solution


class EverydaySearch(Search):
    """A search with one more tie-break, for the games in which not every guess is a secret."""

    def best(self, *, possible_only: bool = False) -> Solution | None:
        """Among equals, a guess that can win, and failing that an everyday word."""
        best = super().best(possible_only=possible_only)
        if best is None or not best.proven or best.guess < self._space.secrets:
            return best
        table = self._table
        everyday = np.flatnonzero(table.guesses < self._space.secrets)
        # The pass that gave the proof left nothing out, so a wider one can build on its totals.
        self._width = None
        with suppress(OutOfBudgetError):
            for column, _ in self._under(
                self._fewest_guesses, table.rows, best.total + 1, everyday
            ):
                return best._replace(guess=int(table.guesses[column]))
        return best
