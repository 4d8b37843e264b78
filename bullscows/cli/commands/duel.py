"""`bullscows duel`"""

from dataclasses import replace
from typing import Annotated

from typer import Argument, Option

from bullscows.actions.boards import board_of
from bullscows.actions.dealing import check_duel_rules, deal_duel
from bullscows.cli.examples import Example
from bullscows.cli.flags import options
from bullscows.cli.flags.order import OrderOption
from bullscows.cli.output import Output
from bullscows.cli.presenters.game import OpeningPresenter
from bullscows.cli.starting.games import confirm_abandoning, start
from bullscows.cli.starting.setups import chosen_code
from bullscows.cli.terminal import stdin
from bullscows.core.errors import InputError
from bullscows.core.style import Style
from bullscows.core.text import tidy_code
from bullscows.game.game import Game
from bullscows.game.modes.paper import paper, with_your_code
from bullscows.game.presets import DUEL_RULES
from bullscows.views.messages import describe_colours, describe_rules

EXAMPLES = (
    Example("Start a duel, and type your code unseen", "bullscows duel", typed="4271\n"),
    Example(
        "Play a round against the best", "bullscows duel 4271 -d crazy && bullscows guess 0123"
    ),
    Example(
        "Keep both sides of a game with a friend",
        "bullscows duel --paper 5917 && bullscows guess 0123:0,2 && bullscows score 1234",
    ),
    Example("Duel with words", "bullscows duel --words love && bullscows guess rain"),
    Example("Duel at Mastermind", "bullscows duel --colors 6 red,red,blue,pink"),
)


def duel(
    code: Annotated[
        str | None,
        Argument(metavar="[CODE]", help="Your own secret; without it, read from standard input."),
    ] = None,
    difficulty: options.Difficulty = None,
    seed: options.Seed = None,
    computer_secret: Annotated[
        str | None, Option("--computer-secret", metavar="CODE", help="The computer's code.")
    ] = None,
    on_paper: Annotated[
        bool, Option("--paper", help="Play a friend who holds the other code, and keep both sides.")
    ] = False,
    force: options.Force = False,
    *,
    rule_options: options.RuleOptions,
    order: OrderOption = None,
    out: Output,
) -> None:
    """Start a duel, against the computer or on paper.

    Each side hides four different digits, and each 'bullscows guess' plays a round. You go first,
    but a round is always played out, so if both sides crack a code in it, the duel is drawn.

    Rule options change the code for both sides. The statistics leave such a duel out.

    With --paper, give 'bullscows guess' each of your guesses with the score that it got, and
    'bullscows score' each of your friend's.

    If this replaces an unfinished game with a guess, a mark or a hint, that counts as a loss.
    """
    for flag, value in {
        "-d": difficulty,
        "--seed": seed,
        "--computer-secret": computer_secret,
    }.items():
        options.at_most_one({"--paper": on_paper, flag: value})
    if order and not on_paper:
        raise InputError("--order is for scores that you are told.", remedy="add --paper")
    word = computer_secret if code in (None, "-") else code
    if word and rule_options.code_length is None and (rule_options.words or rule_options.word_list):
        rule_options = rule_options._replace(length=len(tidy_code(word)))
    rules = rule_options.over(DUEL_RULES)
    if not on_paper:
        check_duel_rules(rules)
    state = out.game_file.read()
    level = difficulty or (state.settings.levels["duel"] if seed is None else "normal")
    computers = None if computer_secret is None else chosen_code(rules, computer_secret)
    yours = None
    if code is not None and code != "-":
        rule_options.check_kind(code)
        yours = chosen_code(rules, code)
    confirm_abandoning(state, force)
    if yours is None:
        question = f"Your code, {describe_rules(rules)} (hidden): "
        typed = stdin.secret("\n".join([*describe_colours(rules), question]))
        yours = chosen_code(rules, typed, hidden=True)

    game: Game
    if on_paper:
        game = with_your_code(replace(paper(rules), style=Style(order)), yours)
    else:
        game = deal_duel(level, yours, seed, computers, rules)
    state = start(game, state, out, remember=difficulty)
    out.show(OpeningPresenter(board_of(state)))
