"""`bullscows new`"""

from typing import Annotated

from typer import Option

from bullscows.actions.dealing import deal_solo
from bullscows.cli import options
from bullscows.cli.examples import Example
from bullscows.cli.games import confirm_abandoning, start
from bullscows.cli.output import Output
from bullscows.cli.presenters.game import OpeningPresenter
from bullscows.cli.progress import progress_bar
from bullscows.cli.stdin import Input
from bullscows.core.errors import InputError
from bullscows.game.game import Game
from bullscows.game.presets import PUZZLE_RULES, SOLO, Level, custom_setup, setup_of_length
from bullscows.gamefile import GameFile
from bullscows.gamefile.state import State
from bullscows.words import read_secret

EXAMPLES = (
    Example("Play five digits, now and next time", "bullscows new -d hard"),
    Example("Play the same game as a friend", "bullscows new --seed 2024"),
    Example("Play Mastermind", "bullscows new --colors 6 --attempts 10 && bullscows guess r,r,g,b"),
    Example("Guess a word of five letters", "bullscows new --words --length 5"),
    Example("Solve a lock puzzle", "bullscows new --puzzle -d easy && bullscows show"),
    Example("Set a code for someone else, unseen", "bullscows new --secret -", typed="4271\n"),
)


def new(
    difficulty: options.Difficulty = None,
    seed: options.Seed = None,
    secret: Annotated[
        str | None,
        Option(
            "--secret", metavar="CODE", help="The code to crack; - reads it from standard input."
        ),
    ] = None,
    attempts: Annotated[
        int | None, Option("--attempts", metavar="N", help="The limit on attempts, 1 to 1,000.")
    ] = None,
    retry: Annotated[
        int | None,
        Option("--retry", metavar="N", help="Replay past game N from before its costliest guess."),
    ] = None,
    puzzle: Annotated[
        bool, Option("--puzzle", help="Solve a lock puzzle from its clues, in three attempts.")
    ] = False,
    *,
    rule_options: options.RuleOptions,
    force: options.Force = False,
    file: options.File = None,
    out: Output,
) -> None:
    """Start a solo game, or a puzzle.

    Easy has 3 digits and 12 attempts, normal 4 and 12, hard 5 and 13, and crazy 6 and 14. A rule
    option or --attempts makes a custom game, with no limit unless --attempts gives one. A word
    game has 15 attempts, and statistics of its own.

    If this replaces an unfinished game with a guess in it, that one counts as a loss.
    """
    stdin, game_file = Input(), GameFile(file)
    state = game_file.read()
    own_terms = {"--secret": secret is not None, "--attempts": attempts is not None}
    if puzzle:
        options.at_most_one({"--puzzle": True, "--retry": retry is not None} | own_terms)
        game = _puzzle(difficulty or "normal", rule_options, seed, out)
    elif retry is not None:
        other_terms = {"rule options": rule_options.given, "-d": difficulty is not None}
        options.at_most_one({"--retry": True} | other_terms | own_terms)
        game = _retry(state, retry, seed, out)
    else:
        game = _deal(state, difficulty, seed, secret, attempts, rule_options, stdin)
    confirm_abandoning(state.game, stdin, force)
    state = start(game_file, game, out, remember=None if puzzle else difficulty)
    out.show(OpeningPresenter(state, file))


def _puzzle(level: Level, rule_options: options.RuleOptions, seed: int | None, out: Output) -> Game:
    from bullscows.actions.puzzles import deal_puzzle

    if rule_options._replace(length=None, symbols=None).given:
        raise InputError("Of the rule options, a puzzle takes only --length and --symbols.")
    with progress_bar(out, "Setting") as progress:
        return deal_puzzle(rule_options.over(PUZZLE_RULES[level]), level, seed, progress)


def _retry(state: State, number: int, seed: int | None, out: Output) -> Game:
    from bullscows.actions.retries import deal_retry

    with progress_bar(out, "Reviewing") as progress:
        return deal_retry(state.history, number, seed, progress)


def _deal(
    state: State,
    difficulty: Level | None,
    seed: int | None,
    secret: str | None,
    attempts: int | None,
    rule_options: options.RuleOptions,
    stdin: Input,
) -> Game:
    custom = rule_options.given or attempts is not None
    if hidden := secret == "-":
        secret = stdin.secret("The code to crack (hidden): ")

    if difficulty:
        setup = SOLO[difficulty]
    elif secret is not None and rule_options.length is None:
        setup = setup_of_length(len(rule_options.palette.read(secret, hidden)))
    elif custom or seed is not None:
        setup = SOLO["normal"]  # One command line gives one game, whatever is remembered.
    else:
        setup = SOLO[state.settings.levels["solo"]]
    if custom:
        setup = custom_setup(rule_options.over(setup.rules), attempts)

    code = None if secret is None else read_secret(setup.rules, secret, hidden)
    return deal_solo(setup, seed, code)
