"""A piped solo guess against the bare import of typer: `python tests/benchmarks/guess.py`."""

import statistics
import sys
import tempfile
from pathlib import Path

from timing import BULLSCOWS, measure, python

RUNS = 200
TARGET = 1.2


def main():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.toml")
        suite = [BULLSCOWS, "--file", str(path)]
        measure([*suite, "new", "--secret", "4271"])
        measure([*suite, "guess", "0123", "4567"])
        saved, ratios = path.read_bytes(), []
        # The two differ by less than the fastest runs vary, so each move gets a baseline beside it.
        for _ in range(RUNS):
            path.write_bytes(saved)
            base, move = measure(python("import typer")), measure([*suite, "guess", "1507"])
            ratios.append(move.seconds / base.seconds)
    ratio = statistics.median(ratios)
    print(f"guess to import typer: {ratio:.2f} (at most {TARGET}; median of {RUNS} pairs of runs)")
    return ratio > TARGET


if __name__ == "__main__":
    sys.exit(main())
