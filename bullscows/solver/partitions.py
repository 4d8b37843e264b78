"""How each of many guesses splits a set of codes: the size of the part that gives each score.

The codes are bit sets, held in *limbs*: integers of 64 bits. Bulls and shared symbols are added up
one binary digit at a time for all 64 at once, so a guess costs about a nanosecond a code, and no
table is held.
"""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bullscows.solver.space import SHARED, Ids, Space, Spelt, earlier_copies

# One row for each of `Space.outcomes`, one column for each guess.
Sizes: TypeAlias = NDArray[np.int32]
Limbs: TypeAlias = NDArray[np.uint64]

LIMB_BITS = 64
# NumPy is several times as fast while its operands stay in the processor's cache.
_TILE_LIMBS = 32_768
_BLOCK = 10_240
# A run's table holds at most so many limbs for each digit, and so many guesses share each column.
_RUN_LIMBS, _USES = 50_000, 40


class _Run(NamedTuple):
    """Neighbouring places, and a table of `_matches` added up over them, by binary digit."""

    places: slice
    sums: Limbs


def part_sizes(space: Space, codes: Ids, guesses: Ids) -> Sizes:
    return np.concatenate(list(part_sizes_in_blocks(space, codes, guesses)), axis=1)


def part_sizes_in_blocks(space: Space, codes: Ids, guesses: Ids) -> Iterator[Sizes]:
    """`part_sizes` for a few thousand guesses at a time."""
    matches = _matches(space, space.spelt(codes))
    runs = _runs(matches, len(guesses))
    for left in range(0, len(guesses), _BLOCK):
        spelt = space.spelt(guesses[left : left + _BLOCK])
        if space.rules.repeats:
            spelt = spelt + earlier_copies(spelt) * np.uint16(space.kinds)
        columns = [_column(spelt[run.places], matches.shape[3]) for run in runs]
        # The narrowest type that holds the counts adds them up the fastest.
        kind = np.min_scalar_type(LIMB_BITS * matches.shape[2])
        sizes = np.zeros((len(space.outcomes), spelt.shape[1]), kind)
        height = min(_TILE_LIMBS // (matches.shape[1] * spelt.shape[1]), 0xFFFF // LIMB_BITS)
        for top in range(0, matches.shape[2], height):
            counts = _counts(space, _summed(runs, columns, slice(top, top + height)))
            sizes += counts.sum(axis=1, dtype=np.min_scalar_type(LIMB_BITS * counts.shape[1]))
        if space.outcomes[0] == 0 or _shares_all(space):
            # The bits that fill the last limb match nothing.
            sizes[0] -= -len(codes) % LIMB_BITS
        yield sizes.astype(np.int32)


def first_of_each(sizes: Sizes) -> Ids:
    """The columns that repeat no earlier one."""
    firsts: dict[bytes, int] = {}
    for index, column in enumerate(sizes.T):
        firsts.setdefault(column.tobytes(), index)
    return np.array(list(firsts.values()), np.intp)


def _matches(space: Space, codes: Spelt) -> Limbs:
    """The codes for which a guess's symbol is a bull, and those for which it is shared.

    The axes are the place, bull or shared, the limb, and the symbol. With repeats the last axis
    goes on to the second copy of each symbol in a guess, then to the third. Where every symbol is
    always shared, only the bulls are given.
    """
    length, count = codes.shape
    copies = length if space.rules.repeats else 1
    found = np.zeros((length, space.kinds, count + -count % LIMB_BITS), np.bool_)
    np.equal(codes[:, None], np.arange(space.kinds, dtype=np.uint8)[:, None], found[..., :count])
    held = found.sum(axis=0, dtype=np.uint8) > np.arange(copies, dtype=np.uint8)[:, None, None]
    matches = np.empty((length, 2, copies, space.kinds, found.shape[-1] // LIMB_BITS), np.uint64)
    matches[:, 0] = np.packbits(found, axis=-1).view(np.uint64)[:, None]
    matches[:, 1] = np.packbits(held, axis=-1).view(np.uint64)
    matches = matches.reshape(length, 2, copies * space.kinds, -1).swapaxes(2, 3)
    return matches[:, : 1 if _shares_all(space) else 2].copy()


def _shares_all(space: Space) -> bool:
    return space.outcomes[0] == SHARED * space.length


def _runs(matches: Limbs, guesses: int) -> list[_Run]:
    """The places in runs, which are the longer the more guesses there are to repay their tables."""
    length, _, limbs, symbols = matches.shape
    places = [_Run(slice(at, at + 1), match[None]) for at, match in enumerate(matches)]
    widest = min(guesses // _USES, _RUN_LIMBS // max(1, limbs))
    if (longest := int(math.log(1 + widest, symbols))) < 2:
        return places
    runs = []
    for run in np.array_split(range(length), math.ceil(length / longest)):
        span, every = slice(run[0], run[-1] + 1), np.indices((symbols,) * len(run))
        sums = _summed(places[span], every.reshape(len(run), -1), slice(None))
        runs.append(_Run(span, np.array(sums)))
    return runs


def _column(places: NDArray[np.integer], base: int) -> Ids:
    """Each guess's column in the table of a run."""
    column: NDArray[np.uint16] = places[0].astype(np.uint16)
    for place in places[1:]:
        column *= base
        column += place
    return column.astype(np.intp)


def _summed(runs: list[_Run], columns: Iterable[Ids], limbs: slice) -> list[Limbs]:
    """The binary digits of the matches of each guess, added up over the runs."""
    digits: list[Limbs] = []
    for run, column in zip(runs, columns, strict=True):
        more = list(run.sums[:, :, limbs].take(column, axis=-1, mode="wrap"))
        most, carries = run.places.stop - runs[0].places.start, [] if digits else more
        for power, digit in enumerate(digits, start=1):
            terms, carries = more[power - 1 : power] + carries, []
            for term in terms:
                if most >> power:
                    carries.append(digit & term)
                digit ^= term
            if carries[1:]:
                carries[0] |= carries.pop()
        digits += carries
    return digits


def _counts(space: Space, digits: list[Limbs]) -> NDArray[np.uint8]:
    """How many codes give each outcome, in each limb, for each guess."""
    exactly = {0: np.full_like(digits[0], ~np.uint64(0))}
    for power in reversed(range(len(digits))):
        for low, rest in list(exactly.items()):
            if (high := low + 2**power) <= space.length:
                exactly[high] = rest & digits[power]
                rest ^= exactly[high]
    counts = np.empty((len(space.outcomes), *digits[0].shape[1:]), np.uint8)
    for outcome, out in zip(space.outcomes, counts, strict=True):
        shared, bulls = divmod(outcome, SHARED)
        limbs = exactly[bulls][0]
        np.bitwise_count(limbs & exactly[shared][1] if len(digits[0]) > 1 else limbs, out=out)
    return counts
