"""Learning from finished games. NumPy is loaded only when one is graded."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from math import fsum
from typing import TYPE_CHECKING, NamedTuple

from bullscows.actions.dealing import seed_or_random
from bullscows.core.chance import Dice
from bullscows.core.errors import BullsCowsError, InputError, NothingToDoError
from bullscows.core.progress import Progress, no_progress, stage
from bullscows.game.game import Game, Retry
from bullscows.game.modes.solo import solo
from bullscows.game.notes import Checked, Marks, checked_against
from bullscows.game.presets import Setup
from bullscows.gamefile.history import History, Summary
from bullscows.words import ListGoneError

if TYPE_CHECKING:
    from bullscows.coach.lessons import Lesson
    from bullscows.coach.review import Grade
    from bullscows.solver.weighing import Trial


class Listed(NamedTuple):
    """A past game in a list. Once graded, it has a cost and a luck, or else a refusal."""

    summary: Summary
    cost: float | None = None
    luck: float | None = None
    proven: bool = False
    resigned: bool = False
    refusal: BullsCowsError | None = None


def grades_of(game: Game, progress: Progress = no_progress) -> "list[Grade]":
    """A grade for each guess of the game's viewer."""
    from bullscows.coach.review import review

    return review(game.rules, game.answers, progress)


def lessons_of(game: Game, progress: Progress = no_progress) -> "list[Lesson]":
    from bullscows.coach.lessons import lessons

    return lessons(game.rules, grades_of(game, progress), game.attempt_limit)


def checked_marks(game: Game, marks: Marks) -> Checked:
    """The marks that the viewer's answers do not prove."""
    from bullscows.coach.certainty import certain
    from bullscows.solver.position import Position

    return checked_against(certain(Position.of(game.rules, game.answers)), marks)


def retry_trials(game: Game) -> "list[Trial]":
    """The new guess of a retry and the old one, weighed; none until the new one is played."""
    from bullscows.solver.position import Position
    from bullscows.solver.weighing import weigh

    if not game.retry or len(game.answers) <= (kept := game.retry.kept):
        return []
    try:
        position = Position.of(game.rules, game.answers[:kept])
    except ListGoneError:
        return []  # The game must stay playable without its list.
    return weigh(position, [game.answers[kept].guess, game.retry.guess])


def graded_games(history: History, games: Sequence[Listed], progress: Progress) -> list[Listed]:
    def graded(index: int, summary: Summary) -> Listed:
        try:
            game = history.game(summary.number).game
            grades = grades_of(game, stage(progress, index, len(games)))
        except BullsCowsError as error:
            return Listed(summary, refusal=error)
        progress((index + 1) / len(games))
        cost, luck = fsum(each.cost for each in grades), fsum(each.luck for each in grades)
        return Listed(summary, cost, luck, all(each.proven for each in grades), game.resigned)

    return [graded(index, game.summary) for index, game in enumerate(games)]


def deal_retry(
    history: History, number: int, seed: int | None = None, progress: Progress = no_progress
) -> Game:
    """A past game as it stood before its costliest guess, with a new code that fits there."""
    from bullscows.solver.position import Position

    past = history.game(number).game
    if past.named:
        raise InputError(
            f"Game {number} was between two people.", remedy="retry a solo game or a duel"
        )
    if not (grades := grades_of(past, progress)):
        raise NothingToDoError(f"Game {number} has no guess to retry.")
    costs = [grade.cost for grade in grades]
    kept = costs.index(max(costs))
    position = Position.of(past.rules, past.answers[:kept])
    secret = position.space.text(position.codes[Dice(seed_or_random(seed)).below(len(position))])
    game = solo(Setup(past.difficulty or "custom", past.rules, past.attempt_limit), secret)
    game = replace(game, practice=True, retry=Retry(number, kept, past.answers[kept].guess))
    return reduce(Game.played, (answer.guess for answer in position.answers), game)
