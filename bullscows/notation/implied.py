"""What answers suggest about the rules, where nothing has said them."""

from collections.abc import Sequence

from bullscows.core.rules import DIGITS, ENGLISH, ENGLISH_LENGTHS, LETTERS, Answer, Rules
from bullscows.core.style import Habit


def implied_rules(answers: Sequence[Answer]) -> Rules:
    """The length and the alphabet of the guesses. A guess may break any other rule."""
    used = {symbol for answer in answers for symbol in answer.guess}
    symbols = "".join(alphabet for alphabet in (DIGITS, LETTERS) if used & set(alphabet))
    return Rules(len(answers[0].guess), symbols) if answers else Rules()


def sign_of_repeats(answers: Sequence[Answer], habits: Habit = Habit.NONE) -> str | None:
    """Why the code may repeat a symbol, as it may in Mastermind, if anything suggests that."""
    for guess, _, _ in answers:
        if len(set(guess)) < len(guess):
            return f"The guess {guess} repeats a symbol"
    return "The scores are pegs" if Habit.PEGS in habits else None


def are_all_words(answers: Sequence[Answer]) -> bool:
    guesses = {answer.guess for answer in answers}
    length = max(map(len, guesses), default=0)
    if length not in ENGLISH_LENGTHS or not all(map(str.isalpha, guesses)):
        return False
    from bullscows.words import codes

    return guesses <= set(codes(Rules(length, LETTERS, repeats=True, words=ENGLISH)))
