"""A piped solo guess against the bare import of typer: `python tests/benchmarks/guess.py`."""

import sys
import tempfile
from pathlib import Path

from timing import BULLSCOWS, interleaved, measure, python

RUNS = 40
TARGET = 1.15


def main():
    with tempfile.TemporaryDirectory() as folder:
        suite = [BULLSCOWS, "--file", str(Path(folder, "game.toml"))]
        # With no limit on attempts, the one game lasts for every run.
        measure([*suite, "new", "--length", "4", "--secret", "4271"])
        commands = {"import typer": python("import typer"), "guess": [*suite, "guess", "0123"]}
        costs = interleaved(commands, RUNS)
    for name, cost in costs.items():
        print(f"{name:<14}{cost.seconds * 1000:6.1f} ms{cost.megabytes:6.1f} MB")
    ratio = costs["guess"].seconds / costs["import typer"].seconds
    print(f"{'ratio':<14}{ratio:6.2f} (at most {TARGET}; fastest of {RUNS} runs)")
    return ratio > TARGET


if __name__ == "__main__":
    sys.exit(main())
