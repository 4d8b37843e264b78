"""`bullscows review`"""

from typing import Annotated

from typer import Option

from bullscows.cli.answers import sources
from bullscows.cli.answers.contradictions import explaining_contradictions
from bullscows.cli.examples import DEMO, DEMO_GAME, Example
from bullscows.cli.flags import options
from bullscows.cli.flags.order import OrderOption
from bullscows.cli.output import Output
from bullscows.core.errors import InputError

EXAMPLES = (
    Example("Grade the saved game, once it is over", f"{DEMO_GAME}\n{DEMO} review --game"),
    Example("Learn from a past game", f"{DEMO_GAME}\n{DEMO} review --past 1 --explain"),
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
    past: Annotated[
        int | None, Option("--past", metavar="N", help="Grade game N of the history.")
    ] = None,
    player: Annotated[
        str | None,
        Option(
            "--player", metavar="NAME", help="Grade this side: you, computer, friend or a name."
        ),
    ] = None,
    explain: Annotated[
        bool,
        Option("--explain", help="Give each guess a verdict, and say why it lost what it did."),
    ] = False,
    *,
    rule_options: options.RuleOptions,
    order: OrderOption = None,
    out: Output,
) -> None:
    """Grade each guess of a game.

    Shows how each guess narrowed the codes down, which guess would have been best, and two figures
    in guesses: what your choice cost on average, and how lucky its answer was. These are exact at
    three and four digits, and estimates are marked. It finds the answers as solve does; a saved
    game must be over, unless it is on paper and you give its --secret.
    """
    options.at_most_one({"--past": past, "answers": arguments})
    options.at_most_one({"--past": past, "--game": game})
    finder = sources.Finder(rule_options, out, order, secret)
    if past is None:
        source = finder.find(arguments or (), game)
    else:
        source = finder.from_game(out.game_file.read().history.game(past).game, past)
    if player is not None and not source.game:
        raise InputError("Written answers have only one side.", remedy="leave out --player")

    # These import NumPy, which `--help` and a refusal of the answers need not wait for.
    from bullscows.actions.reviews import review_game
    from bullscows.cli.presenters.review import ReviewPresenter

    with explaining_contradictions(out) as progress:
        graded = review_game(source, progress, player=player, secret=secret, explain=explain)
    out.show(ReviewPresenter(graded))
