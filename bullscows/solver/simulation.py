"""One strategy against every secret."""

from functools import cache, partial
from typing import TypeAlias

from bullscows.core.errors import TooManyCodesError
from bullscows.core.limits import MAX_SIMULATE_CODES
from bullscows.core.rules import Answer, Code, Rules
from bullscows.game.presets import Level, Strategy
from bullscows.solver.cores import on_all_cores
from bullscows.solver.hints import hint_for
from bullscows.solver.opponents import Opponent
from bullscows.solver.position import Position
from bullscows.solver.progress import Progress, no_progress
from bullscows.solver.space import space_of, space_size

Answers: TypeAlias = tuple[Answer, ...]
# A game is its guesses in order; the last one is the secret.
Guesses: TypeAlias = tuple[Code, ...]

# Enough jobs to keep every core busy to the end, and the progress bar moving.
_JOBS = 20
_SMALLEST_JOB = 100


def play_all(
    rules: Rules, strategy: Strategy, seed: int | None = None, progress: Progress = no_progress
) -> list[Guesses]:
    """The game against each secret, in the order of the secrets.

    Games that have had the same answers get the same guess, so each position is played once.
    """
    if (size := space_size(rules)) > MAX_SIMULATE_CODES:
        raise TooManyCodesError(
            f"These rules allow {size:,} codes, and the limit of simulate is "
            f"{MAX_SIMULATE_CODES:,}."
        )
    games: list[Guesses] = []

    def report() -> None:
        progress(len(games) / size)

    jobs: list[Answers] = [()]
    while jobs:
        results = on_all_cores(partial(_play_on, rules, strategy, seed), jobs, report)
        jobs = []
        for finished, handed_back in results:
            games += finished
            jobs += handed_back
            report()
    return sorted(games, key=lambda game: game[-1])


def _play_on(
    rules: Rules, strategy: Strategy, seed: int | None, answers: Answers
) -> tuple[list[Guesses], list[Answers]]:
    """The games that follow some answers. A large position is split into jobs and handed back."""
    start = Position.of(rules, answers)
    games, positions = [], [start]
    while positions:
        position = positions.pop()
        if strategy == "best":
            guess = hint_for(position).guess
        else:
            guess = _opponent(rules, strategy, seed)(position)
        positions += position.branches(guess)
        if positions[-1].won:
            games.append(tuple(answer.guess for answer in positions.pop().answers))
        if len(start) > max(_SMALLEST_JOB, start.space.size / _JOBS):
            break
    return games, [position.answers for position in positions]


@cache
def _opponent(rules: Rules, level: Level, seed: int | None) -> Opponent:
    return Opponent(space_of(rules), level, seed)
