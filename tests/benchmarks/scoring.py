"""What each way of scoring gains over the simpler one: `python tests/benchmarks/scoring.py`.

Each case does one job in both ways. A way that gains little here should be deleted.
"""

import random
import time

import numpy as np

from bullscows.core.rules import Answer, Rules, score
from bullscows.simulation.easy import easy_games
from bullscows.solver.opponents import Opponent
from bullscows.solver.partitions import part_sizes
from bullscows.solver.position import Position
from bullscows.solver.space import space_of
from bullscows.solver.table import score_tiles

GAMES = {"four digits": Rules(4), "six digits": Rules(6)}
RUNS = 5


def sample(space, count):
    return np.array(sorted(random.Random(1).sample(range(space.size), count)))


def one_guess(space):
    """Score a guess against 5,000 codes, as each answer does."""
    ids, guess = sample(space, 5000), space.text(0)
    texts, spelt = space.texts(ids), space.spelt(ids)
    return lambda: [score(code, guess) for code in texts], lambda: space.scores(spelt, guess)


def table_rows(space):
    """Score 100 codes against every guess, as a search does first."""
    ids, guesses = sample(space, 100), np.arange(space.size)

    def by_arrays():
        for code in space.texts(ids):
            space.scores(space.codes, code)

    def by_tiles():
        for _ in score_tiles(space, space.spelt(ids), guesses):
            pass

    return by_arrays, by_tiles


def sizes(space):
    """Count the parts that 5,000 guesses make of 1,000 codes, as the one-step rule does."""
    ids, guesses = sample(space, 1000), sample(space, 5000)

    def by_tiles():
        for _, _, tile in score_tiles(space, space.spelt(guesses), ids):
            for scores in tile:
                np.bincount(scores)

    return by_tiles, lambda: part_sizes(space, ids, guesses)


def easy_draws(space):
    """Play Easy against 50 secrets."""
    secrets, opponent = space.texts(sample(space, 50)), Opponent(space, "easy", 1)
    opening = Position.of(space.rules)

    def as_in_a_duel():
        for secret in secrets:
            position = opening
            while not position.won:
                guess = opponent(position)
                position = position.after(Answer(guess, *score(secret, guess)))

    return as_in_a_duel, lambda: list(easy_games(space, 1, secrets))


CASES = {
    "pair_scores over score": one_guess,
    "score_tiles over pair_scores": table_rows,
    "part_sizes over score_tiles": sizes,
    "CodeSets over pair_scores": easy_draws,
}


def cpu_seconds(job):
    start = time.process_time()
    job()
    return time.process_time() - start


def gain(simpler, faster):
    """The ratio of their least CPU times. They take turns, so that load touches both alike."""
    turns = [(cpu_seconds(simpler), cpu_seconds(faster)) for _ in range(RUNS)]
    simpler_times, faster_times = zip(*turns, strict=True)
    return min(simpler_times) / min(faster_times)


def main():
    print(f"{'times as fast':<30}", *(f"{game:>12}" for game in GAMES))
    for name, case in CASES.items():
        gains = [gain(*case(space_of(rules))) for rules in GAMES.values()]
        print(f"{name:<30}", *(f"{ratio:>12.1f}" for ratio in gains), flush=True)


if __name__ == "__main__":
    main()
