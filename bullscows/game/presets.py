"""The modes and difficulties, and the rules that each one stands for."""

from typing import Literal, NamedTuple, TypeAlias, get_args

from bullscows.core.rules import LETTERS, Rules

Mode: TypeAlias = Literal["solo", "duel", "versus", "puzzle", "paper"]
Level: TypeAlias = Literal["easy", "normal", "hard", "crazy"]
Difficulty: TypeAlias = Literal[Level, "custom", "words"]
Strategy: TypeAlias = Literal["best", Level]
Category: TypeAlias = tuple[Mode, Difficulty]

MODES: tuple[Mode, ...] = get_args(Mode)
LEVELS: tuple[Level, ...] = get_args(Level)
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)


class Setup(NamedTuple):
    """The terms of a solo game."""

    difficulty: Difficulty
    rules: Rules
    attempt_limit: int | None = None


SOLO: dict[Level, Setup] = {
    "easy": Setup("easy", Rules(3), 12),
    "normal": Setup("normal", Rules(4), 12),
    "hard": Setup("hard", Rules(5), 13),
    "crazy": Setup("crazy", Rules(6), 14),
}
DUEL_RULES = Rules(4)
VERSUS_RULES = Rules(3, LETTERS)
WORD_ATTEMPTS = 15
PUZZLE_RULES: dict[Level, Rules] = {
    "easy": Rules(3),
    "normal": Rules(3),
    "hard": Rules(4),
    "crazy": Rules(4),
}
PUZZLE_ATTEMPTS = 3


def custom_setup(rules: Rules, attempt_limit: int | None) -> Setup:
    """A game by rules of one's own has no limit unless one is given, but a word game has."""
    if rules.words:
        return Setup("words", rules, WORD_ATTEMPTS if attempt_limit is None else attempt_limit)
    return Setup("custom", rules, attempt_limit)


def setup_of_length(length: int) -> Setup:
    """The solo difficulty whose codes have this length; a custom game if there is none."""
    presets = (setup for setup in SOLO.values() if setup.rules.length == length)
    return next(presets, None) or Setup("custom", Rules(length))
