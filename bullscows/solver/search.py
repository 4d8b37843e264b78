"""The exact search: branch and bound on a set's total, for either objective.

A set's total is the objective's fee for the next guess, plus the totals of the parts it leaves.
"""

import math
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from bullscows.core.progress import Progress, no_progress
from bullscows.solver.budget import STEP, Budget, OutOfBudgetError
from bullscows.solver.objectives import FewestGuesses, FewestMisses, Objective
from bullscows.solver.partitions import part_sizes
from bullscows.solver.space import Ids, Space
from bullscows.solver.symmetry import standard_form, unmirrored
from bullscows.solver.table import Rows, ScoreTable, Subset, rows_of, size_of, table_work

# How many guesses each pass tries for a subset. The narrow passes leave a good guess in hand if
# the budget runs out, and a tight limit if it does not.
_WIDTHS = (1, 3, 10, 40, None)
_NO_LIMIT = 1 << 30
_LARGEST_BATCH = 256
_LARGE = 20


class Solution(NamedTuple):
    """A guess, the total of a strategy that opens with it, and whether none does better."""

    guess: int
    total: int
    proven: bool


def obvious_solution(space: Space, codes: Ids) -> Solution | None:
    """A code that tells all the others apart, or all but one pair: no guess can do better."""
    count = len(codes)
    if count > len(space.outcomes) + 1:
        return None
    guesses = space.offered(codes, codes)
    if count <= 2:
        return Solution(int(guesses[0]), 2 * count - 1, True)
    parts = np.count_nonzero(part_sizes(space, codes, guesses), axis=0)
    if (most := int(parts.max())) >= count - 1:
        return Solution(int(guesses[parts.argmax()]), 3 * count - 1 - most, True)
    return None


class Search:
    """A search of one set. Its proofs hold if `guesses` has all the set's `useful_guesses`.

    `by_shares` halves the work of a long proof, but can push a short one past a hint's budget.
    `tests/benchmarks/proof.py` measures both.
    """

    def __init__(
        self,
        space: Space,
        codes: Ids,
        guesses: Ids,
        budget: float = math.inf,
        progress: Progress = no_progress,
        *,
        by_shares: bool = True,
    ) -> None:
        self._space, self._table = space, ScoreTable(space, codes, guesses)
        self._by_shares = by_shares
        self._budget = Budget(budget, progress)
        self._budget.spent = table_work(space, len(codes), len(guesses))
        self._fewest_guesses = FewestGuesses(self._table, self._budget)
        self._twin_of: dict[Subset, Subset] = {}
        self._by_form: dict[bytes, Subset] = {}
        # The fewer outcomes a game has, the sooner a subset is dear enough to look for its twin.
        self._twins_from = len(space.outcomes) ** 2 // 6
        self._mirror_work = 100 * STEP + 300 * space.size
        self._width: int | None = 1
        self._cut = False

    def best(self, *, possible_only: bool = False) -> Solution | None:
        """The guess with the least total of guesses; among equals, one that can win.

        Failing that, it is one that could have been the secret, such as an everyday word.
        """
        table, objective = self._table, self._fewest_guesses
        own = table.own_columns
        best = self._best(objective, own if possible_only else None, own)
        if best is None or not best.proven or best.guess < self._space.secrets:
            return best
        secrets = np.flatnonzero(table.guesses < self._space.secrets)
        # The pass that gave the proof left nothing out, so a wider one can build on its totals.
        self._width = None
        with suppress(OutOfBudgetError):
            for column, _ in self._under(objective, table.rows, best.total + 1, secrets):
                return best._replace(guess=int(table.guesses[column]))
        return best

    def best_within(
        self, guesses: int, usual: int, *, possible_only: bool = False
    ) -> tuple[Solution, int | None] | None:
        """The guess that misses the fewest codes in so many guesses, and its total of guesses.

        Among equals it is the `usual` one, whose total is not worked out again. Else it is the one
        with the least total of guesses, as far as the rest of the budget can tell.
        """
        table = self._table
        objective = FewestMisses(table, self._budget, min(guesses, len(table.codes)))
        among = table.own_columns if possible_only else None
        if (best := self._best(objective, among, table.guesses.searchsorted([usual]))) is None:
            return None
        if best.guess == usual:
            return best, None
        misses, ties = self._ties(objective, best, among)
        best = Solution(int(table.guesses[ties[0]]), misses, best.proven or misses == 0)
        if usual in table.guesses[ties]:
            return best._replace(guess=usual), None
        quickest = self._best(self._fewest_guesses, ties, np.intersect1d(ties, table.own_columns))
        return (best._replace(guess=quickest.guess), quickest.total) if quickest else (best, None)

    def cracks_all(self, guesses: int) -> bool:
        """Whether some strategy cracks every code in so many guesses, one at least.

        A no is a proof: a search that is cut short raises an error instead.
        """
        objective = FewestMisses(self._table, self._budget, guesses)
        self._begin_pass(objective, None)
        misses = self._total(objective, self._table.rows.tobytes(), limit=1)
        if misses and self._cut:
            raise OutOfBudgetError
        return misses == 0

    def greedy_total(self) -> int:
        """The total of trying only the likeliest guess for every subset."""
        self._begin_pass(self._fewest_guesses, 1)
        return self._total(self._fewest_guesses, self._table.rows.tobytes(), _NO_LIMIT)

    def _best(self, objective: Objective, among: Ids | None, preferred: Ids) -> Solution | None:
        """The best found within the budget; among equals, one of the preferred columns."""
        rows, guesses = self._table.rows, self._table.guesses
        column, total, proven = -1, _NO_LIMIT, False
        with suppress(OutOfBudgetError):
            for _ in self._passes(objective):
                for better in self._under(objective, rows, total, among):
                    column, total = better
                if column not in preferred:
                    for better in self._under(objective, rows, total + 1, preferred):
                        column, total = better
                if proven := not self._cut or (total == 0 and column in preferred):
                    break
        return Solution(int(guesses[column]), total, proven or total == 0) if column >= 0 else None

    def _ties(self, objective: Objective, best: Solution, among: Ids | None) -> tuple[int, Ids]:
        """The least total, and the columns that reach it, by half of the budget that is left."""
        least, ties = best.total, {int(self._table.guesses.searchsorted(best.guess))}
        with suppress(OutOfBudgetError), self._budget.share(0.5):
            for _ in self._passes(objective):
                for column, total in self._under(
                    objective, self._table.rows, least + 1, among, ties=True
                ):
                    if total < least:
                        least, ties = total, set()
                    ties.add(column)
        return least, np.array(sorted(ties))

    def _passes(self, objective: Objective) -> Iterator[None]:
        """Begin ever wider passes, until one has left nothing out."""
        for width in _WIDTHS if self._budget.limit < math.inf else (1, None):
            self._begin_pass(objective, width)
            yield
            if not self._cut:
                return

    def _begin_pass(self, objective: Objective, width: int | None) -> None:
        # A total that is found is always reached by a real strategy. It is the least, and a lower
        # bound is true, only until `_under` leaves a guess untried that might do better: a cut.
        self._width, self._cut = width, False
        objective.forget()

    def _total(self, objective: Objective, subset: Subset, limit: int) -> int:
        """The subset's total if that is under the limit, or else a lower bound that is not."""
        bound = objective.best_bound(subset)
        if bound >= limit or size_of(subset) <= objective.exact_up_to or subset in objective.solved:
            return bound
        if size_of(subset) >= self._twins_from and (twin := self._twin(subset)) != subset:
            return self._total(objective, twin, limit)
        objective.found[subset] = limit  # What is known if no guess gets under it.
        for _, total in self._under(objective, rows_of(subset), limit):
            objective.found[subset] = total
            objective.solved.add(subset)
            if total <= bound:
                break
        return objective.found[subset]

    def _under(
        self,
        objective: Objective,
        rows: Rows,
        limit: int,
        among: Ids | None = None,
        *,
        ties: bool = False,
    ) -> Iterator[tuple[int, int]]:
        """The columns of guesses with totals under the limit, each with its total.

        Each must beat the one before, unless `ties` are wanted.
        """
        budget, width = self._budget, self._width
        columns, bounds, bound_by_size, complete = objective.candidates(
            rows, limit, among, varied=width is not None
        )
        self._cut |= not complete
        # Batches start small, since an early guess often lowers the limit and rules out the rest.
        batch, left, mirrored = 1, width or len(columns), False
        while len(columns) and left:
            count, spent = min(batch, left), budget.spent
            budget.spend(4 * STEP + len(columns[:count]) * (5000 + 20 * len(rows)))
            for column, sizes, parts in self._table.splits(rows, columns[:count]):
                bound = objective.fee * len(rows) + sum(map(bound_by_size.__getitem__, sizes))
                total = self._raised(objective.then, bound, parts, bound_by_size, limit)
                if total < limit:
                    yield column, total
                    limit = total + ties
            kept = count + np.flatnonzero(bounds[count:] < limit)
            batch, left = min(4 * batch, _LARGEST_BATCH), left - count
            work_ahead = (budget.spent - spent) * min(left, len(kept)) // count
            if count > 1 and not mirrored and work_ahead > 3 * self._mirror_work:
                kept, mirrored = np.intersect1d(kept, self._unmirrored(rows, columns)), True
            columns, bounds = columns[kept], bounds[kept]
        self._cut |= len(columns) > 0

    def _raised(
        self,
        objective: Objective,
        total: int,
        parts: Iterator[Subset],
        bound_by_size: list[int],
        limit: int,
    ) -> int:
        """One guess's lower bound, raised to its total or to the limit: by scans, then search."""
        bounds = {}
        for part in parts:
            if total >= limit:
                return total
            by_size = bound_by_size[size_of(part)]
            bounds[part] = max(by_size, objective.best_bound(part))
            total += bounds[part] - by_size
        if self._by_shares and self._width is None:
            # Most guesses fail. The work of raising a bound grows steeply with the rise, so the
            # cheapest way to show that is to ask each large part for its share of what is missing.
            unsolved = (part for part in reversed(bounds) if part not in objective.solved)
            large = [part for part in unsolved if size_of(part) > _LARGE]
            codes = sum(map(size_of, large))
            for part in large:
                if total >= limit:
                    return total
                share = math.ceil((limit - total) * size_of(part) / codes)
                rise = max(0, self._total(objective, part, bounds[part] + share) - bounds[part])
                total, codes = total + rise, codes - size_of(part)
                bounds[part] += rise
        for part, bound in bounds.items():
            if total >= limit:
                return total
            total += self._total(objective, part, limit - total + bound) - bound
        return total

    def _twin(self, subset: Subset) -> Subset:
        """The first subset met that is this one relabelled, and so has its total."""
        if subset not in self._twin_of:
            self._budget.spend(30 * STEP)
            form = standard_form(self._space, self._table.codes[rows_of(subset)])
            self._twin_of[subset] = self._by_form.setdefault(form.codes.tobytes(), subset)
        return self._twin_of[subset]

    def _unmirrored(self, rows: Rows, columns: Ids) -> Ids:
        self._budget.spend(self._mirror_work)
        return unmirrored(self._space, self._table.codes[rows], self._table.guesses[columns])
