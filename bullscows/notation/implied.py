"""The rules that a list of answers implies."""

from collections.abc import Sequence

from bullscows.core.rules import DIGITS, LETTERS, Answer, Rules


def implied_rules(
    answers: Sequence[Answer],
    *,
    length: int | None,
    symbols: str | None,
    repeats: bool,
    leading_zero: bool,
) -> Rules:
    """The rules that the options give, with the length and the symbols of the guesses to fill in.

    A guess may repeat a symbol or start with 0 under any rules, so neither implies anything.
    """
    if length is None:
        length = len(answers[0].guess) if answers else Rules.length
    if symbols is None:
        used = {symbol for answer in answers for symbol in answer.guess}
        symbols = "".join(kind for kind in (DIGITS, LETTERS) if used & set(kind)) or DIGITS
    return Rules(length, symbols, repeats, leading_zero)
