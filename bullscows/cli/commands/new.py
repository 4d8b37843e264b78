"""`bullscows new`"""

from typing import Annotated

from typer import Argument, Option

from bullscows.actions.boards import board_of
from bullscows.cli.examples import Example
from bullscows.cli.flags import options
from bullscows.cli.flags.order import OrderOption
from bullscows.cli.output import Output, command_line
from bullscows.cli.presenters.game import OpeningPresenter
from bullscows.cli.progress import progress_bar
from bullscows.cli.starting.games import confirm_abandoning, start
from bullscows.cli.starting.puzzles import rules_and_code
from bullscows.cli.starting.setups import solo_game
from bullscows.core.errors import InputError
from bullscows.game.game import Game

EXAMPLES = (
    Example("Play five digits, now and next time", "bullscows new -d hard"),
    Example("Play the same game as a friend", "bullscows new --seed 2024"),
    Example("Play Mastermind", "bullscows new --colors 6 --attempts 10 && bullscows guess r,r,g,b"),
    Example("Guess a word of five letters", "bullscows new --words --length 5"),
    Example("Solve a lock puzzle", "bullscows new --puzzle -d easy && bullscows show"),
    Example(
        "Get help with a real Mastermind board", "bullscows new --paper --colors 6 r,r,g,b:1,2"
    ),
    Example("Play a game that a friend sent", "bullscows new --challenge q6xf56jgw5zf85x7"),
    Example("Set a code for someone else, unseen", "bullscows new --secret -", typed="4271\n"),
)

_TERMS_REFUSED = {
    "--paper": ("--seed", "-d"),
    "--challenge": ("--seed", "--secret", "--attempts", "-d", "rule options"),
    "--puzzle": ("--attempts",),
    "--retry": ("--secret", "--attempts", "-d", "rule options"),
}


def new(
    answers: Annotated[
        list[str] | None,
        Argument(
            metavar="[ANSWER... | FILE | -]",
            help="With --paper, the answers so far; a file of them; or - for standard input.",
        ),
    ] = None,
    difficulty: options.Difficulty = None,
    seed: options.Seed = None,
    secret: Annotated[
        str | None,
        Option(
            "--secret", metavar="CODE", help="The code to crack; - reads it from standard input."
        ),
    ] = None,
    attempts: options.Attempts = None,
    retry: Annotated[
        int | None,
        Option("--retry", metavar="N", help="Replay past game N from before its costliest guess."),
    ] = None,
    puzzle: Annotated[
        bool, Option("--puzzle", help="Solve a lock puzzle from its clues, in three attempts.")
    ] = False,
    paper: Annotated[
        bool, Option("--paper", help="Keep a game whose code somebody else holds.")
    ] = False,
    token: Annotated[
        str | None, Option("--challenge", metavar="TOKEN", help="Play the game that a friend sent.")
    ] = None,
    *,
    rule_options: options.RuleOptions,
    order: OrderOption = None,
    force: options.Force = False,
    out: Output,
) -> None:
    """Start a solo game, a puzzle or a paper game.

    Easy has 3 digits and 12 attempts, normal 4 and 12, hard 5 and 13, and crazy 6 and 14. A rule
    option or --attempts makes a custom game, with no limit unless --attempts gives one. A word
    game has 15 attempts, and statistics of its own.

    If this replaces an unfinished game with a guess, a mark or a hint, that counts as a loss.
    """
    state = out.game_file.read()
    if not paper and (answers or order):
        raise InputError(
            "That needs its option.",
            remedy="put a token after --challenge, a code after --secret, or answers after --paper",
        )
    if paper and secret is not None:
        raise InputError(
            "Somebody else holds the code of a paper game.",
            remedy="to hide one of your own too, start with 'bullscows duel --paper'",
        )
    kinds = {"--paper": paper, "--challenge": token, "--puzzle": puzzle, "--retry": retry}
    terms = {
        "--seed": seed,
        "--secret": secret,
        "--attempts": attempts,
        "-d": difficulty,
        "rule options": rule_options.given,
    }
    options.at_most_one(kinds)
    for kind, value in kinds.items():
        for term in _TERMS_REFUSED[kind]:
            options.at_most_one({kind: value, term: terms[term]})

    game: Game
    if paper:
        from bullscows.cli.answers.sources import Finder

        finder = Finder(rule_options, out, order)
        game = finder.game(finder.read(answers or []), attempts)
    elif token is not None:
        from bullscows.gamefile.tokens import game_of

        game = game_of(token)
    elif puzzle:
        from bullscows.actions.puzzles import deal_puzzle

        level = difficulty or "normal"
        rules, code = rules_and_code(level, rule_options, secret)
        with progress_bar(out, "Setting") as progress:
            game = deal_puzzle(rules, level, seed, code, progress)
    elif retry is not None:
        from bullscows.actions.retries import deal_retry

        with progress_bar(out, "Reviewing") as progress:
            game = deal_retry(state.history, retry, seed, progress)
    else:
        remembered = state.settings.levels["solo"]
        game = solo_game(rule_options, attempts, secret, difficulty, seed, remembered)
    if not game.taking_up(state.game):
        confirm_abandoning(state, force)
    seen = None if force and secret != "-" else state
    state = start(game, seen, out, remember=None if puzzle else difficulty)
    out.show(OpeningPresenter(board_of(state)))
    if paper:
        from bullscows.cli.answers.recording import report_slip

        report_slip(state.current_game(), out)
    if token is not None and out.terminal:
        command = command_line("show --share", out.file)
        out.remark(f"At the end, for a result to send back: {command}")
