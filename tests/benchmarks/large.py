"""How well and how fast large games are played: `python tests/benchmarks/large.py [GAMES]`."""

import statistics
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import cache

from solve import ratio

from bullscows import Answer, Rules, hint, score
from bullscows.core.chance import Dice
from bullscows.core.rules import DIGITS, LETTERS

AVERAGED = [Rules(7, repeats=True), Rules(8, DIGITS + "ab", repeats=True)]
TIMED = [
    *AVERAGED,
    Rules(10, repeats=True),
    Rules(6, LETTERS),
    Rules(10, DIGITS + LETTERS, repeats=True),
]
TIMED_GAMES = 3


@cache
def best_guess(rules, answers):
    return hint(answers, rules).guess


def positions(rules, seed):
    """The answers before each guess of one game."""
    secret, answers = Dice(seed).code(rules), ()
    while not (answers and answers[-1].wins):
        yield answers
        guess = best_guess(rules, answers)
        answers += (Answer(guess, *score(secret, guess)),)


def name(rules):
    return f"{rules.length} of {len(rules.symbols)}"


def arguments_of_solve(rules):
    options = [f"--length={rules.length}", f"--symbols={rules.symbols}"]
    options += ["--repeats"] * rules.repeats
    cases = {it for seed in range(TIMED_GAMES) for it in positions(rules, seed)}
    typed = ([f"{guess}:{bulls},{cows}" for guess, bulls, cows in case] for case in cases)
    return [[*options, *answers] for answers in typed]


def game_lengths(rules, games):
    return [len(list(positions(rules, seed))) for seed in range(games)]


def main(games, player):
    """The `player` is another process, since this one's size is a floor for every peak."""
    print("game      secrets  average  standard error  worst")
    for rules in AVERAGED if games else ():
        lengths = player.submit(game_lengths, rules, games).result()
        mean, error = statistics.mean(lengths), statistics.stdev(lengths) / games**0.5
        print(f"{name(rules):<10}{games:>7}{mean:>9.3f}{error:>16.3f}{max(lengths):>7}", flush=True)
    print("game      positions  median  worst    MB")
    for rules in TIMED:
        cases = player.submit(arguments_of_solve, rules).result()
        ratios, sizes = zip(*map(ratio, cases), strict=True)
        print(
            f"{name(rules):<10}{len(ratios):>9}{statistics.median(ratios):>8.1f}"
            f"{max(ratios):>7.1f}{max(sizes):>6.0f}",
            flush=True,
        )


if __name__ == "__main__":
    with ProcessPoolExecutor(1) as pool:
        main(int(sys.argv[1]) if sys.argv[1:] else 600, pool)
