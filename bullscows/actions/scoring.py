"""What do these guesses score against this code?"""

from collections.abc import Sequence
from typing import NamedTuple

from bullscows.core.errors import InputError, quoted
from bullscows.core.palette import Palette
from bullscows.core.rules import DIGITS, LETTERS, Answer, Code, Rules, checked, score


class Scored(NamedTuple):
    rules: Rules
    answers: list[Answer]


def score_guesses(secret: str, guesses: Sequence[str], palette: Palette) -> Scored:
    """The codes are as typed, and need keep no rule but to be of one length."""
    code = _any_code(secret, palette)
    answers = []
    for typed in guesses:
        guess = _any_code(typed, palette)
        if len(guess) != len(code):
            raise InputError(
                f"{quoted(secret)} has length {len(code)} and {quoted(typed)} has length "
                f"{len(guess)}.",
                remedy="give codes of one length",
            )
        answers.append(Answer(guess, *score(code, guess)))
    return Scored(_loose_rules(len(code), palette), answers)


def _any_code(typed: str, palette: Palette) -> Code:
    code = palette.read(typed)
    return checked(_loose_rules(len(code), palette), code, quoted(typed))


def _loose_rules(length: int, palette: Palette) -> Rules:
    return Rules(length, palette.symbols or DIGITS + LETTERS, repeats=True, palette=palette)
