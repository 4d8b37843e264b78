"""How each of many guesses splits a set of codes: the size of the part that gives each score.

The codes are bit sets, 64 to a word. Bulls and shared symbols are added up one binary digit at a
time for all 64 at once, so a guess costs about a nanosecond a code, and no table is held.
"""

from collections.abc import Iterator
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from bullscows.solver.space import SHARED, Ids, Space, Spelt, earlier_copies

# One row for each of `Space.outcomes`, one column for each guess.
Sizes: TypeAlias = NDArray[np.int32]
Words: TypeAlias = NDArray[np.uint64]

WORD = 64
# NumPy is several times as fast while its operands stay in the processor's cache.
_TILE_WORDS = 16_384
_BLOCK = 5120


def part_sizes(space: Space, codes: Ids, guesses: Ids) -> Sizes:
    return np.concatenate(list(part_sizes_in_blocks(space, codes, guesses)), axis=1)


def part_sizes_in_blocks(space: Space, codes: Ids, guesses: Ids) -> Iterator[Sizes]:
    """`part_sizes` for a few thousand guesses at a time."""
    matches = _matches(space, space.spelt(codes))
    for left in range(0, len(guesses), _BLOCK):
        spelt = space.spelt(guesses[left : left + _BLOCK])
        columns = spelt.astype(np.intp)
        if space.rules.repeats:
            columns += earlier_copies(spelt) * np.intp(space.kinds)
        # The narrowest type that holds the counts adds them up the fastest.
        kind = np.min_scalar_type(WORD * matches.shape[2])
        sizes = np.zeros((len(space.outcomes), spelt.shape[1]), kind)
        height = min(_TILE_WORDS // (matches.shape[1] * spelt.shape[1]), 0xFFFF // WORD)
        for top in range(0, matches.shape[2], height):
            counts = _counts(space, matches[:, :, top : top + height], columns)
            sizes += counts.sum(axis=1, dtype=np.min_scalar_type(WORD * counts.shape[1]))
        if space.outcomes[0] == 0 or _shares_all(space):
            # The bits that fill the last word match nothing.
            sizes[0] -= -len(codes) % WORD
        yield sizes.astype(np.int32)


def first_of_each(sizes: Sizes) -> Ids:
    """The columns that repeat no earlier one."""
    firsts: dict[bytes, int] = {}
    for index, column in enumerate(sizes.T):
        firsts.setdefault(column.tobytes(), index)
    return np.array(list(firsts.values()), np.intp)


def _matches(space: Space, codes: Spelt) -> Words:
    """The codes for which a guess's symbol is a bull, and those for which it is shared.

    The axes are the place, bull or shared, the word, and the symbol. With repeats the last axis
    goes on to the second copy of each symbol in a guess, then to the third. Where every symbol is
    always shared, only the bulls are given.
    """
    length, count = codes.shape
    copies = length if space.rules.repeats else 1
    found = np.zeros((length, space.kinds, count + -count % WORD), np.bool_)
    np.equal(codes[:, None], np.arange(space.kinds, dtype=np.uint8)[:, None], found[..., :count])
    held = found.sum(axis=0, dtype=np.uint8) > np.arange(copies, dtype=np.uint8)[:, None, None]
    matches = np.empty((length, 2, copies, space.kinds, found.shape[-1] // WORD), np.uint64)
    matches[:, 0] = np.packbits(found, axis=-1).view(np.uint64)[:, None]
    matches[:, 1] = np.packbits(held, axis=-1).view(np.uint64)
    matches = matches.reshape(length, 2, copies * space.kinds, -1).swapaxes(2, 3)
    return matches[:, : 1 if _shares_all(space) else 2].copy()


def _shares_all(space: Space) -> bool:
    return space.outcomes[0] == SHARED * space.length


def _counts(space: Space, matches: Words, columns: Ids) -> NDArray[np.uint8]:
    """How many codes give each outcome, in each word, for each guess."""
    digits: list[Words] = []
    for place, (match, column) in enumerate(zip(matches, columns, strict=True), start=1):
        carry = match.take(column, axis=-1, mode="wrap")
        for power, digit in enumerate(digits, start=1):
            overflow = digit & carry if place >> power else carry
            digit ^= carry
            carry = overflow
        if place >> len(digits):
            digits.append(carry)
    exactly = {0: np.full_like(digits[0], ~np.uint64(0))}
    for power in reversed(range(len(digits))):
        for low, rest in list(exactly.items()):
            if (high := low + 2**power) <= space.length:
                exactly[high] = rest & digits[power]
                rest ^= exactly[high]
    counts = np.empty((len(space.outcomes), *digits[0].shape[1:]), np.uint8)
    for outcome, out in zip(space.outcomes, counts, strict=True):
        shared, bulls = divmod(outcome, SHARED)
        words = exactly[bulls][0]
        np.bitwise_count(words & exactly[shared][1] if len(digits[0]) > 1 else words, out=out)
    return counts
