"""`bullscows score`"""

from typing import Annotated

from typer import Argument, Option

from bullscows.actions.scoring import score_guesses
from bullscows.cli.examples import Example
from bullscows.cli.flags import options
from bullscows.cli.output import Output
from bullscows.cli.presenters.scores import ScoresPresenter
from bullscows.cli.prompts import take_lines
from bullscows.cli.terminal.stdin import Input
from bullscows.core.errors import InputError
from bullscows.core.palette import NO_NAMES, Palette

EXAMPLES = (
    Example("Score the guess 1234 against the code 4271", "bullscows score 4271 1234"),
    Example("Letters and repeats work too", "bullscows score moon mono --json"),
    Example("Score a whole game", "bullscows score 4271 0123 4567 4271"),
    Example(
        "Score each line of a pipe, and have the game reviewed",
        r"printf '0123\n4567\n4271\n' | bullscows score 4271 - --answers | bullscows review -",
    ),
    Example("Referee Mastermind", "bullscows score --colors red,green,blue red,red,blue b,r,g"),
)


def score(
    secret: Annotated[str, Argument(metavar="SECRET", help="The hidden code.")],
    guesses: Annotated[
        list[str],
        Argument(
            metavar="GUESS...",
            help="Guesses of the same length, or - for each line of standard input.",
        ),
    ],
    answers: Annotated[
        bool, Option("--answers", help="Print each guess too, as solve and review read it.")
    ] = False,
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
    if guesses == ["-"]:
        _score_lines(secret, palette, answers, out)
    elif "-" in guesses:
        raise InputError(
            "A - reads all the guesses from standard input.",
            remedy="give it alone, or leave it out",
        )
    else:
        out.show(ScoresPresenter(score_guesses(secret, guesses, palette), answers))


def _score_lines(secret: str, palette: Palette, with_guesses: bool, out: Output) -> None:
    score_guesses(secret, [], palette)  # A bad secret is refused now, not after a wait for input.

    def take(line: str) -> bool:
        out.show(ScoresPresenter(score_guesses(secret, [line], palette), with_guesses))
        return False

    take_lines(Input(), "Guess: ", take, out)
