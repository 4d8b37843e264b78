"""`bullscows challenge`"""

from typing import Annotated

from typer import Argument

from bullscows.cli.examples import DEMO, Example
from bullscows.cli.flags import options
from bullscows.cli.output import Output
from bullscows.cli.presenters.sharing import show_challenge
from bullscows.cli.starting.setups import solo_game
from bullscows.gamefile.tokens import token_of

EXAMPLES = (
    Example("Hide the code 4271 in a token, to send over any chat", "bullscows challenge 4271"),
    Example("Set a word, with eight attempts", "bullscows challenge --words --attempts 8 love"),
    Example("Type the code unseen", "bullscows challenge -", typed="4271\n"),
    Example(
        "Play a token, and get a result to send back",
        f'{DEMO} new --challenge "$(bullscows challenge 4271)"\n'
        f"{DEMO} guess 0123 4271\n{DEMO} show --share",
    ),
)


def challenge(
    code: Annotated[
        str, Argument(metavar="CODE", help="The code to crack; - reads it from standard input.")
    ],
    attempts: options.Attempts = None,
    *,
    rule_options: options.RuleOptions,
    file: options.UnusedFile = None,
    out: Output,
) -> None:
    """Set a code for a friend who is elsewhere.

    Prints a token: one word that holds the whole game, and hides the code from a glance. Your
    friend plays it with 'bullscows new --challenge TOKEN'. Your own game is not touched.
    """
    game = solo_game(rule_options, attempts, code)
    show_challenge(game, token_of(game), out)
