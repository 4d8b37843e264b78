"""Setting games up, with the computer's code drawn by chance or chosen for practice."""

import os
from dataclasses import replace

from bullscows import words
from bullscows.core.chance import Dice
from bullscows.core.rules import Code
from bullscows.game.game import Game
from bullscows.game.modes.duel import duel
from bullscows.game.modes.solo import solo
from bullscows.game.presets import DUEL_RULES, Level, Setup


def deal_solo(setup: Setup, seed: int | None = None, secret: Code | None = None) -> Game:
    game = solo(setup, secret or words.draw(setup.rules, Dice(seed_or_random(seed))))
    return replace(game, practice=secret is not None)


def deal_duel(
    level: Level, yours: Code, seed: int | None = None, computers: Code | None = None
) -> Game:
    seed = seed_or_random(seed)
    game = duel(level, yours, computers or Dice(seed).code(DUEL_RULES), seed)
    return replace(game, practice=computers is not None)


def seed_or_random(given: int | None) -> int:
    return int.from_bytes(os.urandom(8)) if given is None else given % (1 << 64)
