"""The exact search: branch and bound on a set's total, the guesses summed over all its codes.

The total of n codes is n, for the next guess, plus the totals of the parts that it leaves.
"""

import math
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from bullscows.solver.budget import STEP, Budget, OutOfBudgetError
from bullscows.solver.floors import Floors
from bullscows.solver.partitions import part_sizes
from bullscows.solver.progress import Progress, no_progress
from bullscows.solver.space import Ids, Space
from bullscows.solver.symmetry import standard_form, unlike
from bullscows.solver.table import Rows, Subset, Table, rows_of, size_of, table_work

# How many guesses each pass tries for a subset. The narrow passes leave a good guess in hand if
# the budget runs out, and a tight limit if it does not.
_WIDTHS = (1, 3, 10, 40, None)
_NO_LIMIT = 1 << 30
_LARGEST_BATCH = 256


class Choice(NamedTuple):
    """A guess, the total of a strategy that opens with it, and whether none does better."""

    guess: int
    total: int
    proven: bool


def obvious_choice(space: Space, codes: Ids) -> Choice | None:
    """A code that tells all the others apart, or all but one pair: no guess can do better."""
    count = len(codes)
    if count <= 2:
        return Choice(int(codes[0]), 2 * count - 1, True)
    if count <= len(space.outcomes) + 1:
        parts = np.count_nonzero(part_sizes(space, codes, codes), axis=0)
        if (most := int(parts.max())) >= count - 1:
            return Choice(int(codes[parts.argmax()]), 3 * count - 1 - most, True)
    return None


class Search:
    """A search of one set. Its proofs hold if `guesses` has all the set's `useful_guesses`."""

    def __init__(
        self,
        space: Space,
        codes: Ids,
        guesses: Ids,
        budget: float = math.inf,
        progress: Progress = no_progress,
    ) -> None:
        self._space, self._table = space, Table(space, codes, guesses)
        self._budget = Budget(budget, progress)
        self._budget.spent = table_work(space, len(codes), len(guesses))
        self._floors = Floors(self._table, self._budget)
        self._floor_of: dict[Subset, int] = {}
        self._twin_of: dict[Subset, Subset] = {}
        self._by_form: dict[bytes, Subset] = {}
        # The fewer outcomes a game has, the sooner a subset is dear enough to look for its twin.
        self._twins_from = len(space.outcomes) ** 2 // 6
        self._mirror_work = 100 * STEP + 300 * space.size
        self._begin_pass(1)

    def best(self, *, possible_only: bool = False) -> Choice | None:
        """The best guess found within the budget; among equals, one that can win."""
        best = None
        with suppress(OutOfBudgetError):
            for choice in self._ever_better(possible_only):
                best = choice
        return best

    def greedy_total(self) -> int:
        """The total of trying only the likeliest guess for every subset."""
        self._begin_pass(1)
        return self._total(self._table.rows.tobytes(), _NO_LIMIT)

    def _begin_pass(self, width: int | None) -> None:
        self._width = width
        # `_bounds` holds the totals of the subsets in `_solved`, and lower bounds for the others.
        # Totals are always reached by real strategies. They are least, and the bounds true, only
        # while `_cut` is false: until `_improvements` leaves a guess untried that might do better.
        self._bounds: dict[Subset, int] = {}
        self._solved: set[Subset] = set()
        self._cut = False

    def _ever_better(self, possible_only: bool) -> Iterator[Choice]:
        table = self._table
        best = Choice(-1, _NO_LIMIT, False)
        for width in _WIDTHS if self._budget.limit < math.inf else (1, None):
            self._begin_pass(width)
            among = table.own_columns if possible_only else None
            for column, total in self._improvements(table.rows, best.total, among):
                yield (best := Choice(int(table.guesses[column]), total, False))
            if best.guess not in table.codes:
                for column, total in self._improvements(
                    table.rows, best.total + 1, table.own_columns
                ):
                    yield (best := Choice(int(table.guesses[column]), total, False))
            if not self._cut:
                yield best._replace(proven=True)
                return

    def _total(self, subset: Subset, limit: int) -> int:
        """The subset's total if that is under the limit, or else a lower bound that is not."""
        bound = self._bound(subset)
        # The floor of three codes is their total.
        if bound >= limit or size_of(subset) <= 3 or subset in self._solved:
            return bound
        if size_of(subset) >= self._twins_from and (twin := self._twin(subset)) != subset:
            return self._total(twin, limit)
        self._bounds[subset] = limit  # What is known if no guess gets under it.
        for _, total in self._improvements(rows_of(subset), limit):
            self._bounds[subset] = total
            self._solved.add(subset)
            if total <= bound:
                break
        return self._bounds[subset]

    def _improvements(
        self, rows: Rows, limit: int, among: Ids | None = None
    ) -> Iterator[tuple[int, int]]:
        """The columns of guesses with ever lower totals under the limit, each with its total."""
        budget, width = self._budget, self._width
        columns, floors, floor_by_size, complete = self._floors.candidates(
            rows, limit, among, varied=width is not None
        )
        self._cut |= not complete
        # Batches start small, since an early guess often lowers the limit and rules out the rest.
        batch, left, mirrored = 1, width or len(columns), False
        while len(columns) and left:
            count, spent = min(batch, left), budget.spent
            budget.spend(4 * STEP + len(columns[:count]) * (5000 + 20 * len(rows)))
            for column, sizes, parts in self._table.splits(rows, columns[:count]):
                floor = len(rows) + sum(map(floor_by_size.__getitem__, sizes))
                if (total := self._raised(floor, parts, floor_by_size, limit)) < limit:
                    yield column, (limit := total)
            kept = count + np.flatnonzero(floors[count:] < limit)
            batch, left = min(4 * batch, _LARGEST_BATCH), left - count
            work_ahead = (budget.spent - spent) * min(left, len(kept)) // count
            if count > 1 and not mirrored and work_ahead > 3 * self._mirror_work:
                kept, mirrored = np.intersect1d(kept, self._unlike(rows, columns)), True
            columns, floors = columns[kept], floors[kept]
        self._cut |= len(columns) > 0

    def _raised(
        self, total: int, parts: Iterator[Subset], floor_by_size: list[int], limit: int
    ) -> int:
        """One guess's floor, raised to its total or to the limit: by cheap bounds, then search."""
        bounded = []
        for part in parts:
            if total >= limit:
                return total
            floor = floor_by_size[size_of(part)]
            bound = max(floor, self._bound(part))
            bounded.append((part, bound))
            total += bound - floor
        for part, bound in bounded:
            if total >= limit:
                return total
            total += self._total(part, limit - total + bound) - bound
        return total

    def _bound(self, subset: Subset) -> int:
        if bound := self._bounds.get(subset) or self._floor_of.get(subset):
            return bound
        floor = self._floor_of[subset] = self._floors.least(rows_of(subset))
        return floor

    def _twin(self, subset: Subset) -> Subset:
        """The first subset met that is this one relabelled, and so has its total."""
        if subset not in self._twin_of:
            self._budget.spend(30 * STEP)
            form = standard_form(self._space, self._table.codes[rows_of(subset)])
            self._twin_of[subset] = self._by_form.setdefault(form.codes.tobytes(), subset)
        return self._twin_of[subset]

    def _unlike(self, rows: Rows, columns: Ids) -> Ids:
        self._budget.spend(self._mirror_work)
        return unlike(self._space, self._table.codes[rows], self._table.guesses[columns])
