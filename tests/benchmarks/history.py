"""A move and `history` with 10,000 past games: `python tests/benchmarks/history.py`."""

import sys
import tempfile
from pathlib import Path

from timing import BULLSCOWS, interleaved, measure, python

RUNS = 20
GAMES = 10_000
TARGET = 1.5


def fill(path):
    """Copy the line of one duel of six rounds, with marks, until the history is full."""
    suite = [BULLSCOWS, "--file", path]
    measure([*suite, "duel", "9012", "--seed", "7"])
    measure([*suite, "mark", "589", "--out"])
    measure([*suite, "guess", "0123", "4567", "1507", "6742", "7642", "7624"])
    head, _, line = path.read_text().removesuffix("'''\n").partition("'''\n1 ")
    lines = "".join(f"{number} {line}" for number in range(1, GAMES + 1))
    path.write_text(f"{head}'''\n{lines}'''\n".replace("latest = 1", f"latest = {GAMES}"))


def main():
    with tempfile.TemporaryDirectory() as folder:
        empty, full = Path(folder, "empty.toml"), Path(folder, "full.toml")
        fill(full)
        commands = {"import typer": python("import typer")}
        for name, path in ("guess, no history", empty), ("guess, full history", full):
            measure([BULLSCOWS, "--file", path, "new", "--length", "4", "--secret", "4271"])
            commands[name] = [BULLSCOWS, "--file", path, "guess", "0123"]
        for arguments in "history", "history --all", "history 5000":
            commands[arguments] = [BULLSCOWS, "--file", full, *arguments.split()]
        costs = interleaved(commands, RUNS)
        print(f"{GAMES:,} games in {full.stat().st_size / 1e6:.1f} MB")
    for name, cost in costs.items():
        ratio = cost.seconds / costs["import typer"].seconds
        print(f"{name:<22}{cost.seconds * 1000:6.0f} ms{ratio:6.2f}{cost.megabytes:6.0f} MB")
    ratio = costs["guess, full history"].seconds / costs["guess, no history"].seconds
    print(f"full to none: {ratio:.2f} (at most {TARGET}; fastest of {RUNS} runs)")
    return ratio > TARGET


if __name__ == "__main__":
    sys.exit(main())
