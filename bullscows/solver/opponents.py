"""The computer's four levels. Each sees a position, and so nothing but its own answers."""

import math
import sys
import zlib
from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from bullscows.core.chance import Dice
from bullscows.core.rules import Answer, Code, Rules
from bullscows.game.presets import DUEL_RULES
from bullscows.solver.hints import hint_for
from bullscows.solver.partitions import Sizes, first_of_each, part_sizes, part_sizes_in_blocks
from bullscows.solver.position import Position
from bullscows.solver.space import Ids, Space

EASY_MEMORY = 3
_HARD_MOST_GUESSES = 7
# In a set this large, guesses with the same part sizes are mirror images, so only one is tried.
_MIRRORED_FROM = 200
_RELABELLING_STREAM = 1

# A duel's reply scores at most so many places of a code against a guess: about a second's work.
_REPLY_WORK = 2_000_000_000


def computer_guess(rules: Rules, level: str, answers: Sequence[Answer], seed: int) -> Code:
    """The computer's next guess in a duel."""
    position = Position.of(rules, answers)
    return Opponent(position.space, level, seed, _REPLY_WORK)(position)


def sure_to_crack(rules: Rules, level: str, answers: Sequence[Answer]) -> bool:
    """Whether the computer's next guess must be the code, whatever its seed."""
    position = Position.of(rules, answers[-EASY_MEMORY:] if level == "easy" else answers)
    tried = {answer.guess for answer in answers}
    if len(position) > len(tried) + 1:
        return False
    return len(set(position.space.texts(position.codes)) - tried) == 1


def dice_after(history: str, seed: int | None) -> Dice:
    """The dice for the guess after some answers, so that a saved duel needs no saved generator."""
    return Dice(seed or 0, _RELABELLING_STREAM + 1 + zlib.crc32(history.encode()))


class Opponent:
    """One level. The seed gives its luck, and relabels the symbols and places; None does not.

    Where their rules would take more than `work`, Hard weighs only some of the codes that fit, and
    Crazy plays the solver's hint.
    """

    def __init__(self, space: Space, level: str, seed: int | None, work: int = sys.maxsize) -> None:
        self.space, self.level, self.seed, self.work = space, level, seed, work

    def __call__(self, position: Position) -> Code:
        space, rules = self.space, self.space.rules
        openings_alike = space.symmetric and not rules.repeats and rules.leading_zero
        if self.level in ("hard", "crazy") and openings_alike and not position.answers:
            return space.text(int(self._order.argmin()))
        levels: dict[str, Callable[[Position], int]] = {
            "easy": self._easy,
            "normal": self._normal,
            "hard": self._hard,
            "crazy": self._crazy,
        }
        return space.text(levels[self.level](position))

    def _easy(self, position: Position) -> int:
        space, answers = self.space, position.answers
        codes = Position.of(space.rules, answers[-EASY_MEMORY:]).codes
        tried = np.array([space.id_of(answer.guess) for answer in answers], np.intp)
        return self._draw(position, codes[(codes != tried[:, None]).all(axis=0)])

    def _normal(self, position: Position) -> int:
        return self._draw(position, position.codes)

    def _hard(self, position: Position) -> int:
        codes = position.codes[np.argsort(self._order[position.codes])]
        if self.space.rules == DUEL_RULES:
            guess = self._sure_within(codes, _HARD_MOST_GUESSES - len(position.answers))
            if guess is not None:
                return guess
        guesses = self.space.offered(codes, codes)
        guesses = guesses[:: math.ceil(len(guesses) / self._affordable_guesses(codes))]
        return int(guesses[_least_worst_case(part_sizes(self.space, codes, guesses))[0]])

    def _sure_within(self, codes: Ids, guesses: int) -> int | None:
        """The first of Hard's tied choices that cracks every code in so many guesses, if any."""
        if guesses < 2:
            return None
        space = self.space
        sizes = part_sizes(space, codes, codes)
        choices = _least_worst_case(sizes)
        if len(codes) > _MIRRORED_FROM:
            choices = choices[first_of_each(sizes[:, choices])]
        for guess in codes[choices].tolist():
            large = (part for part in space.parts(codes, space.text(guess)) if len(part) >= guesses)
            if all(self._sure_within(part, guesses - 1) is not None for part in large):
                return int(guess)
        return None

    def _crazy(self, position: Position) -> int:
        codes = position.codes
        guesses = self.space.offered(codes, codes)
        if self._affordable_guesses(codes) < self.space.size:
            return self.space.id_of(hint_for(position).guess)
        # No guess beats a possible code that tells all the others apart, and small sets have many.
        if len(codes) > len(self.space.outcomes) or (
            (cost := self._cost(codes, guesses)).min() >= 2 * len(codes)
        ):
            guesses = self.space.offered(codes, np.arange(self.space.size))
            cost = self._cost(codes, guesses)
        tied = guesses[cost == cost.min()]
        return int(tied[self._order[tied].argmin()])

    def _cost(self, codes: Ids, guesses: Ids) -> NDArray[np.int64]:
        # The last row is the win: it settles ties in favour of a possible code.
        blocks = part_sizes_in_blocks(self.space, codes, guesses)
        return np.concatenate([2 * _squares(sizes) - sizes[-1] for sizes in blocks])

    def _affordable_guesses(self, codes: Ids) -> int:
        """How many guesses can be scored against these codes."""
        return self.work // (len(codes) * self.space.length)

    def _draw(self, position: Position, guesses: Ids) -> int:
        guesses = self.space.offered(position.codes, guesses)
        history = " ".join(f"{guess} {bulls} {cows}" for guess, bulls, cows in position.answers)
        return int(guesses[dice_after(history, self.seed).below(len(guesses))])

    @cached_property
    def _order(self) -> NDArray[np.int64]:
        """Each code's number once relabelled by the seed. Of tied guesses, the least is played."""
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


def _least_worst_case(sizes: Sizes) -> Ids:
    """The guesses whose largest part is least, those with more and evener parts first."""
    largest = sizes.max(axis=0)
    tied = np.flatnonzero(largest == largest.min())
    sizes = sizes[:, tied]
    return tied[np.lexsort((_squares(sizes), -np.count_nonzero(sizes, axis=0)))]
