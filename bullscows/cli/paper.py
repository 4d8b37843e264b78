"""The options for games on paper, and the reading of written answers by them."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from typer import Option

from bullscows.cli.options import RuleOptions
from bullscows.core.rules import DIGITS, LETTERS, Answer, Rules
from bullscows.notation.model import Given, NotationError, Order


class PaperOptions(NamedTuple):
    order: Annotated[
        Order | None,
        Option(
            "--order",
            help="What two bare numbers are; by default bulls-cows. A total counts both.",
        ),
    ] = None

    def given(self, options: RuleOptions) -> Given:
        """What the options tell the reader."""
        alphabet = options.alphabet
        # An impossible length or set is the fault to name, not the first answer that breaks it.
        options._replace(words=False, word_list=None).over(Rules(1, repeats=True))
        return Given(options.length, alphabet, self.order, options.palette)


def implied_rules(answers: Sequence[Answer]) -> Rules:
    """The length and the alphabet of the guesses. A guess may break any other rule."""
    used = {symbol for answer in answers for symbol in answer.guess}
    symbols = "".join(alphabet for alphabet in (DIGITS, LETTERS) if used & set(alphabet))
    return Rules(len(answers[0].guess), symbols) if answers else Rules()


def with_options(error: NotationError, verb: str = "give") -> NotationError:
    """A refusal or a warning of the reader, whose remedy now names the options that would help."""
    options = " ".join(f"--{name} {value}" for name, value in error.options.items())
    remedy = f"{error.remedy}, or {verb} {options}" if options else error.remedy
    return NotationError(error.cause, remedy)
