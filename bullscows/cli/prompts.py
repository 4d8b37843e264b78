"""Taking standard input a line at a time."""

from collections.abc import Callable

from bullscows.cli.exits import with_remedy
from bullscows.cli.output import Output
from bullscows.cli.terminal import stdin
from bullscows.core.errors import DeclinedError, InputError


def take_lines(prompt: str, take: Callable[[str], bool], out: Output) -> None:
    """Give each line to `take`, until that is done. A person is asked again after a bad one."""
    for number, line in enumerate(stdin.lines(prompt), start=1):
        try:
            if line.strip() and take(line):
                return
        except (InputError, DeclinedError) as error:
            if not stdin.can_ask():
                error.cause = f"Line {number}: {error.cause}"
                raise
            out.warn(str(with_remedy(error)))
