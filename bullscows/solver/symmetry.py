"""Relabellings of places and symbols: the standard form of a set of codes, and its symmetries.

Both are read off the set itself, never off the guesses that led to it, so they are right for any
rules and any written guess. Places and symbols are told apart by colour refinement, as in graph
isomorphism. That is a heuristic, but nothing rests on it: a standard form is always a true image
of the set, and a symmetry is checked before it is used.
"""

from itertools import combinations
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bullscows.chance import Dice
from bullscows.rules import bars_zero
from bullscows.solver.space import Ids, Space, Spelt

Colours: TypeAlias = NDArray[np.uint64]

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
    """A fingerprint that all relabellings of a set share, and the way to its standard form."""

    key: int
    labelling: Labelling


def standard_form(space: Space, codes: Ids) -> Form:
    spelt = space.spelt(codes)
    labelling = _Graph(space, spelt).labelling()
    numbers = space.numbers(labelling.applied(spelt)) + 1
    return Form(int(_hashed(numbers.view(np.uint64)).sum()), labelling)


def unlike_guesses(space: Space, codes: Ids, guesses: Ids) -> NDArray[np.bool_]:
    """Which guesses to keep so that each is kept itself, or has a kept mirror image."""
    spelt = space.spelt(codes)
    graph = _Graph(space, spelt)
    if graph.rigid:
        return np.ones(len(guesses), np.bool_)
    standard, moves = graph.labelling(), []
    for draw in range(_DRAWS):
        other = graph.labelling(Dice(draw))
        if np.array_equal(np.sort(space.ids(other.undone(standard.applied(spelt)))), codes):
            images = space.ids(other.undone(standard.applied(space.spelt(guesses))))
            found = np.searchsorted(guesses, images) % len(guesses)
            moves.append(np.where(guesses[found] == images, found, np.arange(len(guesses))))
    return _least_reachable(moves, len(guesses)) == np.arange(len(guesses))


def useful_guesses(space: Space, codes: Ids) -> Ids:
    """The guesses that take the symbols which no code holds in order, the lowest first.

    Any other guess gets the same answers as one of these, from the set and from all its subsets.
    """
    held = np.bincount(space.spelt(codes).ravel(), minlength=space.kinds) > 0
    held[0] |= bars_zero(space.rules)
    dead = np.flatnonzero(~held)
    if len(dead) < 2:
        return np.arange(space.size)
    rank = np.zeros(space.kinds, np.uint8)
    rank[dead] = np.arange(1, len(dead) + 1)
    keep, highest = np.ones(space.size, np.bool_), np.zeros(space.size, np.uint8)
    for symbols in space.codes:
        ranks = rank.take(symbols)
        keep &= ranks <= (1 if space.rules.repeats else highest + 1)
        np.maximum(highest, ranks, out=highest)
    return np.flatnonzero(keep)


class _Graph:
    """How often each two cells, a cell being a symbol in a place, occur in one code.

    Colours are held in one array: the places first, then the symbols.
    """

    def __init__(self, space: Space, codes: Spelt) -> None:
        length, kinds = self.length, self.kinds = space.length, space.kinds
        pairs = np.zeros((length, kinds, length, kinds), np.uint64)
        rows = codes.astype(np.intp)
        for one, other in combinations(range(length), 2):
            together = np.bincount(rows[one] * kinds + rows[other], minlength=kinds * kinds)
            pairs[one, :, other, :] = together.reshape(kinds, kinds)
        pairs = pairs.reshape(length * kinds, -1)
        pairs += pairs.T
        np.fill_diagonal(pairs, [np.bincount(row, minlength=kinds) for row in rows])
        self.edges = _hashed(pairs)
        colours = np.array([1] * length + [2] * kinds, np.uint64)
        # A relabelling must keep legal guesses legal, so it leaves the barred cell where it is.
        self.pinned = [0, length] if bars_zero(space.rules) else []
        colours[self.pinned] += 2
        self.colours = self._refined(colours)
        self.rigid = _variety(self.colours) == length + kinds

    def labelling(self, dice: Dice | None = None) -> Labelling:
        """An order of places and symbols by colour. Dice break ties; without, the first wins."""
        colours = self.colours.copy()
        while ties := _ties(colours):
            tied = dice.shuffled(ties[0]) if dice else ties[0]
            colours[tied[0]] += 1
            variety = _variety(colours)
            colours = self._refined(colours)
            if len(tied) > 2 and _variety(colours) == variety:
                # Singling one out told nothing about the others: they are interchangeable.
                colours[tied[1:]] += np.arange(len(tied) - 1, dtype=np.uint64)
                colours = self._refined(colours)
        colours[self.pinned] = 0
        return Labelling(np.argsort(colours[: self.length]), np.argsort(colours[self.length :]))

    def _refined(self, colours: Colours) -> Colours:
        """Recolour each place and symbol by the company it keeps, until no more come apart."""
        length, variety = self.length, 0
        while variety < (variety := _variety(colours)) < len(colours):
            cells = _hashed(3 * colours[:length, None] + colours[length:]).ravel()
            cells = _hashed(cells + self.edges @ cells).reshape(length, -1)
            colours = _hashed(colours + np.concatenate((cells.sum(axis=1), cells.sum(axis=0))))
        return colours


def _variety(colours: Colours) -> int:
    return len(set(colours.tolist()))


def _ties(colours: Colours) -> list[list[int]]:
    """The groups that share a colour, in the order of their colours."""
    groups: dict[int, list[int]] = {}
    for index, colour in enumerate(colours.tolist()):
        groups.setdefault(colour, []).append(index)
    return [group for _, group in sorted(groups.items()) if len(group) > 1]


def _hashed(values: Colours) -> Colours:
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
