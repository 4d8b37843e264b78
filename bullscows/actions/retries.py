"""Taking a past game up again from before its costliest guess, and doing better."""

from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from bullscows.actions.dealing import seed_or_random
from bullscows.actions.source import Source
from bullscows.coach.review import review
from bullscows.core.chance import Dice
from bullscows.core.errors import InputError, NothingToDoError
from bullscows.core.progress import Progress, no_progress
from bullscows.core.rules import Rules
from bullscows.game.game import Game, Retry
from bullscows.game.modes.solo import solo
from bullscows.game.presets import Setup
from bullscows.gamefile.history import History
from bullscows.solver.position import Position
from bullscows.solver.weighing import Trial, weigh
from bullscows.words import ListGoneError


class Comparison(NamedTuple):
    """The new guess of a retry, beside the old one of game `number`."""

    rules: Rules
    number: int
    new: Trial
    old: Trial


def deal_retry(
    history: History, number: int, seed: int | None = None, progress: Progress = no_progress
) -> Game:
    """A past game as it stood before its costliest guess, with a new code that fits there."""
    past = history.game(number).game
    if not past.can_be_retried:
        raise InputError(
            f"Game {number} was {past.description}.", remedy="retry a solo game or a duel"
        )
    rules = Source.of_game(past).rules
    costs = [grade.cost for grade in review(rules, past.answers, progress)]
    if not costs:
        raise NothingToDoError(f"Game {number} has no guess to retry.")
    kept = costs.index(max(costs))
    position = Position.of(rules, past.answers[:kept])
    secret = position.space.text(position.codes[Dice(seed_or_random(seed)).below(len(position))])
    game = solo(Setup(past.difficulty or "custom", past.rules, past.attempt_limit), secret)
    retry = Retry(number, kept, past.answers[kept].guess)
    game = replace(game, practice=True, drawn=past.drawn, retry=retry)
    return reduce(Game.played, (answer.guess for answer in position.answers), game)


def compare_retry(game: Game, progress: Progress) -> Comparison | None:
    """None unless the game is a retry whose new guess has been played."""
    retry = game.retry
    if retry is None or len(game.answers) <= retry.kept:
        return None
    try:
        position = Position.of(Source.of_game(game).rules, game.answers[: retry.kept])
    except ListGoneError:
        return None  # The game must stay playable without its list.
    new, old = weigh(position, [game.answers[retry.kept].guess, retry.guess], progress)
    return Comparison(game.rules, retry.number, new, old)
