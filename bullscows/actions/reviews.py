"""How well was this game played?"""

from typing import NamedTuple

from bullscows.actions.codes import refuse_if_none_fits
from bullscows.actions.retries import Comparison, compare_retry
from bullscows.actions.secrets import check_secret
from bullscows.actions.source import Source
from bullscows.coach.lessons import Lesson, lessons
from bullscows.coach.review import Grade, review
from bullscows.core.errors import (
    GameNotOverError,
    InputError,
    NoReviewError,
    NothingToDoError,
    quoted,
)
from bullscows.core.progress import Progress, stage
from bullscows.core.text import fold
from bullscows.game.game import Game, Player


class Review(NamedTuple):
    source: Source
    side: Player | None
    """Whose guesses these are, in a saved game."""
    grades: list[Grade]
    lessons: list[Lesson]
    """One for each grade, if they were asked for."""
    comparison: Comparison | None

    @property
    def ungraded(self) -> int:
        """How many answers come after the win."""
        return len(self.source.answers) - len(self.grades)

    @property
    def worth_retrying(self) -> bool:
        game = self.source.game
        if not (game and game.can_be_retried and self.side == game.viewer):
            return False
        return any(grade.cost for grade in self.grades)


def review_game(
    source: Source,
    progress: Progress,
    *,
    player: str | None = None,
    secret: str | None = None,
    explain: bool = False,
) -> Review:
    """Grade the guesses on paper, or those of one `player` of a finished game."""
    game, side = source.game, None
    if game:
        side = _side_to_review(game, player, secret)
        # The other side was after a code that a person chose, which may be any of the game's.
        rules = source.rules if side == game.viewer else game.rules
        source = source._replace(rules=rules, answers=game.answers_of(side))
    if not source.answers:
        raise NothingToDoError(
            "There is nothing to review.", remedy="finish a game, or give its answers"
        )
    if secret is not None:
        check_secret(source, secret)
    refuse_if_none_fits(source)

    stages = 1 + explain + bool(game and game.retry)
    grades = review(source.rules, source.answers, stage(progress, 0, stages))
    taught = []
    if explain:
        attempt_limit = game.attempt_limit if game else None
        taught = lessons(source.rules, grades, attempt_limit, stage(progress, 1, stages))
    comparison = compare_retry(game, stage(progress, stages - 1, stages)) if game else None
    return Review(source, side, grades, taught, comparison)


def _side_to_review(game: Game, name: str | None, secret: str | None) -> Player:
    if not game.can_be_reviewed:
        raise NoReviewError(f"A {game.mode} has no review, since its clues leave only one code.")
    side = game.viewer if name is None else _player_called(game, name)
    # Once its holder has told the code, grades give nothing away.
    if not (game.over or (secret and side.takes_scores)):
        raise GameNotOverError("The game is not over.", remedy="finish it first")
    if not game.answers_of(side):
        raise NothingToDoError("There is nothing to review: this side made no guess.")
    return side


def _player_called(game: Game, name: str) -> Player:
    """The player of that name, or else of that name in another case."""
    alike = [player for player in game.players if fold(player.name) == fold(name)]
    if not alike:
        names = " or ".join(quoted(player.name) for player in game.players)
        raise InputError(f"{quoted(name)} did not guess in this game.", remedy=f"give {names}")
    return max(alike, key=lambda player: player.name == name)
