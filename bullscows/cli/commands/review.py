"""`bullscows review`"""

from typing import Annotated

from typer import Option

from bullscows.cli import options, sources
from bullscows.cli.examples import Example
from bullscows.cli.games import compare_retry
from bullscows.cli.output import Output
from bullscows.cli.paper import PaperOptions
from bullscows.core.errors import ContradictionError, InputError, NothingToDoError, quoted
from bullscows.core.rules import any_symbols, fault, fold, score
from bullscows.game.game import Game, Player
from bullscows.gamefile import GameFile
from bullscows.views.diagnosis import describe_misscored
from bullscows.views.messages import describe_side
from bullscows.views.solver_formats import misscored_json
from bullscows.words import read_secret

EXAMPLES = (
    Example(
        "Grade the saved game, once it is over",
        "bullscows new --secret 4271 && bullscows guess 0123 4567 4271\nbullscows review --game",
    ),
    Example(
        "Learn from a past game",
        "bullscows new --secret 4271 && bullscows guess 0123 4567 0189 4271\n"
        "bullscows review --past 1 --explain",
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
    past: Annotated[
        int | None, Option("--past", metavar="N", help="Grade game N of the history.")
    ] = None,
    player: Annotated[
        str | None,
        Option("--player", metavar="NAME", help="Grade this side: you, computer or a name."),
    ] = None,
    explain: Annotated[
        bool,
        Option("--explain", help="Give each guess a verdict, and say why it lost what it did."),
    ] = False,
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
    options.at_most_one({"--past": past is not None, "answers": bool(arguments)})
    options.at_most_one({"--past": past is not None, "--game": game})
    finder = sources.Finder(rule_options, paper, out, secret)
    if past is None:
        source = finder.find(arguments or (), game, file)
    else:
        source = finder.from_game(GameFile(file).read().history.game(past).game)
    if saved := source.game:
        if not saved.over:
            raise NothingToDoError(
                "The game is not over.", remedy="finish it first, or ask 'bullscows solve'"
            )
        side = _side(saved, player)
        source = source._replace(answers=saved.answers_of(side))
        if not source.answers:
            raise NothingToDoError("There is nothing to review: this side made no guess.")
    elif player is not None:
        raise InputError("Written answers have only one side.", remedy="leave out --player")
    if not source.answers:
        raise NothingToDoError(
            "There is nothing to review.", remedy="finish a game, or give its answers"
        )
    if secret is not None:
        _check(source, secret, out)

    # NumPy is loaded only once there is something to grade.
    from bullscows.cli import advice

    advice.position_of(source, out)
    if saved and saved.players[1:]:
        out.remark(describe_side(saved, side))
    grades = advice.print_review(source, out, explain)
    if saved and out.terminal:
        compare_retry(saved, out)
        if not saved.named and side == saved.viewer and any(grade.cost for grade in grades):
            out.suggest(f"new --retry {past or GameFile(file).read().history.latest}", file=file)


def _side(game: Game, name: str | None) -> Player:
    """The player of that name, or of that name in another case; by default the viewer."""
    if name is None:
        return game.viewer
    alike = [player for player in game.players if fold(player.name) == fold(name)]
    if not alike:
        names = " or ".join(quoted(player.name) for player in game.players)
        raise InputError(f"{quoted(name)} did not guess in this game.", remedy=f"give {names}")
    return max(alike, key=lambda player: player.name == name)


def _check(source: sources.Source, typed: str, out: Output) -> None:
    """Refuse a secret that the answers or the rules do not allow."""
    rules, palette = source.rules, source.palette
    secret = palette.read_code(any_symbols(rules), typed)
    wrong = [
        (number, palette.spell_answer(answer), right)
        for number, answer in enumerate(source.answers, start=1)
        if (right := score(secret, answer.guess)) != answer.score
    ]
    if wrong:
        if out.json:
            out.value({"wrong": [misscored_json(*each) for each in wrong]})
        raise ContradictionError(describe_misscored(palette.spell(secret), wrong))
    if broken := fault(rules, secret):
        if palette.names:
            raise InputError(f"{quoted(typed)} repeats a colour.", remedy="leave out --no-repeats")
        raise InputError(
            f"{quoted(secret)} {broken.cause}.",
            remedy=f"{broken.remedy}, or give the rule options that it was played by",
        )
    if not source.game:  # A saved game has its answers checked even if its word list is gone.
        read_secret(rules, secret)
