"""The score of every guess against every code of one set, for a search to consult many times."""

from collections.abc import Iterator
from functools import reduce
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from bullscows.solver.partitions import Sizes, part_sizes
from bullscows.solver.space import SHARED, Ids, Scores, Space, Spelt, earlier_copies

Rows: TypeAlias = NDArray[np.uint16]
# The bytes of a subset's rows, in order: an exact key that is quick to slice and to hash.
Subset: TypeAlias = bytes

LARGEST_TABLE = 300_000_000

_TILE_GUESSES = 8192
_TILE_CODES = 32
# Up to so many scores, counting them one by one is quicker than setting up bit sets.
_FEW_SCORES = 20_000


class ScoreTable:
    """A row for each code and a column for each guess. The guesses include the codes, in order.

    Each score is also held as a single set bit, and a win as two. OR-ing some rows and counting
    the bits then tells, for all guesses at once, into how many parts each splits those codes.
    """

    def __init__(self, space: Space, codes: Ids, guesses: Ids) -> None:
        self.space, self.codes, self.guesses = space, codes, guesses
        self.rows: Rows = np.arange(len(codes), dtype=np.uint16)
        self.own_columns = np.searchsorted(guesses, codes)
        self._marked_rows = space.marked[codes]
        self._marked_columns = np.flatnonzero(space.marked[guesses])
        self._outcomes = np.array(space.outcomes)
        self._scores: Scores = np.empty((len(codes), len(guesses)), np.uint8)
        self._flags = np.empty((len(codes), flag_bytes(space), len(guesses)), np.uint8)
        lowest = _ordinals(np.array(space.outcomes[:1], np.uint8))
        shifts = lowest + np.arange(0, 8 * flag_bytes(space), 8, dtype=np.uint8)[:, None]
        for rows, columns, tile in score_tiles(space, space.spelt(codes), guesses):
            self._scores[rows, columns] = tile
            # NumPy shifts a byte to 0 when the count is over 7, or wrapped around from below 0.
            np.left_shift(1, _ordinals(tile)[:, None] - shifts, out=self._flags[rows, :, columns])
        # The bit before the win's is free: all bulls but one, and a cow, cannot happen.
        byte, bit = divmod(len(space.outcomes) - 1, 8)
        self._flags[self.rows, byte, self.own_columns] |= 1 << bit

    def withheld(self, rows: Rows) -> Ids:
        """The columns of the guesses that are not on offer while these codes are left."""
        columns = self._marked_columns
        if len(columns) and self._marked_rows[rows].all():
            offered = self.space.offered(self.codes[rows], self.guesses[columns])
            return np.setdiff1d(columns, self.guesses.searchsorted(offered), assume_unique=True)
        return columns

    def spreads(self, rows: Rows) -> NDArray[np.uint8]:
        """The number of parts that each guess makes of these codes, a win counting twice."""
        if len(self.guesses) > _TILE_GUESSES:
            # Long rows are dearer to copy than to visit one by one.
            flags = self._flags[rows[0]].copy()
            for row in rows[1:]:
                flags |= self._flags[row]
        else:
            flags = np.bitwise_or.reduce(self._flags.take(rows, axis=0))
        spreads: NDArray[np.uint8] = np.add.reduce(np.bitwise_count(flags), dtype=np.uint8)
        return spreads

    def own_spreads(self, rows: Rows) -> list[int]:
        """`spreads` for those of the codes themselves that are on offer as guesses."""
        guessed = rows
        if len(self._marked_columns):
            guessed = rows[~np.isin(self.own_columns[rows], self.withheld(rows))]
        # A score is the same both ways round, so a code's row serves for it as a guess.
        scores = self._scores[guessed[:, None], self.own_columns[rows]]
        return [len(set(row)) + 1 for row in scores.tolist()]

    def sizes(self, rows: Rows, columns: Ids) -> Sizes:
        """`part_sizes` for some of the codes and guesses."""
        if len(rows) * len(columns) > _FEW_SCORES:
            return part_sizes(self.space, self.codes[rows], self.guesses[columns])
        return self._counted(self._scores[rows[:, None], columns].T).T.astype(np.int32)

    def splits(self, rows: Rows, columns: Ids) -> Iterator[tuple[int, list[int], Iterator[Subset]]]:
        """For each guess: its column, its part sizes, and its parts of three or more codes.

        The largest part comes first, and the win is left out.
        """
        scores = self._scores[rows[:, None], columns].T
        grouped = rows[np.argsort(scores, axis=1, kind="stable")].tobytes()
        counts = self._counted(scores)
        stops = 2 * counts.cumsum().reshape(counts.shape)
        by_size = np.arange(len(columns))[:, None], np.argsort(-counts[:, :-1], kind="stable")
        for column, sizes, ends in zip(
            columns.tolist(), counts[by_size].tolist(), stops[by_size].tolist(), strict=True
        ):
            spans = zip(sizes, ends, strict=True)
            yield column, sizes, (grouped[end - 2 * size : end] for size, end in spans if size > 2)

    def _counted(self, scores: Scores) -> Ids:
        """How often each row of scores holds each outcome."""
        bins = self.space.win + 1
        starts = np.arange(0, bins * len(scores), bins)[:, None]
        counts = np.bincount((starts + scores).ravel("K"), minlength=bins * len(scores))
        wanted: Ids = counts.take(starts + self._outcomes)
        return wanted


def rows_of(subset: Subset) -> Rows:
    return np.frombuffer(subset, np.uint16)


def size_of(subset: Subset) -> int:
    return len(subset) // 2


def table_work(space: Space, codes: int, guesses: int) -> int:
    """The work of making a table, which is also about the bytes that it takes."""
    return guesses * (codes * (1 + flag_bytes(space)) + 8 * space.length)


def flag_bytes(space: Space) -> int:
    return len(space.outcomes) // 8 + 1


def _ordinals(scores: Scores) -> Scores:
    """Packed scores, numbered without gaps."""
    shared = scores // SHARED
    ordinals: Scores = shared * (shared + 1) // 2 + (scores & SHARED - 1)
    return ordinals


def score_tiles(space: Space, codes: Spelt, guesses: Ids) -> Iterator[tuple[slice, slice, Scores]]:
    """The score of each code against each guess, a tile at a time, with its rows and columns."""
    symbols = np.arange(space.kinds, dtype=np.uint8)[:, None]
    for left in range(0, len(guesses), _TILE_GUESSES):
        columns = slice(left, left + _TILE_GUESSES)
        # What each symbol of a code, in each place, adds to the score of each guess.
        worth = (space.spelt(guesses[columns])[:, None] == symbols).view(np.uint8)
        copies = worth.sum(axis=0, dtype=np.uint8)
        if not space.rules.repeats:
            worth += SHARED * copies
        for top in range(0, codes.shape[1], _TILE_CODES):
            rows = slice(top, top + _TILE_CODES)
            tile = reduce(np.add, (worth[at][row] for at, row in enumerate(codes[:, rows])))
            if space.rules.repeats:
                for row, earlier in zip(
                    codes[:, rows], earlier_copies(codes[:, rows]), strict=True
                ):
                    tile += SHARED * (copies[row] > earlier[:, None]).view(np.uint8)
            yield rows, columns, tile
