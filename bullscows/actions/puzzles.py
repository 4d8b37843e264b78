"""Setting lock puzzles, to print or to play."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bullscows.actions.dealing import seed_or_random
from bullscows.core.chance import Dice
from bullscows.core.progress import Progress, no_progress, stage
from bullscows.core.rules import Code, Rules
from bullscows.game.game import Game
from bullscows.game.modes.puzzle import puzzle
from bullscows.game.presets import Level
from bullscows.setter.locks import Lock, Setter

# A seed that was drawn is printed on a worksheet, and must be short enough to type again.
_DRAWN_SEEDS = 1_000_000


class Worksheet(NamedTuple):
    rules: Rules
    level: Level
    seed: int
    has_chosen_code: bool
    locks: Sequence[Lock]


def set_puzzles(
    rules: Rules,
    level: Level,
    seed: int | None,
    code: Code | None,
    count: int,
    progress: Progress = no_progress,
) -> Worksheet:
    """A seed's first puzzles are the same, whatever the count. All have the `code`, if given."""
    if seed is None:
        seed = seed_or_random(None) % _DRAWN_SEEDS
    # The seed is printed, so it must not spell the code.
    while code and code in str(seed):
        seed = Dice(seed).below(_DRAWN_SEEDS)
    setter = Setter(rules, level, seed, code)
    locks = [setter.next_lock(stage(progress, index, count)) for index in range(count)]
    return Worksheet(rules, level, seed, code is not None, locks)


def deal_puzzle(
    rules: Rules,
    level: Level,
    seed: int | None = None,
    code: Code | None = None,
    progress: Progress = no_progress,
) -> Game:
    [lock] = set_puzzles(rules, level, seed, code, 1, progress).locks
    game = puzzle(level, rules, [clue.guess for clue in lock.clues], lock.code)
    return replace(game, practice=code is not None)
