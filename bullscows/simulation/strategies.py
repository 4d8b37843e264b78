"""One strategy against every secret, or against a sample of them."""

import time
from contextlib import closing
from functools import cache, partial
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bullscows.core.chance import Dice
from bullscows.core.errors import TooManyCodesError
from bullscows.core.limits import MAX_SIMULATE_CODES
from bullscows.core.progress import Progress, no_progress
from bullscows.core.rules import Answer, Code, Rules
from bullscows.game.presets import Level, Strategy
from bullscows.simulation.easy import easy_games
from bullscows.simulation.workers import PULSE_SECONDS, on_all_cores
from bullscows.solver.hints import hint_for
from bullscows.solver.opponents import Opponent
from bullscows.solver.position import Position
from bullscows.solver.space import Ids, space_of, space_size
from bullscows.solver.within import hint_within

# A game is its guesses in order; the last one is the secret.
Guesses: TypeAlias = tuple[Code, ...]
# Positions to play on from, as their answers and codes: a `Position` would drag its space along.
_Job: TypeAlias = list[tuple[tuple[Answer, ...], Ids]]

# Easy plays so many secrets to the end in one step, which takes a fraction of a second.
_EASY_BATCH = 3000


class Plan(NamedTuple):
    rules: Rules
    strategy: Strategy
    seed: int | None = None
    within: int | None = None
    """The hints aim to win in so many guesses."""
    sample: int | None = None


def play_all(plan: Plan, progress: Progress = no_progress) -> list[Guesses]:
    """The game against each of `secrets_of`, in order.

    Games that have had the same answers get the same guess, so each position is played once.
    """
    size = int(_chosen(plan.rules, plan.sample, plan.seed).sum())
    games: list[Guesses] = []

    def report() -> None:
        progress(len(games) / size)

    work = partial(_play_a_while, plan)
    jobs: list[_Job] = [[((), Position.of(plan.rules).codes)]]
    with closing(on_all_cores(work, jobs, report)) as results:
        for finished, unfinished in results:
            games += finished
            jobs += filter(None, (unfinished[0::2], unfinished[1::2]))
            report()
    return sorted(games, key=lambda game: game[-1])


def secrets_of(rules: Rules, sample: int | None, seed: int | None) -> list[Code]:
    """Every code, or a `sample` of so many, drawn by the seed."""
    ids = np.flatnonzero(_chosen(rules, sample, seed))
    return space_of(rules).texts(ids)


def least_total(rules: Rules, secrets: int) -> int | None:
    """The least total that any player can reach against so many secrets, where that is proven."""
    # A proof is for all the secrets, and in a word game only for guesses that are words.
    if rules.words or secrets < space_size(rules):
        return None
    hint = hint_for(Position.of(rules))
    return round(hint.expected * secrets) if hint.proven and hint.expected else None


@cache
def _chosen(rules: Rules, sample: int | None, seed: int | None) -> NDArray[np.bool_]:
    """For each code, whether it is played as a secret."""
    size = space_size(rules)
    count = min(size, sample or size)
    if count > MAX_SIMULATE_CODES:
        raise TooManyCodesError(
            f"These rules allow {size:,} codes, and the limit of simulate is "
            f"{MAX_SIMULATE_CODES:,}."
        )
    chosen = np.full(space_of(rules).size, count == size)
    if count < size:
        dice = Dice(seed or 0)
        # Floyd's algorithm: every set of `count` codes is as likely as any other.
        for last in range(size - count, size):
            code = dice.below(last + 1)
            chosen[last if chosen[code] else code] = True
    return chosen


def _play_a_while(plan: Plan, job: _Job) -> tuple[list[Guesses], _Job]:
    """The games finished, and the positions left. Short jobs keep every core and the bar busy."""
    space, chosen = space_of(plan.rules), _chosen(plan.rules, plan.sample, plan.seed)
    positions = [Position(space, answers, codes) for answers, codes in job]
    games: list[Guesses] = []
    # `easy_games` draws from all the codes that fit, and so knows nothing of marked words.
    in_batches = plan.strategy == "easy" and not space.marked.any()
    until = time.monotonic() + PULSE_SECONDS
    while positions and time.monotonic() < until:
        position = positions.pop()
        secrets = position.codes[chosen[position.codes]]
        if not len(secrets):
            continue
        if position.won:
            games.append(tuple(answer.guess for answer in position.answers))
        elif in_batches and len(secrets) <= _EASY_BATCH:
            games += easy_games(space, plan.seed, space.texts(secrets))
        else:
            positions += position.branches(_guess(plan, position))
    return games, [(position.answers, position.codes) for position in positions]


def _guess(plan: Plan, position: Position) -> Code:
    if plan.strategy != "best":
        return _opponent(plan.rules, plan.strategy, plan.seed)(position)
    if plan.within:
        return hint_within(position, plan.within - len(position.answers))[0].guess
    return hint_for(position).guess


@cache
def _opponent(rules: Rules, level: Level, seed: int | None) -> Opponent:
    return Opponent(space_of(rules), level, seed)
