"""The easy level's games against many secrets, played fast.

Easy draws each guess from all the codes that fit its last three answers, and at six digits it does
so a million times. `opponents.py` scores every code for each draw. Here the same guesses come from
bit sets, many times as fast.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache, reduce
from operator import and_
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from bullscows.core.chance import Dice
from bullscows.core.rules import Code, score
from bullscows.solver.opponents import EASY_MEMORY, dice_after
from bullscows.solver.partitions import LIMB_BITS, Limbs
from bullscows.solver.space import Space

# The guesses by their ids, the answers as text, the sets that fit the last few, the secrets left.
_State: TypeAlias = tuple[dict[int, Code], str, list[Limbs], list[Code]]

_CACHE_BYTES = 30_000_000


def easy_games(space: Space, seed: int | None, secrets: list[Code]) -> Iterator[tuple[Code, ...]]:
    """The guesses against each secret. Games with the same answers so far are played as one."""
    sets = _code_sets(space)
    stack: list[_State] = [({}, "", [sets.every], secrets)]
    while stack:
        tried, history, recent, left = stack.pop()
        drawn = _draw(reduce(and_, recent), tried, dice_after(history, seed))
        guess = space.text(drawn)
        tried = tried | {drawn: guess}
        parts = defaultdict(list)
        for secret in left:
            if secret == guess:
                yield tuple(tried.values())
            else:
                parts[score(secret, guess)].append(secret)
        for (bulls, cows), part in parts.items():
            fitting = [*recent[1 - EASY_MEMORY :], sets.fitting(guess, bulls, cows)]
            stack.append((tried, f"{history} {guess} {bulls} {cows}".lstrip(), fitting, part))


def _draw(codes: Limbs, tried: Iterable[int], dice: Dice) -> int:
    """The id of one of the codes, at random. The `tried` ones are cleared first, in place."""
    limbs = codes.data
    for code in tried:
        limbs[code // LIMB_BITS] &= ~(1 << code % LIMB_BITS)
    totals = np.add.accumulate(np.bitwise_count(codes), dtype=np.int32).data
    rank = dice.below(totals[-1])
    index = bisect_right(totals, rank)
    limb = limbs[index]
    for _ in range(rank - totals[index - 1] if index else rank):
        limb &= limb - 1
    return index * LIMB_BITS + (limb & -limb).bit_length() - 1


class CodeSets:
    """Sets of codes, with a bit for each id."""

    def __init__(self, space: Space) -> None:
        self.every = _as_limbs(np.ones(space.size, np.bool_))
        codes, number = space.codes, space.symbols.index

        @cache
        def placing(place: int, symbol: str) -> Limbs:
            return _as_limbs(codes[place] == number(symbol))

        @cache
        def holding(copies: int, symbol: str) -> Limbs:
            return _as_limbs((codes == number(symbol)).sum(axis=0) >= copies)

        @lru_cache(_CACHE_BYTES // self.every.nbytes)
        def sharing(symbols: str, shared: int) -> Limbs:
            held = (holding(symbols.count(it, at), it) for at, it in enumerate(symbols))
            return _in_exactly(shared, held, self.every)

        self._placing, self._sharing = placing, sharing

    def fitting(self, guess: Code, bulls: int, cows: int) -> Limbs:
        sharing = self._sharing("".join(sorted(guess)), bulls + cows)
        return _in_exactly(bulls, (self._placing(*it) for it in enumerate(guess)), sharing)


_code_sets = lru_cache(maxsize=1)(CodeSets)


def _in_exactly(count: int, sets: Iterable[Limbs], codes: Limbs) -> Limbs:
    """Those of the codes that are in exactly so many of the sets."""
    # Row n has the codes that are in at least n of the sets so far.
    at_least = np.zeros((count + 2, len(codes)), np.uint64)
    at_least[0] = codes
    fewer, more = at_least[:-1], at_least[1:]
    for each in sets:
        more |= fewer & each
    exactly: Limbs = at_least[count] ^ at_least[count + 1]
    return exactly


def _as_limbs(flags: NDArray[np.bool_]) -> Limbs:
    padded = np.pad(flags, (0, -len(flags) % LIMB_BITS))
    return np.packbits(padded, bitorder="little").view(np.uint64)
