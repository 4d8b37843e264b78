"""The two things that a search can minimise, and lower bounds on each.

Either is a total over the codes of a set: of the guesses that they take, or of the codes that are
missed, being still not cracked when the guesses run out.

The bounds come from how every guess splits the set. A guess's *spread* is the number of parts
that it makes, a win counting twice. Spreads are cheap, and say nearly all while the parts are
small. For larger parts, their sizes give more. A bound that counts guesses which are not on offer
is still a bound, so those are left out only of the candidates, and where a bound must be exact.
"""

from abc import ABC, abstractmethod
from functools import cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bullscows.solver.budget import STEP, Budget
from bullscows.solver.partitions import LIMB_BITS, Sizes
from bullscows.solver.ranking import measures
from bullscows.solver.space import Ids
from bullscows.solver.table import Rows, ScoreTable, Subset, flag_bytes, rows_of

Bounds: TypeAlias = NDArray[np.int32]
Spreads: TypeAlias = NDArray[np.uint8]

_FEW_GUESSES = 8192
# Sizes cost many times as much as spreads. Up to these average parts, they would add little to a
# bound, and to the order of the guesses.
_SMALL_FOR_BOUND = 4
_SMALL_FOR_ORDER = 2


class Candidates(NamedTuple):
    """The guesses that may bring a subset under some limit, likeliest first."""

    columns: Ids
    bounds: Bounds
    bound_by_size: list[int]
    """For each size, a lower bound for any part of the subset."""
    complete: bool
    """Whether every guess that was left out is sure to reach the limit."""


class Objective(ABC):
    """What to minimise over the subsets of one table, and what is known of them so far."""

    fee: int
    """What making a guess adds to the total, for each code."""
    exact_up_to: float
    """The size up to which `best_bound` is the total itself."""

    def __init__(self, table: ScoreTable, budget: Budget) -> None:
        self._space, self._table, self._budget = table.space, table, budget
        self._scanned: dict[Subset, int] = {}
        # What a search has found: totals for the `solved` subsets, lower bounds for the others.
        self.found: dict[Subset, int] = {}
        self.solved: set[Subset] = set()

    @property
    def then(self) -> "Objective":
        """The objective for the parts that a guess leaves."""
        return self

    def forget(self) -> None:
        self.found.clear()
        self.solved.clear()
        if self.then is not self:
            self.then.forget()

    def best_bound(self, subset: Subset) -> int:
        if subset in self.found:
            return self.found[subset]
        if subset not in self._scanned:
            self._scanned[subset] = self._bound(rows_of(subset))
        return self._scanned[subset]

    @abstractmethod
    def _bound(self, rows: Rows) -> int:
        """A lower bound on the total, whatever the guess."""

    @abstractmethod
    def candidates(self, rows: Rows, limit: int, among: Ids | None, varied: bool) -> Candidates:
        """`varied` keeps one guess of each measure: the others are mostly its mirror images."""

    @abstractmethod
    def _size_bounds(self, branches: int, largest: int) -> Bounds:
        """A lower bound for a part of each size, if no guess leaves more than so many parts."""

    def _spreads(self, rows: Rows) -> tuple[Spreads, int]:
        """The spread of each guess, and the greatest of those on offer."""
        cells = (len(rows) + 4) * len(self._table.guesses)
        self._budget.spend(cells * flag_bytes(self._space) // 12)
        spreads = self._table.spreads(rows)
        return spreads, self._greatest(rows, spreads)

    def _greatest(self, rows: Rows, spreads: Spreads) -> int:
        if len(withheld := self._table.withheld(rows)):
            spreads = spreads.copy()
            spreads[withheld] = 0
        return int(spreads[spreads.argmax()])

    def _branches(self, rows: Rows, spreads: Spreads) -> int:
        """The most parts that any guess leaves of these codes, and so of any subset of them."""
        parts = spreads.copy()
        parts[self._table.own_columns[rows]] -= 2
        return int(parts.max())

    def _columns(self, rows: Rows, wanted: NDArray[np.bool_], among: Ids | None) -> Ids:
        wanted[self._table.withheld(rows)] = False
        columns = np.flatnonzero(wanted)
        if among is not None:
            columns = np.intersect1d(columns, among, assume_unique=True)
        self._budget.spend(4 * STEP + 20 * len(columns))
        return columns

    def _pay_for_sizes(self, rows: Rows, guesses: int) -> None:
        limbs = len(rows) // LIMB_BITS + 2
        self._budget.spend(10 * STEP + 2 * limbs * guesses * len(self._space.outcomes))

    def _by_sizes(self, rows: Rows, columns: Ids, branches: int) -> tuple[Bounds, Sizes]:
        """The lower bounds of some guesses, and the part sizes that they come from."""
        sizes = self._table.sizes(rows, columns)
        bounds = self._size_bounds(branches, len(rows)).take(sizes[:-1], mode="wrap")
        return self.fee * len(rows) + bounds.sum(axis=0, dtype=np.int32), sizes

    def _ranked(
        self, rows: Rows, columns: Ids, branches: int, limit: int, varied: bool
    ) -> Candidates:
        """The guesses whose part sizes allow a total under the limit, by the one-step rule."""
        by_size = self._size_bounds(branches, len(rows)).tolist()
        if not len(columns):
            return Candidates(columns, np.empty(0, np.int32), by_size, True)
        self._pay_for_sizes(rows, len(columns))
        bounds, sizes = self._by_sizes(rows, columns, branches)
        hopeful = np.flatnonzero(bounds < limit)
        values = measures(sizes.take(hopeful, axis=1), len(rows))
        ranks = np.unique(values, return_index=True)[1] if varied else values.argsort(kind="stable")
        order = hopeful[ranks]
        return Candidates(columns[order], bounds[order], by_size, len(ranks) == len(hopeful))


class FewestGuesses(Objective):
    """The least average.

    A part of m codes needs at least 2m - 1 guesses, so a guess with spread s leaves n codes a
    total of at least 3n - s.
    """

    fee, exact_up_to = 1, 3

    def _bound(self, rows: Rows) -> int:
        count = len(rows)
        if count <= len(self._space.outcomes) and len(self._table.guesses) > _FEW_GUESSES:
            # A guess that cannot win has a spread of `count` at most, so the codes may settle it.
            self._budget.spend(0)
            if (spread := max(self._table.own_spreads(rows))) >= count:
                return 3 * count - spread
        spreads, spread = self._spreads(rows)
        if count <= _SMALL_FOR_BOUND * spread:
            return 3 * count - spread
        # The price is that of all the guesses: a lower one would change where searches stop.
        self._pay_for_sizes(rows, int(np.count_nonzero(spreads > 1)))
        # The widest guesses mostly hold the least bound, and then rule the others out by spread.
        branches, widest = self._branches(rows, spreads), np.flatnonzero(spreads == spread)
        least = int(self._by_sizes(rows, widest, branches)[0].min())
        rivals = np.flatnonzero((spreads > max(1, 3 * count - least)) & (spreads < spread))
        return int(self._by_sizes(rows, rivals, branches)[0].min(initial=least))

    def candidates(self, rows: Rows, limit: int, among: Ids | None, varied: bool) -> Candidates:
        count = len(rows)
        spreads, spread = self._spreads(rows)
        branches = self._branches(rows, spreads)
        columns = self._columns(rows, spreads > max(1, 3 * count - limit), among)
        if count > _SMALL_FOR_ORDER * spread:
            return self._ranked(rows, columns, branches, limit, varied)
        columns = columns[np.argsort(~spreads[columns], kind="stable")]
        bounds = 3 * count - spreads[columns].astype(np.int32)
        return Candidates(columns, bounds, self._size_bounds(branches, count).tolist(), True)

    def _size_bounds(self, branches: int, largest: int) -> Bounds:
        return np.cumsum(_depths(branches, largest), dtype=np.int32)


class FewestMisses(Objective):
    """The greatest chance to crack the code in so many guesses."""

    fee = 0

    def __init__(self, table: ScoreTable, budget: Budget, guesses: int) -> None:
        super().__init__(table, budget)
        self._guesses = guesses
        self._fewer = FewestMisses(table, budget, guesses - 1) if guesses > 1 else None
        self.exact_up_to = guesses if guesses > 2 else np.inf

    @property
    def then(self) -> Objective:
        return self._fewer or self

    def _bound(self, rows: Rows) -> int:
        count = len(rows)
        if self._guesses == 1:
            return count - 1
        if count <= self._guesses:
            return 0
        spreads, spread = self._spreads(rows)
        if self._guesses == 2:
            # Two guesses crack one code of each part.
            spreads[self._table.own_columns[rows]] -= 1
            return count - self._greatest(rows, spreads)
        if count <= _SMALL_FOR_BOUND * spread:
            return 0
        columns = np.flatnonzero(spreads > 1)
        self._pay_for_sizes(rows, len(columns))
        return int(self._by_sizes(rows, columns, self._branches(rows, spreads))[0].min())

    def candidates(self, rows: Rows, limit: int, among: Ids | None, varied: bool) -> Candidates:
        spreads, _ = self._spreads(rows)
        columns = self._columns(rows, spreads > 1, among)
        ranked = self._ranked(rows, columns, self._branches(rows, spreads), limit, varied)
        order = ranked.bounds.argsort(kind="stable")
        return ranked._replace(columns=ranked.columns[order], bounds=ranked.bounds[order])

    def _size_bounds(self, branches: int, largest: int) -> Bounds:
        return np.cumsum(_depths(branches, largest) >= self._guesses, dtype=np.int32)


@cache
def _depths(branches: int, largest: int) -> Bounds:
    """The earliest guess that can crack the first code of a set, the second, and so on, from 1.

    At best one code falls to the first guess, `branches` to the second, its square to the third.
    """
    depths = [0]
    while len(depths) <= largest:
        depths += [depths[-1] + 1] * min(branches ** depths[-1], largest)
    return np.array(depths[: largest + 1], np.int32)
