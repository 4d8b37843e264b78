"""Floors: lower bounds on a total, from one look at how every guess splits a subset.

A guess's spread is the number of parts that it makes, a win counting twice. A part of m codes
needs at least 2m - 1 guesses, so a guess with spread s leaves n codes a total of at least 3n - s.
That is nearly exact while the parts are small. For larger parts, their sizes give more.
"""

from functools import cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bullscows.solver.budget import STEP, Budget
from bullscows.solver.partitions import WORD, Sizes, part_sizes
from bullscows.solver.ranking import measures
from bullscows.solver.space import Ids
from bullscows.solver.table import Rows, Table, flag_bytes

Totals: TypeAlias = NDArray[np.int32]

_FEW_GUESSES = 8192
# Sizes cost many times as much as spreads. Up to these average parts, they would add little to a
# floor, and to the order of the guesses.
_SMALL_FOR_FLOOR = 4
_SMALL_FOR_ORDER = 2


class Candidates(NamedTuple):
    """The guesses that may bring a subset under some limit, likeliest first."""

    columns: Ids
    floors: Totals
    floor_by_size: list[int]
    """For each size, a floor for any part of the subset."""
    complete: bool


class Floors:
    def __init__(self, table: Table, budget: Budget) -> None:
        self._space, self._table, self._budget = table.space, table, budget

    def least(self, rows: Rows) -> int:
        """The lowest floor of any guess."""
        count = len(rows)
        if count <= len(self._space.outcomes) and len(self._table.guesses) > _FEW_GUESSES:
            # A guess that cannot win has a spread of `count` at most, so the codes may settle it.
            self._budget.spend(0)
            if (spread := max(self._table.own_spreads(rows))) >= count:
                return 3 * count - spread
        spreads, spread = self._spreads(rows)
        if count <= _SMALL_FOR_FLOOR * spread:
            return 3 * count - spread
        floors, _ = self._by_sizes(rows, np.flatnonzero(spreads > 1), self._branches(rows, spreads))
        return int(floors.min())

    def candidates(self, rows: Rows, limit: int, among: Ids | None, varied: bool) -> Candidates:
        """`varied` keeps one guess of each measure: the others are mostly its mirror images."""
        count, complete = len(rows), True
        spreads, spread = self._spreads(rows)
        branches = self._branches(rows, spreads)
        columns = np.flatnonzero(spreads > max(1, 3 * count - limit))
        if among is not None:
            columns = np.intersect1d(columns, among, assume_unique=True)
        self._budget.spend(4 * STEP + 20 * len(columns))
        if count <= _SMALL_FOR_ORDER * spread or not len(columns):
            floors = 3 * count - spreads[columns].astype(np.int32)
            order = np.argsort(~spreads[columns], kind="stable")
        else:
            floors, sizes = self._by_sizes(rows, columns, branches)
            hopeful = np.flatnonzero(floors < limit)
            values = measures(sizes.take(hopeful, axis=1), count)
            ranks = (
                np.unique(values, return_index=True)[1] if varied else values.argsort(kind="stable")
            )
            order, complete = hopeful[ranks], len(ranks) == len(hopeful)
        by_size = _size_floors(branches, count).tolist()
        return Candidates(columns[order], floors[order], by_size, complete)

    def _spreads(self, rows: Rows) -> tuple[NDArray[np.uint8], int]:
        """The spread of each guess, and the greatest."""
        cells = (len(rows) + 4) * len(self._table.guesses)
        self._budget.spend(cells * flag_bytes(self._space) // 12)
        spreads = self._table.spreads(rows)
        return spreads, int(spreads[spreads.argmax()])

    def _branches(self, rows: Rows, spreads: NDArray[np.uint8]) -> int:
        """The most parts that any guess leaves of these codes, and so of any subset of them."""
        parts = spreads.copy()
        parts[self._table.own_columns[rows]] -= 2
        return int(parts.max())

    def _by_sizes(self, rows: Rows, columns: Ids, branches: int) -> tuple[Totals, Sizes]:
        """The floors of some guesses, and the part sizes that they come from."""
        space, table = self._space, self._table
        words = len(rows) // WORD + 2
        self._budget.spend(10 * STEP + 2 * words * len(columns) * len(space.outcomes))
        sizes = part_sizes(space, table.codes[rows], table.guesses[columns])
        floors = _size_floors(branches, len(rows)).take(sizes[:-1], mode="wrap")
        return len(rows) + floors.sum(axis=0, dtype=np.int32), sizes


@cache
def _size_floors(branches: int, largest: int) -> Totals:
    """A floor for each size of set, if no guess leaves more than so many parts.

    At best one code falls to the first guess, `branches` to the second, its square to the third.
    """
    depths = [0]
    while len(depths) <= largest:
        depths += [depths[-1] + 1] * min(branches ** depths[-1], largest)
    return np.cumsum(depths[: largest + 1], dtype=np.int32)
