"""Hints that mind the clock. NumPy is loaded only once one is asked for."""

from typing import TYPE_CHECKING, NamedTuple

from bullscows.core.progress import Progress, no_progress
from bullscows.game.game import Game
from bullscows.solver import Hint

if TYPE_CHECKING:
    from bullscows.solver.position import Position


class Advice(NamedTuple):
    """A hint. If it minds the clock: the guesses that it has, and its chance to crack in time."""

    hint: Hint
    within: int | None = None
    chance: float | None = None


def advise(
    position: "Position",
    game: Game | None = None,
    within: int | None = None,
    *,
    possible_only: bool = False,
    progress: Progress = no_progress,
) -> Advice:
    """The hint for a position. It minds the clock if asked to, or if its `game` is that close."""
    from bullscows.solver.hints import hint_for
    from bullscows.solver.within import hint_within

    if within is None and game:
        within = _clock(game, position, possible_only)
    if within is None:
        return Advice(hint_for(position, possible_only=possible_only, progress=progress))
    hint, chance = hint_within(position, within, possible_only=possible_only, progress=progress)
    return Advice(hint, within, chance)


def game_advice(game: Game, progress: Progress = no_progress) -> Advice:
    from bullscows.solver.position import Position

    return advise(Position.of(game.rules, game.answers), game, progress=progress)


def _clock(game: Game, position: "Position", possible_only: bool) -> int | None:
    """The guesses that the player has left, if the usual hints might need more."""
    from bullscows.solver.opponents import sure_to_crack
    from bullscows.solver.within import finishes_within

    rival, left = game.computer, game.attempts_left
    if rival and rival.level and sure_to_crack(game.rules, rival.level, game.answers_of(rival)):
        return 1
    if left is None or finishes_within(position, left, possible_only=possible_only):
        return None
    return left
