"""`bullscows score`"""

from typing import Annotated

from typer import Argument

from bullscows.actions.scoring import score_guesses
from bullscows.cli import options
from bullscows.cli.examples import Example
from bullscows.cli.output import Output
from bullscows.cli.presenters.scores import ScoresPresenter
from bullscows.core.palette import NO_NAMES, Palette

EXAMPLES = (
    Example("Score the guess 1234 against the code 4271", "bullscows score 4271 1234"),
    Example("Letters and repeats work too", "bullscows score moon mono --json"),
    Example("Score a whole game", "bullscows score 4271 0123 4567 4271"),
    Example("Referee Mastermind", "bullscows score --colors red,green,blue red,red,blue b,r,g"),
)


def score(
    secret: Annotated[str, Argument(metavar="SECRET", help="The hidden code.")],
    guesses: Annotated[list[str], Argument(metavar="GUESS...", help="Guesses of the same length.")],
    colors: options.Colors = None,
    file: options.UnusedFile = None,
    *,
    out: Output,
) -> None:
    """Referee a game on paper.

    Prints the bulls and the cows of each guess on a line, and touches no file. Where symbols
    repeat, each symbol of the secret counts once, bulls first.
    """
    palette = NO_NAMES if colors is None else Palette.of(colors)
    out.show(ScoresPresenter(score_guesses(secret, guesses, palette)))
