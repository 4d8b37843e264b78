"""The totals of rules that look one guess ahead at words: `python tests/benchmarks/one_step.py`."""

import numpy as np

from bullscows.core.rules import ENGLISH, ENGLISH_LENGTHS, LETTERS, Rules
from bullscows.solver.partitions import part_sizes
from bullscows.solver.ranking import measures
from bullscows.solver.space import space_of

# Each takes a column of part sizes for each guess, and the least value wins.
MEASURES = {
    "entropy": lambda sizes: (sizes * np.log(sizes.clip(1))).sum(axis=0).round(6),
    "expected size": lambda sizes: np.square(sizes, dtype=np.int64).sum(axis=0),
    "most parts": lambda sizes: -np.count_nonzero(sizes, axis=0),
    "minimax": lambda sizes: sizes.max(axis=0),
    "our own": lambda sizes: measures(sizes, int(sizes[:, 0].sum())),
}


def total(space, codes, measure, possible_only):
    """Ties go to a word that can win, and then to the first."""
    if len(codes) <= 2:
        return 2 * len(codes) - 1
    guesses = codes if possible_only else np.arange(space.size)
    sizes = part_sizes(space, codes, guesses)
    guess = space.text(guesses[np.lexsort((-sizes[-1], measure(sizes)))[0]])
    parts = space.parts(codes, guess)
    return len(codes) + sum(total(space, part, measure, possible_only) for part in parts)


def main():
    print("length", "repeats", "words", *MEASURES, sep="\t")
    for repeats in (False, True):
        for length in ENGLISH_LENGTHS:
            space = space_of(Rules(length, LETTERS, repeats, words=ENGLISH))
            totals = [
                min(total(space, np.arange(space.size), measure, only) for only in (False, True))
                for measure in MEASURES.values()
            ]
            print(length, repeats, space.size, *totals, sep="\t", flush=True)


if __name__ == "__main__":
    main()
