"""Relabellings of places and symbols: the standard form of a set of codes, and its symmetries.

Both are read off the set itself, never off the guesses that led to it, so they are right for any
rules and any written guess. Each place and symbol gets a *signature*, a hash of how it occurs with
the others, by Weisfeiler-Leman refinement. That is a heuristic, but nothing rests on it: a standard
form is always a true image of the set, and a symmetry is checked before it is used. In a space that
is not symmetric, a set is its own standard form and has no symmetries.
"""

from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bullscows.core.chance import Dice
from bullscows.core.rules import bars_zero
from bullscows.solver.space import Ids, Space, Spelt

Hashes: TypeAlias = NDArray[np.uint64]

# A few random symmetries nearly always generate them all.
_DRAWS = 6


class Labelling(NamedTuple):
    """The old place, and the old symbol, that each new one stands for."""

    places: Ids
    symbols: Ids

    def applied(self, codes: Spelt) -> Spelt:
        return np.argsort(self.symbols).astype(np.uint8).take(codes[self.places])

    def undone(self, codes: Spelt) -> Spelt:
        return self.symbols.astype(np.uint8).take(codes[np.argsort(self.places)])


class Form(NamedTuple):
    """The standard form that all relabellings of a set share, and the way to it."""

    codes: Ids
    labelling: Labelling
    key: int
    """A 64-bit fingerprint of the form. Books are filed under it."""


def standard_form(space: Space, codes: Ids) -> Form:
    spelt = space.spelt(codes)
    labelling = Labelling(np.arange(space.length), np.arange(space.kinds))
    if space.symmetric:
        labelling = _Graph(space, spelt).labelling()
    spelt = labelling.applied(spelt)
    key = int(_hashed((space.numbers(spelt) + 1).view(np.uint64)).sum())
    return Form(np.sort(space.ids(spelt)), labelling, key)


def unmirrored(space: Space, codes: Ids, guesses: Ids) -> Ids:
    """The indices of the guesses that mirror no earlier one, by a symmetry of the codes."""
    if not space.symmetric or (graph := _Graph(space, space.spelt(codes))).rigid:
        return np.arange(len(guesses))
    standard, moves = graph.labelling().applied(space.codes), []
    for draw in range(_DRAWS):
        images = space.ids(graph.labelling(Dice(draw)).undone(standard))
        if np.array_equal(np.sort(images[codes]), codes):
            moves.append(images)
    _, firsts = np.unique(_least_reachable(moves, space.size)[guesses], return_index=True)
    return np.sort(firsts)


def useful_guesses(space: Space, codes: Ids, untried: Iterable[int] = ()) -> Ids:
    """The guesses that are worth trying: of those that differ in interchangeable symbols, one.

    Symbols that no code holds are interchangeable, for these codes and for every subset of them.
    Symbols `untried` so far are too, but only for the next guess.
    """
    spelt = space.spelt(codes).tobytes()
    held = np.array([symbol in spelt for symbol in range(space.kinds)])
    if not space.symmetric:
        # Guesses that differ only in symbols that no code holds get the same score from each.
        alike = np.where(held, np.arange(space.kinds), held.argmin()).astype(np.uint8)
        unmarked = np.flatnonzero(~space.marked)
        _, firsts = np.unique(space.numbers(alike.take(space.spelt(unmarked))), return_index=True)
        # A marked code is not on offer yet, perhaps, but it is for some subset.
        return np.union1d(unmarked[firsts], codes)
    # Keep the guesses that take each group's symbols in order, the lowest first.
    dead = {symbol for symbol in space.exchangeable if not held[symbol]}
    keep = np.ones(space.size, np.bool_)
    for group in (dead, set(untried) - dead):
        if len(group) > 1:
            rank = np.zeros(space.kinds, np.uint8)
            rank[sorted(group)] = np.arange(1, len(group) + 1)
            highest = np.zeros(space.size, np.uint8)
            for ranks in map(rank.take, space.codes):
                keep &= ranks <= highest + 1
                np.maximum(highest, ranks, out=highest)
    return np.flatnonzero(keep)


class _Graph:
    """How often each two cells, a cell being a symbol in a place, occur in one code.

    Signatures are held in one array: the places first, then the symbols.
    """

    def __init__(self, space: Space, codes: Spelt) -> None:
        length, kinds = self.length, self.kinds = space.length, space.kinds
        pairs: Hashes = np.zeros((length, kinds, length, kinds), np.uint64)
        rows = codes.astype(np.intp)
        for one, other in combinations(range(length), 2):
            together = np.bincount(rows[one] * kinds + rows[other], minlength=kinds * kinds)
            pairs[one, :, other, :] = together.reshape(kinds, kinds)
        pairs = pairs.reshape(length * kinds, -1)
        pairs += pairs.T
        np.fill_diagonal(pairs, [np.bincount(row, minlength=kinds) for row in rows])
        self.edges = _hashed(pairs)
        signatures = np.array([1] * length + [2] * kinds, np.uint64)
        # A relabelling must keep legal guesses legal, so it leaves the barred cell where it is.
        self.pinned = [0, length] if bars_zero(space.rules) else []
        signatures[self.pinned] += 2
        self.signatures = self._refined(signatures)
        self.rigid = _variety(self.signatures) == length + kinds

    def labelling(self, dice: Dice | None = None) -> Labelling:
        """Places and symbols in order of signature. Dice break ties; without, the first wins."""
        signatures = self.signatures.copy()
        while ties := _ties(signatures):
            tied = dice.shuffled(ties[0]) if dice else ties[0]
            signatures[tied[0]] += 1
            variety = _variety(signatures)
            signatures = self._refined(signatures)
            if len(tied) > 2 and _variety(signatures) == variety:
                # Singling one out told nothing about the others: they are interchangeable.
                signatures[tied[1:]] += np.arange(len(tied) - 1, dtype=np.uint64)
                signatures = self._refined(signatures)
        signatures[self.pinned] = 0
        places, symbols = signatures[: self.length], signatures[self.length :]
        return Labelling(np.argsort(places), np.argsort(symbols))

    def _refined(self, signatures: Hashes) -> Hashes:
        """Hash each signature with those that it occurs with, until no more come apart."""
        length, before = self.length, 0
        while before < (variety := _variety(signatures)) < len(signatures):
            before = variety
            places, symbols = signatures[:length], signatures[length:]
            cells: Hashes = _hashed(3 * places[:, None] + symbols).ravel()
            cells = _hashed(cells + self.edges @ cells).reshape(length, -1)
            sums = np.concatenate((cells.sum(axis=1), cells.sum(axis=0)))
            signatures = _hashed(signatures + sums)
        return signatures


def _variety(signatures: Hashes) -> int:
    return len(set(signatures.tolist()))


def _ties(signatures: Hashes) -> list[list[int]]:
    """The groups that share a signature, in the order of their signatures."""
    groups: dict[int, list[int]] = {}
    for index, signature in enumerate(signatures.tolist()):
        groups.setdefault(signature, []).append(index)
    return [group for _, group in sorted(groups.items()) if len(group) > 1]


def _hashed(values: Hashes) -> Hashes:
    values = values * np.uint64(0x9E3779B97F4A7C15)
    values ^= values >> np.uint64(32)
    values *= np.uint64(0xBF58476D1CE4E5B9)
    values ^= values >> np.uint64(29)
    return values


def _least_reachable(moves: list[Ids], count: int) -> Ids:
    least = np.arange(count)
    while True:
        before = least
        for move in moves:
            least = np.minimum(least, least[move])
        least = least[least]
        if np.array_equal(least, before):
            return least
