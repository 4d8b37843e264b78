"""`bullscows score`"""

from typing import Annotated

from typer import Argument

from bullscows.cli import options
from bullscows.cli.examples import Example
from bullscows.cli.output import Output
from bullscows.core import rules

EXAMPLES = (
    Example("Score the guess 1234 against the code 4271", "bullscows score 4271 1234"),
    Example("Letters and repeats work too", "bullscows score moon mono --json"),
)


def score(
    secret: Annotated[str, Argument(metavar="SECRET", help="The hidden code.")],
    guess: Annotated[str, Argument(metavar="GUESS", help="A guess of the same length.")],
    file: options.UnusedFile = None,
    *,
    out: Output,
) -> None:
    """Referee a game on paper.

    Prints the bulls and the cows of one guess, and touches no file. Where symbols repeat, each
    symbol of the secret counts once, bulls first.
    """
    result = rules.score(_any_code(secret), _any_code(guess))
    if out.json:
        out.value(result._asdict())
    elif out.terminal:
        from bullscows.views.notepad import score_badges

        out.draw(score_badges(result))
    else:
        out.line(f"{result.bulls} {result.cows}")


def _any_code(text: str) -> rules.Code:
    length = len(rules.tidy_code(text))
    return rules.read_code(rules.Rules(length, rules.DIGITS + rules.LETTERS, repeats=True), text)
