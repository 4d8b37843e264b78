"""The duel's levels under other rules: `python tests/benchmarks/duels.py [GAMES]`.

Each level meets the same secrets, each with a seed of its own. The times are of the processor, and
leave out the start of the command.
"""

import statistics
import sys
import time

from bullscows import words
from bullscows.core.chance import Dice
from bullscows.core.palette import Palette
from bullscows.core.rules import ENGLISH, LETTERS, Answer, Rules, score
from bullscows.game.presets import LEVELS
from bullscows.solver.opponents import computer_guess
from bullscows.solver.space import space_size


def colours(length, number):
    palette = Palette.of(str(number))
    return Rules(length, palette.symbols, repeats=True, palette=palette)


# The rules by their options, and how many games to play under each.
CASES = {
    "--length 3": (Rules(3), 2000),
    "--colors 6": (colours(4, 6), 2000),
    "--words": (Rules(4, LETTERS, words=ENGLISH), 1000),
    "--words --length 6": (Rules(6, LETTERS, words=ENGLISH), 500),
    "--length 5": (Rules(5), 500),
    "--colors 8 --length 5": (colours(5, 8), 100),
    "--length 6": (Rules(6), 100),
    "--symbols a-z": (Rules(4, LETTERS), 200),
    "--length 6 --repeats": (Rules(6, repeats=True), 20),
    "--length 9 --symbols 1-9": (Rules(9, "123456789"), 10),
}


def reply_times(rules, level, seed):
    """The seconds that each guess of one game took."""
    secret, answers, times = words.draw(rules, Dice(seed)), [], []
    while not (answers and answers[-1].wins):
        start = time.process_time()
        guess = computer_guess(rules, level, answers, seed)
        times.append(time.process_time() - start)
        answers.append(Answer(guess, *score(secret, guess)))
    return times


def main():
    print("| rules | codes | games |", " | ".join(LEVELS), "| slowest reply |")
    for options, (rules, games) in CASES.items():
        seeds = range(int(sys.argv[1]) if sys.argv[1:] else games)
        played = [[reply_times(rules, level, seed) for seed in seeds] for level in LEVELS]
        means = [f"{statistics.fmean(map(len, level)):.2f}" for level in played]
        slowest = max(max(game) for level in played for game in level)
        row = [f"`{options}`", f"{space_size(rules):,}", f"{len(seeds):,}", *means]
        print("|", " | ".join(row), f"| {slowest:.1f} s |", flush=True)


if __name__ == "__main__":
    main()
