"""`solve --steps` against importing its libraries: `python tests/benchmarks/reasoning.py`."""

import json
import random
import subprocess
from collections import Counter
from statistics import median

from timing import BULLSCOWS, interleaved, python

from bullscows.core.rules import DIGITS, score

POSITIONS = 40
BASELINE = python("import typer, numpy")


def random_answers(chance, length, count):
    secret, *guesses = ("".join(chance.sample(DIGITS, length)) for _ in range(count + 1))
    return ["{}:{},{}".format(guess, *score(secret, guess)) for guess in guesses if guess != secret]


def measured(answers):
    """The ratio of the times, and the result."""
    command = [BULLSCOWS, "solve", *answers, "--steps", "--json"]
    costs = interleaved({"base": BASELINE, "steps": command}, 3)
    result = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    return costs["steps"].seconds / costs["base"].seconds, result


def main():
    chance = random.Random(1)
    print("position                  median  worst  last resorts  levels")
    for name, length, counts in (
        ("4 digits, 1 to 6 answers", 4, [1 + index % 6 for index in range(POSITIONS)]),
        ("4 digits, 1,000 answers", 4, [1000]),
        ("10 digits, 5 to 20 answers", 10, [5, 10, 20]),
    ):
        rows = [measured(random_answers(chance, length, count)) for count in counts]
        ratios, results = zip(*rows, strict=True)
        resorts = sum(step["rule"] == "cases" for result in results for step in result["steps"])
        levels = dict(Counter(result["level"] for result in results))
        print(f"{name:<26}{median(ratios):>6.2f}{max(ratios):>7.2f}{resorts:>14}  {levels}")


if __name__ == "__main__":
    main()
