"""Word hints: `python tests/benchmarks/words.py`.

First their average guesses against a word that the computer drew, and then their time against
importing the libraries.
"""

import random
import statistics
import tempfile
from dataclasses import replace
from pathlib import Path

from solve import PLAYS, ratio

from bullscows import words
from bullscows.core.rules import ENGLISH, ENGLISH_LENGTHS, LETTERS, Rules, score
from bullscows.simulation.strategies import Plan, play_all

OWN_WORDS = 20_000


def made_up(length, chance):
    """Made-up words, in which each letter is as common in each place as it is in English."""
    real = words.codes(Rules(length, LETTERS, repeats=True, words=ENGLISH))
    made = set()
    while len(made) < OWN_WORDS:
        made.add("".join(chance.choice(real)[place] for place in range(length)))
    return sorted(made)


def positions(every, chance, careful):
    """Every position of one game at random. A careful player guesses only words that still fit."""
    codes, secret, answers = every, chance.choice(every), ()
    while len(codes) > 1:
        yield answers
        guess = chance.choice(codes if careful else every)
        result = score(secret, guess)
        answers = (*answers, f"{guess}:{result.bulls},{result.cows}")
        codes = [code for code in codes if score(code, guess) == result]


def report(name, every, options):
    chance, options = random.Random(1), [*options, "--length", str(len(every[0]))]
    cases = {it for play in range(PLAYS) for it in positions(every, chance, play % 2)}
    rows = [(*ratio([*options, *case]), case) for case in cases]
    ratios, sizes, _ = zip(*rows, strict=True)
    print(
        f"{name:<20}{len(rows):>9}{statistics.median(ratios):>8.2f}{max(ratios):>7.2f}"
        f"{max(sizes):>6.0f}  {' '.join(max(rows)[2])}",
        flush=True,
    )


def lengths(rules, secrets):
    return [len(game) for game in play_all(Plan(rules, "best")) if game[-1] in secrets]


def report_drawn(rules, folder):
    """The hints, beside those for the whole list and those for a list of only the secrets."""
    secrets, path = set(words.everyday(rules)), Path(folder, "everyday.txt")
    path.write_text("\n".join(secrets))
    ours = lengths(replace(rules, everyday=True), secrets)
    whole = lengths(rules, secrets)
    alone = lengths(replace(rules, words=words.open_list(path)), secrets)
    name = f"{rules.length} letters{', repeats' * rules.repeats}"
    averages = "".join(f"{statistics.mean(it):>12.4f}" for it in (ours, whole, alone))
    print(f"{name:<20}{len(ours):>7}{sum(ours):>7}{max(ours):>7}{averages}", flush=True)


def main():
    print("drawn word          secrets  total  worst     average  whole list    own list")
    with tempfile.TemporaryDirectory() as folder:
        for repeats in (False, True):
            for length in ENGLISH_LENGTHS:
                report_drawn(Rules(length, LETTERS, repeats, words=ENGLISH), folder)
    print("list                positions  median  worst    MB  the worst position")
    for length in ENGLISH_LENGTHS:
        report(
            f"built in, {length}", words.codes(Rules(length, LETTERS, words=ENGLISH)), ["--words"]
        )
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "words.txt")
        for length in (4, 5, 6):
            every = made_up(length, random.Random(1))
            path.write_text("\n".join(every))
            report(f"{OWN_WORDS:,} made up, {length}", every, ["--word-list", path, "--repeats"])


if __name__ == "__main__":
    main()
