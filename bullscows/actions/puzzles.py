"""Setting lock puzzles, to print or to play."""

from collections.abc import Sequence
from typing import NamedTuple

from bullscows.actions.dealing import seed_or_random
from bullscows.core.errors import InputError
from bullscows.core.limits import MAX_SOLVE_CODES, PUZZLE_LENGTHS
from bullscows.core.progress import Progress, no_progress, stage
from bullscows.core.rules import Rules, code_count, read_symbols
from bullscows.game.game import Game
from bullscows.game.modes.puzzle import puzzle
from bullscows.game.presets import PUZZLE_RULES, Level
from bullscows.setter.locks import Lock, Setter

# A seed that was drawn is printed on a worksheet, and must be short enough to type again.
_DRAWN_SEEDS = 1_000_000


class Worksheet(NamedTuple):
    rules: Rules
    level: Level
    seed: int
    locks: Sequence[Lock]


def puzzle_rules(level: Level, length: int | None, symbols: str | None) -> Rules:
    """The rules of a level, changed as asked. The usual refusals would suggest other rules."""
    usual = PUZZLE_RULES[level]
    length = usual.length if length is None else length
    symbols = usual.symbols if symbols is None else read_symbols(symbols)
    if length not in PUZZLE_LENGTHS:
        least, most = PUZZLE_LENGTHS[0], PUZZLE_LENGTHS[-1]
        raise InputError(f"The code of a puzzle has {least} to {most} symbols, not {length}.")
    if len(symbols) < length:
        raise InputError(f"A code of {length} different symbols needs at least {length} of them.")
    rules = Rules(length, symbols)
    if (codes := code_count(rules)) > MAX_SOLVE_CODES:
        raise InputError(
            f"These rules allow {codes:,} codes, and the limit is {MAX_SOLVE_CODES:,}.",
            remedy="make the code shorter, or the symbols fewer",
        )
    return rules


def set_puzzles(
    rules: Rules, level: Level, seed: int | None, count: int, progress: Progress = no_progress
) -> Worksheet:
    """A seed's first puzzles are the same, whatever the count."""
    if seed is None:
        seed = seed_or_random(None) % _DRAWN_SEEDS
    setter = Setter(rules, level, seed)
    locks = [setter.next_lock(stage(progress, index, count)) for index in range(count)]
    return Worksheet(rules, level, seed, locks)


def deal_puzzle(
    rules: Rules, level: Level, seed: int | None = None, progress: Progress = no_progress
) -> Game:
    [lock] = set_puzzles(rules, level, seed, 1, progress).locks
    return puzzle(level, rules, [clue.guess for clue in lock.clues], lock.code)
