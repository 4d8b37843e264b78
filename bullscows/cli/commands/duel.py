"""`bullscows duel`"""

from typing import Annotated

from typer import Argument, Option

from bullscows.actions.boards import board_of
from bullscows.actions.dealing import check_duel_rules, deal_duel
from bullscows.cli.examples import Example
from bullscows.cli.flags import options
from bullscows.cli.output import Output
from bullscows.cli.presenters.game import OpeningPresenter
from bullscows.cli.starting.games import confirm_abandoning, start
from bullscows.cli.starting.setups import chosen_code
from bullscows.cli.terminal.stdin import Input
from bullscows.core.text import tidy_code
from bullscows.game.presets import DUEL_RULES
from bullscows.gamefile import GameFile
from bullscows.views.messages import describe_colours, describe_rules

EXAMPLES = (
    Example("Start a duel, and type your code unseen", "bullscows duel", typed="4271\n"),
    Example(
        "Play a round against the best", "bullscows duel 4271 -d crazy && bullscows guess 0123"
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
    force: options.Force = False,
    *,
    rule_options: options.RuleOptions,
    file: options.File = None,
    out: Output,
) -> None:
    """Start a duel against the computer.

    Each side hides four different digits, and each 'bullscows guess' plays a round. You go first,
    but a round is always played out, so if both sides crack a code in it, the duel is drawn.

    Rule options change the code for both sides. The statistics leave such a duel out.

    If this replaces an unfinished game with a guess, a mark or a hint, that counts as a loss.
    """
    word = computer_secret if code in (None, "-") else code
    if word and rule_options.length is None and (rule_options.words or rule_options.word_list):
        rule_options = rule_options._replace(length=len(tidy_code(word)))
    rules = rule_options.over(DUEL_RULES)
    check_duel_rules(rules)
    stdin, game_file = Input(), GameFile(file)
    state = game_file.read()
    level = difficulty or (state.settings.levels["duel"] if seed is None else "normal")
    computers = None if computer_secret is None else chosen_code(rules, computer_secret)
    yours = None
    if code is not None and code != "-":
        rule_options.check_kind(code)
        yours = chosen_code(rules, code)
    confirm_abandoning(state, stdin, force)
    if yours is None:
        question = f"Your code, {describe_rules(rules)} (hidden): "
        typed = stdin.secret("\n".join([*describe_colours(rules), question]))
        yours = chosen_code(rules, typed, hidden=True)

    game = deal_duel(level, yours, seed, computers, rules)
    state = start(game_file, game, state, out, remember=difficulty)
    out.show(OpeningPresenter(board_of(state)))
