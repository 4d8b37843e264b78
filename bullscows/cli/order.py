"""The option for the order of bare numbers, and what the options tell the reader of notes."""

from typing import Annotated, NamedTuple

from typer import Option

from bullscows.cli.options import RuleOptions
from bullscows.core.rules import Rules
from bullscows.notation.model import Given, NotationError, Order


class OrderOption(NamedTuple):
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


def with_options(error: NotationError, verb: str = "give") -> NotationError:
    """A refusal or a warning of the reader, whose remedy now names the options that would help."""
    options = " ".join(f"--{name} {value}" for name, value in error.options.items())
    remedy = f"{error.remedy}, or {verb} {options}" if options else error.remedy
    return NotationError(error.cause, remedy)
