"""Do these answers agree with the code that was revealed?"""

from typing import NamedTuple

from bullscows.actions.source import Source
from bullscows.core.errors import ContradictionError, InputError, quoted
from bullscows.core.rules import Answer, Code, Score, any_symbols, fault, read_code, score
from bullscows.words import read_secret


class Misscored(NamedTuple):
    """An answer, counted from 1, and the score that it should have had."""

    number: int
    answer: Answer
    right: Score


class MisscoredError(ContradictionError):
    def __init__(self, source: Source, secret: Code, wrong: list[Misscored]) -> None:
        super().__init__("The code does not fit the answers.")
        self.source, self.secret, self.wrong = source, secret, wrong


def check_answers(source: Source, secret: Code) -> None:
    """Refuse the answers that a code does not give."""
    wrong = [
        Misscored(number, answer, right)
        for number, answer in enumerate(source.answers, start=1)
        if (right := score(secret, answer.guess)) != answer.score
    ]
    if wrong:
        raise MisscoredError(source, secret, wrong)


def check_secret(source: Source, typed: str) -> None:
    """Refuse a secret that the answers or the rules do not allow."""
    rules = source.rules
    secret = read_code(any_symbols(rules), typed)
    check_answers(source, secret)
    if broken := fault(rules, secret):
        raise InputError(
            f"{quoted(typed)} {broken.cause}.",
            remedy=f"{broken.remedy}, or give the rule options that it was played by",
        )
    if not source.game:  # A saved game has its answers checked even if its word list is gone.
        read_secret(rules, typed)
