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

    @cached_property
    def remaining(self) -> int | None:
        """How many codes fit: the computer's answers in a duel, and the player's own on paper.

        Counting may take as long as the move itself, so ask only if it is to be shown.
        """
        from bullscows.actions.duels import count_fitting, opponent_remaining

        if self.game.viewer.takes_scores:  # Where we hold the code, this count would be a hint.
            return count_fitting(self.game.rules, self.game.answers)
        return opponent_remaining(self.game)


def board_of(state: State) -> Board:
    game = state.current_game()
    return Board(game, state.margin, best_of(state.stats, game))
