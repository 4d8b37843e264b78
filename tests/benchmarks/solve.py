"""A whole `solve` process against importing its libraries: `python tests/benchmarks/solve.py`."""

import random
import statistics
from itertools import permutations

from timing import BULLSCOWS, interleaved, python

from bullscows.core.rules import LETTERS, Rules, score

GAMES = {
    "4 digits": Rules(4),
    "5 digits": Rules(5),
    "6 digits": Rules(6),
    "3 letters": Rules(3, LETTERS),
}
HARDEST = {
    "4 digits, out of budget": ["--repeats", "0011:0,0", "2345:0,2"],
    "10 digits, one answer": ["0123456789:1,9"],
    "10 digits, two answers": ["0123456789:2,8", "1234567890:1,9"],
    "9 digits, one answer": ["012345678:1,7"],
    "6 of 0-9a-e": ["--symbols", "0-9a-e", "012345:0,2"],
    "6 digits, one wrong": ["012345:1,2", "617890:0,4", "163029:2,2", "012345:1,3"],
}
PLAYS = 6
BASELINE = python("import typer, numpy")


def positions(rules, chance, careful):
    """Every position of one game at random. A careful player guesses only codes that still fit."""
    codes = every = list(map("".join, permutations(rules.symbols, rules.length)))
    secret, answers = chance.choice(every), []
    while len(codes) > 1:
        yield answers
        guess = chance.choice(codes if careful else every)
        result = score(secret, guess)
        answers = [*answers, f"{guess}:{result.bulls},{result.cows}"]
        codes = [code for code in codes if score(code, guess) == result]


def ratio(arguments):
    costs = interleaved(
        {"base": BASELINE, "solve": [BULLSCOWS, "solve", *arguments]}, 3, exits=(0, 3)
    )
    return costs["solve"].seconds / costs["base"].seconds, costs["solve"].megabytes


def main():
    print("game        positions  median  worst    MB  the worst position")
    for name, rules in GAMES.items():
        options = ["--length", str(rules.length), "--symbols", rules.symbols]
        chance = random.Random(1)
        cases = {tuple(it) for play in range(PLAYS) for it in positions(rules, chance, play % 2)}
        rows = [(*ratio([*options, *case]), case) for case in cases]
        ratios, sizes, _ = zip(*rows, strict=True)
        print(
            f"{name:<12}{len(rows):>9}{statistics.median(ratios):>8.2f}{max(ratios):>7.2f}"
            f"{max(sizes):>6.0f}  {' '.join(max(rows)[2])}",
            flush=True,
        )
    for name, arguments in HARDEST.items():
        times, size = ratio(arguments)
        print(f"{name:<29}{times:>7.2f}{size:>6.0f}")


if __name__ == "__main__":
    main()
