"""What do these guesses score against this code?"""

from collections.abc import Sequence
from typing import NamedTuple

from bullscows.core.palette import Palette
from bullscows.core.rules import DIGITS, LETTERS, Answer, Rules, read_code, score


class Scored(NamedTuple):
    rules: Rules
    answers: list[Answer]


def score_guesses(secret: str, guesses: Sequence[str], palette: Palette) -> Scored:
    """The codes are as typed, and need keep no rule but to be of one length."""
    symbols = palette.symbols or DIGITS + LETTERS
    rules = Rules(len(palette.read(secret)), symbols, repeats=True, palette=palette)
    code, *guessed = (read_code(rules, typed) for typed in [secret, *guesses])
    return Scored(rules, [Answer(guess, *score(code, guess)) for guess in guessed])
