"""The easy level's games against many secrets, played fast.

Easy draws each guess from all the codes that fit its last three answers, and at six digits it does
so a million times. `opponents.py` scores every code for each draw. Here the same guesses come from
bit sets, many times as fast.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache, reduce
from operator import iand
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from bullscows.core.chance import Dice
from bullscows.core.rules import Code, score
from bullscows.solver.opponents import EASY_MEMORY, dice_after
from bullscows.solver.partitions import LIMB_BITS, Limbs
from bullscows.solver.space import SHARED, Ids, Space

# The index of a limb, and a mask.
_Bit: TypeAlias = tuple[int, int]
# The guesses, their bits, the answers as text, the sets that fit the last few, and the secrets
# left. This is the inner loop, where a plain tuple is much quicker than a named one.
_State: TypeAlias = tuple[tuple[Code, ...], tuple[_Bit, ...], str, list[Limbs], list[Code]]

_CACHE_BYTES = 30_000_000


def easy_games(
    space: Space, seed: int | None, secrets: Iterable[Code]
) -> Iterator[tuple[Code, ...]]:
    """The guesses against each secret. Games with the same answers so far are played as one."""
    sets = _code_sets(space)
    stack: list[_State] = [((), (), "", [sets.every], list(secrets))]
    while stack:
        guesses, tried, history, recent, left = stack.pop()
        # The last few guesses do not fit their own answers, so only older ones need clearing.
        bit = _draw(
            reduce(iand, recent[1:-1], recent[0] & recent[-1]),
            tried[:-EASY_MEMORY],
            dice_after(history, seed),
        )
        guess = sets.code(bit)
        guesses, tried, symbols = (*guesses, guess), (*tried, bit), _sorted(guess)
        parts = defaultdict(list)
        for secret in left:
            if secret == guess:
                yield guesses
            else:
                parts[score(secret, guess)].append(secret)
        for (bulls, cows), part in parts.items():
            fits = sets.fitting(guess, symbols, bulls, bulls + cows)
            fitting = [*recent[1 - EASY_MEMORY :], fits]
            line = f"{history} {guess} {bulls} {cows}"
            stack.append((guesses, tried, line.lstrip(), fitting, part))


def _draw(bits: Limbs, tried: Iterable[_Bit], dice: Dice) -> _Bit:
    """One of the set bits, at random. The `tried` ones are cleared first, in place."""
    limbs = bits.data
    for index, mask in tried:
        if limbs[index] & mask:
            limbs[index] ^= mask
    totals = np.add.accumulate(np.bitwise_count(bits), dtype=np.int32).data
    rank = dice.below(totals[-1])
    index = bisect_right(totals, rank)
    limb = limbs[index]
    for _ in range(rank - totals[index - 1] if index else rank):
        limb &= limb - 1
    return index, limb & -limb


def _sorted(code: Code) -> str:
    return "".join(sorted(code))


class CodeSets:
    """Bit sets of codes in their order: a row for each *head*, and a bit for each *tail*.

    The head is the first half of a code. Heads of the same symbols have the same tails, so the row
    that fits an answer depends only on the head's symbols and its bulls. Those few rows are worked
    out, and then copied. A word list has no such pattern: its heads are empty, in one row.
    """

    def __init__(self, space: Space) -> None:
        self.space = space
        self.split = space.length // 2 if space.symmetric else 0
        heads = space.codes[: self.split]
        self.tails = int((heads == heads[:, :1]).all(axis=0).sum())
        self.row_bits = self.tails + -self.tails % LIMB_BITS
        self.heads = heads[:, :: self.tails]
        bags = space.kinds ** np.arange(self.split) @ np.sort(self.heads, axis=0)
        _, firsts, self.bag_of_head = np.unique(bags, return_index=True, return_inverse=True)
        self.samples = space.codes.reshape(space.length, -1, self.tails)[:, firsts]
        self.every = self._as_limbs(np.ones((len(bags), self.tails), np.bool_))[:-1].ravel()
        self.text = "".join(space.texts(np.arange(space.size)))

        table_bytes = (space.length + 1) * len(firsts) * self.row_bits // 8
        self._by_bulls = lru_cache(_CACHE_BYTES // table_bytes)(self._bulls_table)
        self._by_shared = lru_cache(_CACHE_BYTES // table_bytes)(self._shared_table)
        self._rows = lru_cache(_CACHE_BYTES // bags.nbytes)(self._rows_to_copy)

    def code(self, bit: _Bit) -> Code:
        head, tail = divmod(bit[0] * LIMB_BITS + bit[1].bit_length() - 1, self.row_bits)
        start = (head * self.tails + tail) * self.space.length
        return self.text[start : start + self.space.length]

    def fitting(self, guess: Code, symbols: str, bulls: int, shared: int) -> Limbs:
        """The codes that give an answer. `symbols` are those of the guess, in order."""
        rows = self._by_bulls(guess[self.split :])[bulls] & self._by_shared(symbols)[shared]
        rows = rows.reshape(-1, self.row_bits // LIMB_BITS)
        # A head with too many bulls points past the end, and so gets the last row, which is empty.
        return rows.take(self._rows(guess[: self.split]), axis=0, mode="clip").ravel()

    def _bulls_table(self, tail: str) -> list[Limbs]:
        """For each number of bulls in all: the rows for heads that have 0, 1, 2... of them."""
        bulls, counts = self._bulls(self.samples[self.split :], tail), range(self.space.length + 1)
        planes = np.array([self._as_limbs(bulls == count) for count in reversed(counts)])
        return [planes[-1 - total :][: self.split + 1] for total in counts]

    def _shared_table(self, symbols: str) -> list[Limbs]:
        scores = self.space.scores(self.samples.reshape(len(symbols), -1), symbols)
        shared = scores.reshape(-1, self.tails) // SHARED
        return [self._as_limbs(shared == count) for count in range(len(symbols) + 1)]

    def _rows_to_copy(self, head: str) -> Ids:
        rows_in_plane = np.intp(self.samples.shape[1] + 1)
        return self._bulls(self.heads, head) * rows_in_plane + self.bag_of_head

    def _bulls(self, places: NDArray[np.uint8], symbols: str) -> NDArray[np.int8]:
        bulls = np.zeros(places.shape[1:], np.int8)
        for place, symbol in zip(places, symbols, strict=True):
            bulls += place == self.space.symbols.index(symbol)
        return bulls

    def _as_limbs(self, flags: NDArray[np.bool_]) -> Limbs:
        """Rows of flags as rows of limbs, and an empty row after them."""
        rows = np.zeros((len(flags) + 1, self.row_bits), np.bool_)
        rows[:-1, : self.tails] = flags
        return np.packbits(rows, axis=-1, bitorder="little").view(np.uint64)


_code_sets = lru_cache(maxsize=1)(CodeSets)
