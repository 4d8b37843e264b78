"""How does the game stand?"""

from dataclasses import dataclass
from functools import cached_property

from bullscows.game.game import Game
from bullscows.game.margin import Margin
from bullscows.game.stats import best_of
from bullscows.gamefile.state import State


@dataclass
class Board:
    """A game with all that is shown beside it."""

    game: Game
    margin: Margin
    best: int | None
    """The shortest win of its category."""
    number: int | None = None
    """Its number, if it is taken from the history."""

    # Counting may take as long as the move itself, so ask only for what is to be shown.

    @cached_property
    def remaining(self) -> int | None:
        """How many codes fit your answers, on paper. Where we hold the code, that is a hint."""
        from bullscows.actions.duels import count_fitting

        game = self.game
        return count_fitting(game.rules, game.answers) if game.viewer.takes_scores else None

    @cached_property
    def opponent_remaining(self) -> int | None:
        from bullscows.actions.duels import opponent_remaining

        return opponent_remaining(self.game)


def board_of(state: State) -> Board:
    game = state.current_game()
    return Board(game, state.margin, best_of(state.stats, game))
