"""`bullscows score`"""

from typing import Annotated

from typer import Argument

from bullscows.cli import options
from bullscows.cli.examples import Example
from bullscows.cli.output import Output
from bullscows.core import rules
from bullscows.core.errors import InputError, quoted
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
    palette = NO_NAMES if colors is None else Palette.of(colors)._replace(in_colour=out.terminal)
    code, *codes = (_any_code(text, palette) for text in (secret, *guesses))
    for text, guess in zip(guesses, codes, strict=True):
        if len(guess) != len(code):
            raise InputError(
                f"{quoted(secret)} has length {len(code)} and {quoted(text)} has length "
                f"{len(guess)}.",
                remedy="give codes of one length",
            )
    answers = [rules.Answer(guess, *rules.score(code, guess)) for guess in codes]
    if out.json:
        for answer in answers:
            out.value({"bulls": answer.bulls, "cows": answer.cows})
    elif out.terminal:
        from bullscows.views.codes import answer_table
        from bullscows.views.notepad import score_badges

        alone = len(answers) == 1 and not palette.names
        out.draw(score_badges(answers[0].score) if alone else answer_table(answers, palette))
    else:
        out.lines(f"{answer.bulls} {answer.cows}" for answer in answers)


def _any_code(text: str, palette: Palette) -> rules.Code:
    code = palette.read(text)
    loose = rules.Rules(len(code), rules.DIGITS + rules.LETTERS, repeats=True)
    return rules.checked(loose, code, quoted(text))
