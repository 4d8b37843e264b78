"""`puzzle` against importing its libraries, and its keys: `python tests/benchmarks/puzzles.py`."""

import json
import subprocess
from statistics import median

from timing import BULLSCOWS, interleaved, python

BASELINE = python("import typer, numpy")
SEEDS = range(12)
LEVELS = ("easy", "normal", "hard", "crazy")
KINDS = {
    "three digits": ["--length", 3],
    "four digits": ["--length", 4],
    "2026": ["--secret", "2026"],
    "7007": ["--secret", "7007"],
    "Mastermind": ["--colors", 6, "--length", 4],
}


def command(*options):
    return [BULLSCOWS, "puzzle", *map(str, options)]


def speed(*options):
    """The median and the worst ratio over the seeds."""
    runs = {seed: command(*options, "--seed", seed) for seed in SEEDS}
    costs = interleaved({"base": BASELINE, **runs}, 2)
    ratios = [costs[seed].seconds / costs["base"].seconds for seed in SEEDS]
    return f"{median(ratios):.1f} / {max(ratios):.1f}"


def key_length(*options):
    """The median steps and words in the keys of one run."""
    forty = command(*options, "--count", 40, "--seed", 0, "--key", "--json")
    keys = [json.loads(line)["steps"] for line in subprocess.check_output(forty).splitlines()]
    words = [sum(len(step["text"].split()) for step in key) for key in keys]
    return f"{median(map(len, keys)):g} / {median(words):.0f}"


def print_table(heading, measure):
    print(f"{heading:<16}", *(f"{level:>12}" for level in LEVELS))
    for kind, options in KINDS.items():
        cells = [measure(*options, "-d", level) for level in LEVELS]
        print(f"{kind:<16}", *(f"{cell:>12}" for cell in cells), flush=True)


def main():
    print_table("steps / words", key_length)
    print_table("median / worst", speed)
    print("thirty on normal", speed("--count", 30))


if __name__ == "__main__":
    main()
