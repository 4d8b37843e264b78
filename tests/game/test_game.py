from functools import reduce

import pytest

from bullscows.core.errors import NothingToDoError
from bullscows.core.rules import Rules
from bullscows.game.game import Game
from bullscows.game.modes.duel import duel
from bullscows.game.modes.solo import solo
from bullscows.game.modes.versus import versus
from bullscows.game.presets import SOLO, Setup

SOLO_GAME = solo(SOLO["easy"], "012")
ENDLESS = solo(Setup("custom", Rules(3)), "012")
DUEL = duel("easy", "1234", "4271", seed=0)
VERSUS = versus(("computer", "you"), ("cat", "dog"))


@pytest.mark.parametrize(
    ("game", "guesses", "status", "winner"),
    [
        (SOLO_GAME, ["345"] * 11, "playing", None),
        (SOLO_GAME, ["345"] * 11 + ["012"], "won", "you"),
        (SOLO_GAME, ["345"] * 12, "lost", None),
        (ENDLESS, ["345"] * 999, "playing", None),
        (ENDLESS, ["345"] * 1000, "lost", None),
        (DUEL, ["4271"], "playing", None),
        (DUEL, ["4271", "0123"], "won", "you"),
        (DUEL, ["0123", "1234"], "lost", "computer"),
        (DUEL, ["4271", "1234"], "draw", None),
        (DUEL, ["0123"] * 1000, "draw", None),
        (VERSUS, ["cat", "dog"], "playing", None),
        (VERSUS, ["dog"], "won", "computer"),
        (VERSUS, ["aaa", "cat"], "won", "you"),
        (VERSUS, ["aaa"] * 1000, "draw", None),
    ],
)
def test_the_outcome_follows_from_the_moves(game, guesses, status, winner):
    game = reduce(Game.played, guesses, game)
    assert (game.status, game.winner) == (status, winner)
    assert (game.turn is None) == (status != "playing")


def test_a_finished_game_takes_no_move():
    with pytest.raises(NothingToDoError):
        SOLO_GAME.played("012").played("345")
