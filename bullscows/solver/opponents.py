"""The computer's four levels. Each sees a position, and so nothing but its own answers."""

import zlib
from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from bullscows.core.chance import Dice
from bullscows.core.rules import Answer, Code, Rules
from bullscows.game.presets import DUEL_RULES
from bullscows.solver.partitions import Sizes, first_of_each, part_sizes
from bullscows.solver.position import Position
from bullscows.solver.space import Ids, Space

_EASY_MEMORY = 3
_HARD_DEADLINE = 7
# In so large a set, guesses with the same part sizes are mirror images: one speaks for all.
_MIRRORED_FROM = 200
_RELABELLING_STREAM = 1


def computer_guess(rules: Rules, level: str, answers: Sequence[Answer], seed: int) -> Code:
    """The computer's next guess in a duel."""
    position = Position.of(rules, answers)
    return Opponent(position.space, level, seed)(position)


def sure_to_crack(rules: Rules, level: str, answers: Sequence[Answer]) -> bool:
    """Whether the computer's next guess must be the code, whatever its seed."""
    position = Position.of(rules, answers[-_EASY_MEMORY:] if level == "easy" else answers)
    tried = {answer.guess for answer in answers}
    if len(position) > len(tried) + 1:
        return False
    return len(set(position.space.texts(position.codes)) - tried) == 1


class Opponent:
    """One level, with the luck and the relabelling of one seed. No seed, no relabelling."""

    def __init__(self, space: Space, level: str, seed: int | None) -> None:
        self.space, self.level, self.seed = space, level, seed

    def __call__(self, position: Position) -> Code:
        levels: dict[str, Callable[[Position], int]] = {
            "easy": self._easy,
            "normal": self._normal,
            "hard": self._hard,
            "crazy": self._crazy,
        }
        return self.space.text(levels[self.level](position))

    def _easy(self, position: Position) -> int:
        space, answers = self.space, position.answers
        codes = Position.of(space.rules, answers[-_EASY_MEMORY:]).codes
        tried = np.array([space.id_of(answer.guess) for answer in answers], np.intp)
        return self._draw(codes[(codes != tried[:, None]).all(axis=0)], answers)

    def _normal(self, position: Position) -> int:
        return self._draw(position.codes, position.answers)

    def _hard(self, position: Position) -> int:
        codes = position.codes[np.argsort(self._order[position.codes])]
        space, rules = self.space, self.space.rules
        if not position.answers and space.symmetric and not rules.repeats and rules.leading_zero:
            return int(codes[0])  # All openings are alike.
        if rules == DUEL_RULES:
            punctual = self._punctual(codes, _HARD_DEADLINE - len(position.answers))
            if punctual is not None:
                return punctual
        return int(codes[_safest(part_sizes(space, codes, codes))[0]])

    def _punctual(self, codes: Ids, guesses: int) -> int | None:
        """The first of Hard's tied choices that cracks every code in so many guesses, if any."""
        if guesses < 2:
            return None
        space = self.space
        sizes = part_sizes(space, codes, codes)
        choices = _safest(sizes)
        if len(codes) > _MIRRORED_FROM:
            choices = choices[first_of_each(sizes[:, choices])]
        for guess in codes[choices].tolist():
            large = (part for part in space.parts(codes, space.text(guess)) if len(part) >= guesses)
            if all(self._punctual(part, guesses - 1) is not None for part in large):
                return int(guess)
        return None

    def _crazy(self, position: Position) -> int:
        guesses = position.codes if len(position) <= 2 else np.arange(self.space.size)
        sizes = part_sizes(self.space, position.codes, guesses)
        # The last row is the win: it settles ties in favour of a possible code.
        cost = 2 * _squares(sizes) - sizes[-1]
        tied = guesses[cost == cost.min()]
        return int(tied[self._order[tied].argmin()])

    def _draw(self, codes: Ids, answers: Sequence[Answer]) -> int:
        # A stream for each history lets a saved duel go on without a saved generator.
        history = " ".join(f"{guess} {bulls} {cows}" for guess, bulls, cows in answers)
        dice = Dice(self.seed or 0, _RELABELLING_STREAM + 1 + zlib.crc32(history.encode()))
        return int(codes[dice.below(len(codes))])

    @cached_property
    def _order(self) -> NDArray[np.int64]:
        """Each code's number once relabelled. Only the order of ties can tell a relabelling."""
        space = self.space
        if self.seed is None:
            return space.numbers(space.codes)
        dice = Dice(self.seed, _RELABELLING_STREAM)
        symbols = np.array(dice.shuffled(range(space.kinds)), np.uint8)
        return space.numbers(symbols[space.codes[dice.shuffled(range(space.length))]])


def _squares(sizes: Sizes) -> NDArray[np.int64]:
    """In proportion to the number of codes that each guess leaves on average."""
    squares: NDArray[np.int64] = np.square(sizes, dtype=np.int64).sum(axis=0)
    return squares


def _safest(sizes: Sizes) -> Ids:
    """The guesses whose largest part is least, those with more and evener parts first."""
    largest = sizes.max(axis=0)
    tied = np.flatnonzero(largest == largest.min())
    sizes = sizes[:, tied]
    return tied[np.lexsort((_squares(sizes), -np.count_nonzero(sizes, axis=0)))]
