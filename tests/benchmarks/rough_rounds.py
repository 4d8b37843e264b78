"""What the one-step rule's rough rounds lose: `python tests/benchmarks/rough_rounds.py`.

It follows the hints through seeded games. In each position with millions of guesses to rank, it
finds the hint with those rounds and without, and compares what the two tell of all the codes left.
"""

import math
import random
import statistics
from unittest import mock

from bullscows.core.rules import Answer, Rules, score
from bullscows.solver import ranking
from bullscows.solver.hints import hint_for
from bullscows.solver.position import Position
from bullscows.solver.symmetry import useful_guesses

GAMES = {
    "10 digits": (Rules(10), 6),
    "9 digits": (Rules(9), 3),
    "6 of 0-9a-e": (Rules(6, "0123456789abcde"), 4),
}
FEWEST_CODES = 65


def bits(position, guess):
    shares = [len(branch) / len(position) for branch in position.branches(guess)]
    return -sum(share * math.log2(share) for share in shares)


def gains(rules, seed):
    """For each position of one game, how much more the rough hint tells, in per cent."""
    secret = "".join(random.Random(seed).sample(rules.symbols, rules.length))
    position, guess = Position.of(rules), rules.symbols[: rules.length]
    while len(position := position.after(Answer(guess, *score(secret, guess)))) >= FEWEST_CODES:
        guess = hint_for(position).guess
        ranked = useful_guesses(position.space, position.codes, position.untried)
        if len(ranked) > ranking._MANY_GUESSES:
            with mock.patch.object(ranking, "_MANY_GUESSES", math.inf):
                thorough = hint_for(position).guess
            yield 100 * (bits(position, guess) / bits(position, thorough) - 1)


def main():
    print("game         positions  better  worse    mean    worst")
    for name, (rules, games) in GAMES.items():
        found = [round(gain, 9) for seed in range(games) for gain in gains(rules, seed)]
        better, worse = sum(gain > 0 for gain in found), sum(gain < 0 for gain in found)
        print(
            f"{name:<13}{len(found):>9}{better:>8}{worse:>7}"
            f"{statistics.mean(found):>+8.3f}%{min(found):>+7.2f}%",
            flush=True,
        )


if __name__ == "__main__":
    main()
