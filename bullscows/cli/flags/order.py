"""The option for the order of bare numbers, and the options that help a reader of notes."""

from typing import Annotated

from typer import Option

from bullscows.core.style import Order
from bullscows.notation.model import NotationError

OrderOption = Annotated[
    Order | None,
    Option(
        "--order", help="What two bare numbers are; by default bulls-cows. A total counts both."
    ),
]


def with_options(error: NotationError, verb: str = "give") -> NotationError:
    """A refusal or a warning of the reader, whose remedy now names the options that would help."""
    options = " ".join(f"--{name} {value}" for name, value in error.options.items())
    remedy = f"{error.remedy}, or {verb} {options}" if options else error.remedy
    return NotationError(error.cause, remedy)
