"""A forecast of whether every code of a set can be cracked in four guesses.

The search orders guesses by their part sizes. At the edge of what can be done, the shape of a part
matters as much: at five digits, 24 codes can be too many for three guesses, and 63 not. A part's
*strain* tells these apart. It sets the size against the greatest spread that any guess has on the
part, with powers that are fitted to five digits.
"""

import math

import numpy as np

from bullscows.solver.partitions import first_of_each
from bullscows.solver.space import Ids, Space
from bullscows.solver.symmetry import useful_guesses
from bullscows.solver.table import ScoreTable, Subset, rows_of, size_of


def least_strained(space: Space, codes: Ids, *, pool: int, ranked: int) -> list[tuple[float, int]]:
    """Guesses by the strain of their worst part, each after that strain.

    Of about `pool` guesses, it takes the `ranked` that split the codes most evenly.
    """
    guesses = useful_guesses(space, codes)
    guesses = np.union1d(guesses[:: math.ceil(len(guesses) / pool)], codes)
    table = ScoreTable(space, codes, guesses)
    sizes = table.sizes(table.rows, np.arange(len(guesses)))
    evenest = np.argsort((sizes.astype(np.int64) ** 3).sum(axis=0), kind="stable")
    # Most guesses with the same part sizes are mirror images.
    columns = evenest[first_of_each(sizes[:, evenest[: 4 * ranked]])][:ranked]
    small = len(space.outcomes) // 2
    strains = []
    for column, _, parts in table.splits(table.rows, columns):
        worst = max((_strain(table, part) for part in parts if size_of(part) > small), default=0)
        strains.append((worst, int(guesses[column])))
    return sorted(strains, key=lambda pair: pair[0])


def _strain(table: ScoreTable, part: Subset) -> float:
    spread = int(table.spreads(rows_of(part)).max())
    return size_of(part) ** 4 / spread**5
