"""How did my game go, and how can a friend play it?"""

from typing import NamedTuple

from bullscows.core.errors import InputError, NothingToDoError
from bullscows.game.game import Game
from bullscows.game.margin import Margin
from bullscows.game.modes.solo import solo
from bullscows.game.presets import custom_setup
from bullscows.gamefile.tokens import token_of


class Shared(NamedTuple):
    game: Game
    hints: int
    token: str


def share(game: Game, margin: Margin) -> Shared:
    if game.viewer.takes_scores:
        raise InputError(f"This is {game.description}, whose code is not ours to share.")
    if not game.over:
        raise NothingToDoError(
            "The game is not over yet.", remedy="finish it or resign, then share it"
        )
    return Shared(game, margin.hints, token_of(_for_one_player(game)))


def _for_one_player(game: Game) -> Game:
    """An opponent cannot be sent along. What is left is the code that the viewer was after."""
    code = game.viewer.target
    return solo(custom_setup(game.rules, None), code) if code and game.players[1:] else game
