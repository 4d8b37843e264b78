"""How does the game stand?"""

from typing import NamedTuple

from bullscows.core.errors import InputError
from bullscows.game.game import Game
from bullscows.game.margin import Margin
from bullscows.game.stats import best_of
from bullscows.gamefile.state import State


class Board(NamedTuple):
    """A game with all that is shown beside it."""

    game: Game
    margin: Margin
    best: int | None
    """The shortest win of its category."""
    remaining: int | None = None
    """How many codes fit: the computer's answers in a duel, and the player's own on paper."""


def board_of(state: State, counting: bool = True) -> Board:
    """Counting codes may take as long as the move itself, so ask only if they are to be shown."""
    game = state.current_game()
    return Board(
        game, state.margin, best_of(state.stats, game), remaining(game) if counting else None
    )


def remaining(game: Game) -> int | None:
    if game.computer:
        from bullscows.actions.duels import opponent_remaining

        return opponent_remaining(game)
    if not game.takes_scores:
        return None  # Where the computer keeps the score, a count would be a hint.
    from bullscows.solver.position import Position

    try:
        return len(Position.of(game.rules, game.answers))
    except InputError:
        return None  # A game stays in sight with too many codes, or when its word list is gone.
