"""One strategy against every secret."""

from functools import cache, partial
from typing import TypeAlias

from bullscows.errors import InputError
from bullscows.limits import MAX_SIMULATE_CODES
from bullscows.presets import Level, Strategy
from bullscows.rules import Answer, Code, Rules, code_count
from bullscows.solver.cores import on_all_cores
from bullscows.solver.hints import hint_for
from bullscows.solver.opponents import Opponent
from bullscows.solver.position import Position
from bullscows.solver.progress import Progress, no_progress
from bullscows.solver.space import space_of

# A game is its guesses in order; the last one is the secret.
Guesses: TypeAlias = tuple[Code, ...]

# Enough jobs to keep every core busy to the end, and the progress bar moving.
_JOBS = 60


def play_all(
    rules: Rules, strategy: Strategy, seed: int | None = None, progress: Progress = no_progress
) -> list[Guesses]:
    """The game against each secret, in the order of the secrets.

    Games that have had the same answers get the same guess, so each position is played once.
    """
    if (size := code_count(rules)) > MAX_SIMULATE_CODES:
        raise InputError(
            f"These rules allow {size:,} codes, and the limit of simulate is "
            f"{MAX_SIMULATE_CODES:,}; give a shorter --length or fewer --symbols."
        )
    games: list[Guesses] = []
    positions = [Position.of(rules)]
    while positions and len(positions[-1]) > size / _JOBS:
        positions += _step(positions.pop(), strategy, seed, games)
        positions.sort(key=len)
        progress(len(games) / size)
    jobs = [position.answers for position in reversed(positions)]
    for finished in on_all_cores(partial(_play_on, rules, strategy, seed), jobs):
        games += finished
        progress(len(games) / size)
    return sorted(games, key=lambda game: game[-1])


def _play_on(
    rules: Rules, strategy: Strategy, seed: int | None, answers: tuple[Answer, ...]
) -> list[Guesses]:
    games: list[Guesses] = []
    positions = [Position.of(rules, answers)]
    while positions:
        positions += _step(positions.pop(), strategy, seed, games)
    return games


def _step(
    position: Position, strategy: Strategy, seed: int | None, games: list[Guesses]
) -> list[Position]:
    """Make one guess. Add the game that it wins to `games`, and return those that go on."""
    if strategy == "best":
        guess = hint_for(position).guess
    else:
        guess = _opponent(position.space.rules, strategy, seed)(position)
    branches = list(position.branches(guess))
    if branches[-1].won:
        games.append(tuple(answer.guess for answer in branches.pop().answers))
    return branches


@cache
def _opponent(rules: Rules, level: Level, seed: int | None) -> Opponent:
    return Opponent(space_of(rules), level, seed)
