"""You against a lock: its clues leave one code, and you have a few attempts to name it."""

from collections.abc import Sequence

from bullscows.core.errors import InputError, quoted
from bullscows.core.limits import CLUES
from bullscows.core.rules import Answer, Code, Rules, checked, score
from bullscows.game.game import YOU, Game, Player
from bullscows.game.modes.solo import Solo
from bullscows.game.presets import PUZZLE_ATTEMPTS, Level


class Puzzle(Solo):
    mode = "puzzle"
    description = "a puzzle"
    can_be_retried = False
    can_be_reviewed = False


def puzzle(
    level: Level, rules: Rules, guesses: Sequence[Code], code: Code, limit: int = PUZZLE_ATTEMPTS
) -> Game:
    """The clues are these guesses, each with the score that the code gives it."""
    if len(guesses) not in CLUES:
        raise InputError(f"A puzzle has {CLUES[0]} to {CLUES[-1]} clues, not {len(guesses)}.")
    if checked(rules, code) in guesses:
        raise InputError(f"The clue {quoted(rules.spell(code))} gives the code away.")
    clues = tuple(Answer(guess, *score(code, checked(rules, guess))) for guess in guesses)
    return Puzzle(rules, (Player(YOU, code),), level, limit, clues=clues)
