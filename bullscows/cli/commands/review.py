"""`bullscows review`"""

from typing import Annotated

from typer import Option

from bullscows.cli import options, sources
from bullscows.cli.examples import Example
from bullscows.cli.output import Output
from bullscows.cli.progress import progress_bar
from bullscows.core.errors import ContradictionError, InputError, NothingToDoError, quoted
from bullscows.core.rules import Rules, fault, read_code, score
from bullscows.views.solver_output import grade_json, grade_lines, misscored_json
from bullscows.views.words import count

EXAMPLES = (
    Example(
        "Grade the saved game, once it is over",
        "bullscows new --secret 4271 && bullscows guess 0123 4567 4271\nbullscows review --game",
    ),
    Example("Grade a game on paper", "bullscows review 0123:0,2 4567:1,1 4271:4,0"),
    Example("Check its answers against the code first", "bullscows review 0123:0,2 --secret 4271"),
)


def review(
    arguments: sources.Answers = None,
    game: sources.SavedGame = False,
    secret: Annotated[
        str | None,
        Option("--secret", metavar="CODE", help="First check each answer against this code."),
    ] = None,
    *,
    rule_options: options.RuleOptions,
    file: options.File = None,
    out: Output,
) -> None:
    """Grade each guess of a game.

    Shows how each guess narrowed the codes down, which guess would have been best, and two figures
    in guesses: what your choice cost on average, and how lucky its answer was. These are exact at
    three and four digits, and estimates are marked. It finds the answers as solve does; a saved
    game must be over.
    """
    source = sources.find_answers(arguments or (), game, file, rule_options, out)
    if source.game and not source.game.over:
        raise NothingToDoError("The game is not over; finish it first, or ask 'bullscows solve'.")
    if not source.answers:
        raise NothingToDoError("There is nothing to review; finish a game, or give its answers.")
    if secret is not None:
        _check(source, secret, out)

    from bullscows.cli.advice import position_of
    from bullscows.solver import review as grading

    position_of(source, out)
    with progress_bar(out, "Reviewing") as progress:
        grades = grading.review(source.rules, source.answers, progress)
    if ungraded := len(source.answers) - len(grades):
        out.warn(f"Left out {count(ungraded, 'answer')} after the win.")
    if out.json:
        out.value({"moves": [grade_json(grade) for grade in grades]})
    elif out.terminal:
        from bullscows.views.review import review_view

        out.draw(review_view(grades, out.width))
    else:
        out.lines(grade_lines(grades))


def _check(source: sources.Source, typed: str, out: Output) -> None:
    rules = source.rules
    secret = read_code(Rules(rules.length, rules.symbols, repeats=True), typed)
    wrong = [
        (number, answer, right)
        for number, answer in enumerate(source.answers, start=1)
        if (right := score(secret, answer.guess)) != answer.score
    ]
    if wrong:
        from bullscows.views.diagnosis import misscored_words

        if out.json:
            out.value({"wrong": [misscored_json(*slip) for slip in wrong]})
        raise ContradictionError(misscored_words(secret, wrong))
    if broken := fault(rules, secret):
        raise InputError(
            f"{quoted(secret)} {broken.cause}.",
            remedy=f"{broken.remedy}, or give the rule options that it was played by",
        )
