"""How many guesses at once split a set of codes into parts, one part for each score."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from bullscows.solver.space import SHARED, Ids, Scores, Space, Spelt

# One row for each of `Space.outcomes`, one column for each guess.
Sizes: TypeAlias = NDArray[np.uint8] | NDArray[np.int32]

# NumPy is several times as fast while its operands stay in the processor's cache.
_BLOCK_GUESSES = 8192
_TILE_CELLS = 1 << 18
_BYTE_COUNT = 255
_KEPT_BLOCKS = 20


class _Block:
    """Some guesses, with what each symbol of a code, in each place, adds to their scores."""

    def __init__(self, space: Space, guesses: Spelt) -> None:
        symbols = np.arange(space.kinds, dtype=np.uint8)[:, None]
        self.width = guesses.shape[1]
        self.repeats = space.rules.repeats
        self.worth = (guesses[:, None] == symbols).view(np.uint8)
        self.copies = self.worth.sum(axis=0, dtype=np.uint8)
        if not self.repeats:
            self.worth += self.copies * SHARED

    def scores(self, codes: Spelt) -> Scores:
        scores = self.worth[0].take(codes[0], axis=0)
        for worth, symbols in zip(self.worth[1:], codes[1:], strict=True):
            scores += worth.take(symbols, axis=0)
        if self.repeats:
            for place, symbols in enumerate(codes):
                earlier = (codes[:place] == symbols).sum(axis=0, dtype=np.uint8)
                shared = self.copies.take(symbols, axis=0) > earlier[:, None]
                scores += shared.view(np.uint8) * SHARED
        return scores


@lru_cache(maxsize=_KEPT_BLOCKS)
def _whole_block(space: Space, start: int) -> _Block:
    return _Block(space, space.codes[:, start : start + _BLOCK_GUESSES])


def _tiles(space: Space, codes: Ids, guesses: Ids) -> Iterator[tuple[slice, slice, Scores]]:
    spelt = space.spelt(codes)
    for left in range(0, len(guesses), _BLOCK_GUESSES):
        columns = slice(left, left + _BLOCK_GUESSES)
        if len(guesses) == space.size:
            block = _whole_block(space, left)
        else:
            block = _Block(space, space.spelt(guesses[columns]))
        height = _TILE_CELLS // block.width
        for top in range(0, len(codes), height):
            rows = slice(top, top + height)
            yield rows, columns, block.scores(spelt[:, rows])


def score_table(space: Space, codes: Ids, guesses: Ids) -> Scores:
    """A row for each code and a column for each guess. The guesses are in rising order."""
    table = np.empty((len(codes), len(guesses)), np.uint8)
    for rows, columns, tile in _tiles(space, codes, guesses):
        table[rows, columns] = tile
    return table


def tally(space: Space, table: Scores) -> Sizes:
    """The part sizes of each column of a score table.

    A comparison and a sum of bytes for each outcome are vector instructions. `bincount` is not.
    """
    if len(table) > _BYTE_COUNT:
        slabs = (table[top : top + _BYTE_COUNT] for top in range(0, len(table), _BYTE_COUNT))
        return sum((tally(space, slab) for slab in slabs), np.zeros(1, np.int32))
    sizes = np.empty((len(space.outcomes), table.shape[1]), np.uint8)
    for outcome, row in zip(space.outcomes, sizes, strict=True):
        np.add.reduce((table == outcome).view(np.uint8), axis=0, out=row)
    return sizes


def part_sizes(space: Space, codes: Ids, guesses: Ids) -> Sizes:
    """`tally` of `score_table`, without ever holding the table."""
    kind = np.int32 if len(codes) > _BYTE_COUNT else np.uint8
    sizes: Sizes = np.zeros((len(space.outcomes), len(guesses)), kind)
    for _, columns, tile in _tiles(space, codes, guesses):
        sizes[:, columns] += tally(space, tile)
    return sizes


def first_of_each(sizes: Sizes) -> Ids:
    """The columns that repeat no earlier one."""
    firsts: dict[bytes, int] = {}
    for index, column in enumerate(sizes.T):
        firsts.setdefault(column.tobytes(), index)
    return np.array(list(firsts.values()))
