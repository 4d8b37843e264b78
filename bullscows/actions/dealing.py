"""Setting games up, with the computer's code drawn by chance or chosen for practice."""

import os
from dataclasses import replace
from pathlib import Path

from bullscows import words
from bullscows.core.chance import Dice
from bullscows.core.errors import InputError
from bullscows.core.limits import MAX_DUEL_CODES, MAX_DUEL_WORDS
from bullscows.core.rules import ENGLISH, Code, Rules, code_count, symbol_noun
from bullscows.game.game import Game
from bullscows.game.modes.duel import duel
from bullscows.game.modes.solo import solo
from bullscows.game.presets import DUEL_RULES, Level, Setup


def deal_solo(setup: Setup, seed: int | None = None, secret: Code | None = None) -> Game:
    game = solo(setup, secret or words.draw(setup.rules, Dice(seed_or_random(seed))))
    return replace(game, practice=secret is not None, drawn=_draws_word(setup.rules, secret))


def deal_duel(
    level: Level,
    yours: Code,
    seed: int | None = None,
    computers: Code | None = None,
    rules: Rules = DUEL_RULES,
) -> Game:
    """The rules must have passed `check_duel_rules`."""
    seed = seed_or_random(seed)
    game = duel(level, yours, computers or words.draw(rules, Dice(seed)), seed, rules)
    return replace(game, practice=computers is not None, drawn=_draws_word(rules, computers))


def _draws_word(rules: Rules, chosen: Code | None) -> bool:
    return rules.words is not None and chosen is None


def check_duel_rules(rules: Rules) -> None:
    """Refuse rules under which the computer would reply slowly, or not at all."""
    size = len(words.codes(rules)) if rules.words else code_count(rules)
    # Words have a lower limit, since their list is read again for every reply.
    limit = MAX_DUEL_WORDS if rules.words else MAX_DUEL_CODES
    if size > limit:
        fewer = "words" if rules.words else f"{symbol_noun(rules)}s"
        raise InputError(
            f"These rules allow {size:,} codes, and the limit of such a duel is {limit:,}.",
            remedy=f"make the code shorter, or the {fewer} fewer",
        )
    if rules.words and rules.words != ENGLISH and not Path(rules.words.source).is_file():
        raise InputError(
            "The computer reads its word list for every reply, and a pipe can be read only once.",
            remedy="save the list as a file",
        )


def seed_or_random(given: int | None) -> int:
    return int.from_bytes(os.urandom(8)) if given is None else given % (1 << 64)
