"""The one-step rule: which guesses look best by the sizes of their parts alone."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, product

import numpy as np
from numpy.typing import NDArray

from bullscows.core.progress import Progress, no_progress
from bullscows.core.rules import bars_zero
from bullscows.solver.partitions import LIMB_BITS, Sizes, part_sizes_in_blocks
from bullscows.solver.space import Ids, ListedSpace, Space, Spelt, earlier_copies

# Measures are whole numbers, so that every machine breaks ties alike.
_SCALE = 64
_PART_BONUS = 1.2
_WIN_BONUS = 2.4
_LARGEST_SAMPLE = 1 << 16
_MANY_GUESSES = 2_000_000
_BREEDING_SAMPLE, _GENERATIONS, _PARENTS = 16_384, 6, 64
_GOLDEN = 0x9E3779B9


def measures(sizes: Sizes, count: int) -> NDArray[np.int32]:
    """Lower is better: the sum of n ln n over the parts, less a bonus for each, and for a win."""
    weights = _weights(1 << count.bit_length()).take(sizes, mode="wrap")
    sums: NDArray[np.int32] = weights.sum(axis=0, dtype=np.int32)
    sums -= round(_SCALE * _WIN_BONUS) * sizes[-1]
    return sums


def shortlist(
    space: Space,
    codes: Ids,
    guesses: Ids,
    *,
    keep: int,
    sample: int,
    progress: Progress = no_progress,
) -> Ids:
    """The most promising guesses, best first, from rounds on ever larger samples of the codes."""
    mixed = shuffled(codes)[:_LARGEST_SAMPLE]
    done, share = 0.0, 0.5
    for size, cut in _rounds(len(guesses), sample):
        last = size >= len(mixed) or len(guesses) <= keep
        drawn, blocks = mixed if last else mixed[:size], []
        for sizes in part_sizes_in_blocks(space, drawn, guesses):
            blocks.append(measures(sizes, len(drawn)))
            progress(done := done + share * sizes.shape[1] / len(guesses))
        kept = keep if last else max(keep, len(guesses) // cut)
        guesses = _least(guesses, np.concatenate(blocks), kept)
        if last:
            break
        share /= 2
    return guesses


def bred(space: Space, codes: Ids) -> Spelt:
    """Good guesses where not all can be ranked: the best of each round, with small changes."""
    guesses = sample = space.spelt(shuffled(codes)[:_BREEDING_SAMPLE])
    for _ in range(_GENERATIONS):
        trial = ListedSpace(space.rules, sample, guesses)
        drawn, others = np.split(np.arange(trial.size), [trial.secrets])
        best = shortlist(trial, drawn, others, keep=_PARENTS, sample=512)
        guesses = _varied(space, trial.spelt(best))
    return guesses


def _varied(space: Space, guesses: Spelt) -> Spelt:
    """The guesses, and the legal ones with another symbol in one place, or two places swapped."""
    changed = []
    for place, symbol in product(range(space.length), range(space.kinds)):
        changed.append(guesses.copy())
        changed[-1][place] = symbol
    for one, other in combinations(range(space.length), 2):
        changed.append(guesses.copy())
        changed[-1][[one, other]] = guesses[[other, one]]
    every = np.hstack(changed)
    every = every[:, np.unique(space.numbers(every), return_index=True)[1]]
    legal = every[0] >= bars_zero(space.rules)
    return every[:, legal if space.rules.repeats else legal & ~earlier_copies(every).any(axis=0)]


def _rounds(guesses: int, sample: int) -> Iterator[tuple[int, int]]:
    """The size of each round's sample, and the cut: one guess in so many goes on to the next."""
    cut = 8
    if guesses > _MANY_GUESSES:
        # Most of these are plainly bad. Two rough rounds drop them, and leave time for a gentler
        # cut of the close ones. `tests/benchmarks/rough_rounds.py` compares the hints.
        yield LIMB_BITS, 8
        yield sample, 16
        sample, cut = 4 * sample, 4
    while True:
        yield sample, cut
        sample *= 4


def shuffled(codes: Ids) -> Ids:
    """A fixed order in which any run of codes is a fair sample: Fibonacci hashing."""
    hashes = np.sort(codes.astype(np.uint32) * np.uint32(_GOLDEN))
    return (hashes * np.uint32(pow(_GOLDEN, -1, 1 << 32))).astype(np.intp)


def _least(guesses: Ids, values: NDArray[np.int32], count: int) -> Ids:
    """The guesses of least value, in order, the lowest guess first among equals."""
    last = min(count, len(values)) - 1
    kept = np.flatnonzero(values <= np.partition(values, last)[last])
    return np.sort(values[kept].astype(np.int64) << 32 | guesses[kept])[:count] & 0xFFFFFFFF


@cache
def _weights(count: int) -> NDArray[np.int32]:
    sizes = np.arange(1, count)
    return np.append(0, np.rint(_SCALE * (sizes * np.log(sizes) - _PART_BONUS))).astype(np.int32)
