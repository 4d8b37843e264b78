"""Every code of a game, as arrays.

A code is known by its id: its rank in sorted order, with those that can be the secret first. A
batch of codes is spelt out as one row of symbol numbers for each place, so that every step runs
along contiguous bytes. A score is packed into one byte, as 16 * (bulls + cows) + bulls, which makes
it a plain sum over the places.
"""

from functools import cached_property, lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from bullscows import words
from bullscows.core.errors import TooManyCodesError
from bullscows.core.limits import MAX_SOLVE_CODES
from bullscows.core.rules import Answer, Code, Rules, Score, bars_zero, code_count

Ids: TypeAlias = NDArray[np.intp]
Spelt: TypeAlias = NDArray[np.uint8]
Scores: TypeAlias = NDArray[np.uint8]

SHARED = 16
# So many codes at a time stay in the processor's cache.
_BLOCK = 32_768


def packed(score: Score) -> int:
    return SHARED * (score.bulls + score.cows) + score.bulls


def unpacked(byte: int) -> Score:
    shared, bulls = divmod(byte, SHARED)
    return Score(bulls, shared - bulls)


def bits(flags: NDArray[np.bool_]) -> int:
    """A set of codes as an integer with a bit for each, which is the quickest to intersect."""
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")


class Space:
    """The codes that the rules allow. They are the legal guesses."""

    symmetric = True
    """Whether every arrangement of the symbols is a code, so that relabelling one gives another."""

    def __init__(self, rules: Rules, codes: Spelt | None = None) -> None:
        self.rules = rules
        self.symbols = "".join(sorted(rules.symbols))
        self._symbol_numbers = {symbol: number for number, symbol in enumerate(self.symbols)}
        self.length = rules.length
        self.kinds = len(self.symbols)
        self.codes: Spelt = np.ascontiguousarray(_every_code(rules) if codes is None else codes)
        self.size: int = self.codes.shape[1]
        # How many codes can be the secret. Having the lowest ids, they also win ties as guesses.
        self.secrets = self.size
        # Whether it holds every legal guess, as a proof needs.
        self.whole = codes is None or bool(rules.words)
        self.win = packed(Score(self.length, 0))
        # The symbols that can be exchanged throughout, and leave every code a code.
        self.exchangeable = range(bars_zero(rules), self.kinds) if self.symmetric else range(0)

    @cached_property
    def outcomes(self) -> list[int]:
        """The packed scores that a legal guess may get, the win last."""
        fewest_shared = 0 if self.rules.repeats else max(0, 2 * self.length - self.kinds)
        return [
            SHARED * shared + bulls
            for shared in range(fewest_shared, self.length + 1)
            for bulls in range(shared + 1)
            if (shared, bulls) != (self.length, self.length - 1)
        ]

    @cached_property
    def marked(self) -> NDArray[np.bool_]:
        """For each code, whether it is a word that is unfit for a classroom."""
        marked = np.zeros(self.size, np.bool_)
        marked[[self.id_of(word) for word in words.marked(self.rules)]] = True
        return marked

    def offered(self, codes: Ids, guesses: Ids) -> Ids:
        """Those of the guesses that the program may name while these codes are left, in order.

        A marked word is on offer only if it can win, and no word that can win is unmarked.
        """
        if not (withheld := self.marked[guesses]).any():
            return guesses
        if self.marked[codes].all():
            withheld &= ~np.isin(guesses, codes)
        return guesses[~withheld]

    def spelt(self, ids: Ids) -> Spelt:
        return self.codes.take(ids, axis=1)

    def numbers(self, codes: Spelt) -> NDArray[np.int64]:
        """Each code read as a number, which orders codes as sorting does."""
        numbers: NDArray[np.int64] = codes[0].astype(np.int64)
        for place in codes[1:]:
            numbers *= self.kinds
            numbers += place
        return numbers

    def ids(self, codes: Spelt) -> Ids:
        """The ids of legal codes."""
        ids = np.zeros(codes.shape[1], np.intp)
        for place, symbols in enumerate(codes):
            if self.rules.repeats:
                ids = ids * self.kinds + symbols
            else:
                used_below = (codes[:place] < symbols).sum(axis=0, dtype=np.uint8)
                ids = ids * (self.kinds - place) + (symbols - used_below)
        return ids - self.size // (self.kinds - 1) if bars_zero(self.rules) else ids

    def spelling(self, text: Code) -> Spelt:
        """Any text as a batch of one. A letter that is no symbol gets a number that no code has."""
        numbers = [[self._symbol_numbers.get(letter, self.kinds)] for letter in text]
        return np.array(numbers, np.uint8)

    def id_of(self, code: Code) -> int:
        """The id of a legal code."""
        return int(self.ids(self.spelling(code))[0])

    def text(self, code: int) -> Code:
        return "".join(self.symbols[symbol] for symbol in self.codes[:, code])

    def texts(self, ids: Ids) -> list[Code]:
        letters = np.frombuffer(self.symbols.encode(), np.uint8)[self.spelt(ids).T]
        joined = letters.tobytes().decode()
        return [joined[at : at + self.length] for at in range(0, len(joined), self.length)]

    def fitting(self, answer: Answer) -> int:
        """The secrets that fit an answer, as `bits`."""
        scores = self.scores(self.codes[:, : self.secrets], answer.guess)
        return bits(scores == packed(answer.score))

    def scores(self, codes: Spelt, guess: Code) -> Scores:
        """The score of one guess against each code. The guess may break the rules."""
        spelt = self.spelling(guess)
        scores = np.empty(codes.shape[1], np.uint8)
        for left in range(0, len(scores), _BLOCK):
            block = slice(left, left + _BLOCK)
            scores[block] = pair_scores(codes[:, block], spelt)
        return scores

    def parts(self, codes: Ids, guess: Code) -> list[Ids]:
        """The codes that give each answer to a guess, but for the win."""
        scores = self.scores(self.spelt(codes), guess)
        return [codes[scores == byte] for byte in np.flatnonzero(np.bincount(scores)[: self.win])]


class ListedSpace(Space):
    """Some secrets, and then further guesses. It has no symmetry."""

    symmetric = False

    def __init__(self, rules: Rules, secrets: Spelt, *guesses: Spelt) -> None:
        super().__init__(rules, np.hstack([secrets, *guesses]))
        self.secrets = secrets.shape[1]

    @cached_property
    def _numbers(self) -> NDArray[np.int64]:
        return self.numbers(self.codes)

    @cached_property
    def _sorted_ids(self) -> Ids:
        return np.argsort(self._numbers, kind="stable")

    def ids(self, codes: Spelt) -> Ids:
        ranks = np.searchsorted(self._numbers, self.numbers(codes), sorter=self._sorted_ids)
        return self._sorted_ids[ranks]


def space_size(rules: Rules) -> int:
    """How many codes there are under any rules, without spelling them all out."""
    return len(words.codes(rules)) if rules.words else code_count(rules)


@lru_cache(maxsize=1)
def space_of(rules: Rules) -> Space:
    """The space of a game that is small enough to list, or a refusal."""
    if (size := space_size(rules)) > MAX_SOLVE_CODES:
        raise TooManyCodesError(
            f"These rules allow {size:,} codes, and the limit here is {MAX_SOLVE_CODES:,}.",
            remedy="make the code shorter, or the symbols fewer",
        )
    if not rules.words:
        return Space(rules)
    secrets = every = words.codes(rules)
    if rules.everyday:
        secrets = words.everyday(rules)
        every = list(dict.fromkeys([*secrets, *every]))
    letters = np.frombuffer("".join(every).encode(), np.uint8)
    symbols = np.searchsorted(sorted(rules.symbols.encode()), letters).astype(np.uint8)
    return ListedSpace(rules, *np.hsplit(symbols.reshape(-1, rules.length).T, [len(secrets)]))


def pair_scores(codes: Spelt, guesses: Spelt) -> Scores:
    """The score of each code against the guess beside it, or against the only guess."""
    bulls = _count(codes == guesses)
    # The nth copy of a symbol in a guess is shared if the code has at least n of them.
    copies_in_code = _count(codes[:, None] == guesses)
    shared = _count(copies_in_code > earlier_copies(guesses))
    return SHARED * shared + bulls


def earlier_copies(codes: Spelt) -> Spelt:
    """How often the symbol in each place has already occurred in its code."""
    return np.array([_count(codes[:at] == row) for at, row in enumerate(codes)])


def _count(flags: NDArray[np.bool_]) -> NDArray[np.uint8]:
    """How many flags are set along the first axis. As bytes, they add up without a conversion."""
    counts: NDArray[np.uint8] = np.add.reduce(flags.view(np.uint8), dtype=np.uint8)
    return counts


def _every_code(rules: Rules) -> Spelt:
    every = (_products if rules.repeats else _arrangements)(len(rules.symbols), rules.length)
    # The codes that start with 0 come first.
    return every[:, -code_count(rules) :]


def _products(kinds: int, length: int) -> Spelt:
    return np.indices((kinds,) * length, np.uint8).reshape(length, -1)


def _arrangements(kinds: int, length: int) -> Spelt:
    """Each first symbol, followed by the arrangements of the others."""
    if length == 0:
        return np.empty((0, 1), np.uint8)
    tails = _arrangements(kinds - 1, length - 1)
    codes = np.empty((length, kinds, tails.shape[1]), np.uint8)
    for first in range(kinds):
        codes[0, first] = first
        np.add(tails, tails >= first, out=codes[1:, first])
    return codes.reshape(length, -1)
