"""What all the codes left have in common."""

import numpy as np

from bullscows.game.margin import Marks, Row
from bullscows.solver.position import Position


def certain(position: Position) -> Marks:
    """The grid of the symbols that every code left holds, or none does; also place by place."""
    space = position.space
    codes = space.spelt(position.codes)
    counts = {}
    for symbol, letter in enumerate(space.symbols):
        found = codes == symbol
        counts[letter] = [np.count_nonzero(row) for row in (found.any(axis=0), *found)]

    def row(index: int) -> Row:
        return {
            letter: "in" if counts[letter][index] else "out"
            for letter in space.rules.symbols
            if counts[letter][index] in (0, len(position))
        }

    return Marks(tuple(map(row, range(space.length + 1))))
