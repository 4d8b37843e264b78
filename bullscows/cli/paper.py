"""The options for games on paper, and the reading of written answers by them."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from typer import Option

from bullscows.cli.options import Colors, RuleOptions, at_most_one
from bullscows.core.palette import NO_NAMES, Palette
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
    colors: Colors = None
    no_repeats: Annotated[
        bool, Option("--no-repeats", help="Let no code use a colour more than once.")
    ] = False

    @property
    def sets_rules(self) -> bool:
        return self.colors is not None or self.no_repeats

    @property
    def palette(self) -> Palette:
        return NO_NAMES if self.colors is None else Palette.of(self.colors)

    def over(self, options: RuleOptions) -> RuleOptions:
        """The rule options, with the colours as their symbols."""
        at_most_one({"--repeats": options.repeats, "--no-repeats": self.no_repeats})
        if self.colors is None:
            return options
        at_most_one({"--colors": True, "--symbols": options.symbols is not None})
        at_most_one({"--colors": True, "--words": options.words or bool(options.word_list)})
        return options._replace(symbols=self.palette.symbols, repeats=not self.no_repeats)

    def given(self, options: RuleOptions) -> Given:
        """What the options tell the reader."""
        options = self.over(options)
        # An impossible length or set is the fault to name, not the first answer that breaks it.
        options._replace(words=False, word_list=None).over(Rules(1, repeats=True))
        return Given(options.length, options.alphabet, self.order, self.palette)


def implied_rules(answers: Sequence[Answer]) -> Rules:
    """The length and the alphabet of the guesses. A guess may break any other rule."""
    used = {symbol for answer in answers for symbol in answer.guess}
    symbols = "".join(alphabet for alphabet in (DIGITS, LETTERS) if used & set(alphabet))
    return Rules(len(answers[0].guess), symbols) if answers else Rules()


def with_options(error: NotationError, verb: str = "give") -> NotationError:
    """A refusal or a warning of the reader, whose remedy now names the options that would help."""
    options = " ".join(f"--{name} {value}" for name, value in error.given.items())
    remedy = f"{error.remedy}, or {verb} {options}" if options else error.remedy
    return NotationError(error.cause, remedy)
