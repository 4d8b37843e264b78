"""`bullscows review`"""

from typing import Annotated

from typer import Option

from bullscows.cli import options, sources
from bullscows.cli.examples import Example
from bullscows.cli.output import Output
from bullscows.cli.paper import PaperOptions
from bullscows.core.errors import ContradictionError, InputError, NothingToDoError, quoted
from bullscows.core.rules import any_symbols, checked, fault, score
from bullscows.views.diagnosis import misscored_words
from bullscows.views.solver_output import misscored_json
from bullscows.views.words import count

EXAMPLES = (
    Example(
        "Grade the saved game, once it is over",
        "bullscows new --secret 4271 && bullscows guess 0123 4567 4271\nbullscows review --game",
    ),
    Example("Grade a game on paper", "bullscows review 0123:0,2 4567:1,1 4271:4,0"),
    Example("Check its answers against the code first", "bullscows review 0123:0,2 --secret 4271"),
    Example("Grade guesses that have no scores", "bullscows review 0123 4567 4271 --secret 4271"),
)


def review(
    arguments: sources.Answers = None,
    game: sources.SavedGame = False,
    secret: Annotated[
        str | None,
        Option(
            "--secret",
            metavar="CODE",
            help="Check the answers by this code, and score bare guesses.",
        ),
    ] = None,
    *,
    rule_options: options.RuleOptions,
    paper: PaperOptions,
    file: options.File = None,
    out: Output,
) -> None:
    """Grade each guess of a game.

    Shows how each guess narrowed the codes down, which guess would have been best, and two figures
    in guesses: what your choice cost on average, and how lucky its answer was. These are exact at
    three and four digits, and estimates are marked. It finds the answers as solve does; a saved
    game must be over.
    """
    source = sources.Finder(rule_options, paper, out, secret).find(arguments or (), game, file)
    if source.game and not source.game.over:
        raise NothingToDoError(
            "The game is not over.", remedy="finish it first, or ask 'bullscows solve'"
        )
    if not source.answers:
        raise NothingToDoError(
            "There is nothing to review.", remedy="finish a game, or give its answers"
        )
    if secret is not None:
        _check(source, secret, out)

    # NumPy is loaded only once there is something to grade.
    from bullscows.cli import advice

    advice.position_of(source, out)
    advice.print_review(source, out)


def _check(source: sources.Source, typed: str, out: Output) -> None:
    """Refuse a secret that the answers or the rules do not allow."""
    rules, palette = source.rules, source.palette
    secret = palette.read(typed)
    if palette.names and len(secret) != rules.length:
        raise InputError(f"{quoted(typed)} is not {count(rules.length, 'colour')}.")
    checked(any_symbols(rules), secret, quoted(typed))
    wrong = [
        (number, palette.spell_answer(answer), right)
        for number, answer in enumerate(source.answers, start=1)
        if (right := score(secret, answer.guess)) != answer.score
    ]
    if wrong:
        if out.json:
            out.value({"wrong": [misscored_json(*each) for each in wrong]})
        raise ContradictionError(misscored_words(palette.spell(secret), wrong))
    if broken := fault(rules, secret):
        if palette.names:
            raise InputError(f"{quoted(typed)} repeats a colour.", remedy="leave out --no-repeats")
        raise InputError(
            f"{quoted(secret)} {broken.cause}.",
            remedy=f"{broken.remedy}, or give the rule options that it was played by",
        )
