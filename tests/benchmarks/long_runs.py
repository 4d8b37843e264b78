"""The longest waits, from reviews to bots: `python tests/benchmarks/long_runs.py`."""

import os
import pty
import random
import re
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from timing import BULLSCOWS, ENVIRONMENT, interleaved, measure, python

from bullscows.core.rules import DIGITS, score

BASELINE = python("import typer, numpy")
MANUAL = Path(__file__).parents[2] / "docs" / "scripting.md"
# Guesses that tell little leave the largest positions to prove.
REVIEWS = {
    "review, three shuffles": "0123:0,1 0132:0,1 0213:0,1",
    "review, ten weak guesses": "2819 9218 2198 1298 8912 6304 3817 6714 0614 1704 --secret 6841",
    "review, repeated digits": "9898:1,0 4844:1,0 4848:1,0 8848:0,1 --no-repeats",
    "no 0 first, four shuffles": "1234 1243 1324 2134 --secret 9051 --no-leading-zero",
    "no 0 first, 14 weak guesses": (
        "9543 4928 6728 4593 9428 9453 6749 8429 9354 6974 2948 9345 2984 2678 --secret 1236"
        " --no-leading-zero"
    ),
    "no 0 first, but guessed": "0851 5108 0815 0581 1058 5018 8510 --secret 1795 --no-leading-zero",
}


def twenty_games(path):
    """Save games of a careless player: four guesses at random, and then the code."""
    chance = random.Random(1)
    for _ in range(20):
        guesses = ["".join(chance.sample(DIGITS, 4)) for _ in range(5)]
        measure([BULLSCOWS, "--file", path, "new", "--secret", guesses[-1]])
        measure([BULLSCOWS, "--file", path, "guess", *guesses])
    return [BULLSCOWS, "--file", path, "history", "--grade"]


def three_wrong(count):
    """Answers at ten digits, three of them off by a bull."""
    chance = random.Random(1)
    secret, *guesses = ("".join(chance.sample(DIGITS, 10)) for _ in range(count + 1))
    wrong = chance.sample(guesses, 3)
    bulls = {guess: score(secret, guess).bulls + (guess in wrong) for guess in guesses}
    return [f"{guess}:{bulls[guess]},{10 - bulls[guess]}" for guess in guesses]


def simulate(options):
    return [BULLSCOWS, "simulate", *shlex.split(options)]


def cpu_and_peak(command):
    """The CPU seconds of a run with its workers, and the megabytes of the largest process."""
    before = os.times().children_user
    megabytes = measure(command).megabytes
    return os.times().children_user - before, megabytes


def watch_bar(command, steps=5):
    """The seconds until a terminal has shown so many rising percentages, and the last bar."""
    screen, device = pty.openpty()
    start, shown = time.perf_counter(), ""
    with subprocess.Popen(command, stdout=device, stderr=device, env=ENVIRONMENT) as process:
        os.close(device)
        while len(set(re.findall(r"[\d.]+%", shown))) <= steps:
            shown += re.sub(r"\x1b\[[0-9;?]*\w", "", os.read(screen, 65536).decode(errors="ignore"))
        process.terminate()
    return time.perf_counter() - start, re.findall(r"[\d.]+%[^\r]*", shown)[-1]


def main():
    with tempfile.TemporaryDirectory() as folder:
        bot = Path(folder, "bot.py")
        bot.write_text(re.search(r"(?s)# bot\.py.*?(?=```)", MANUAL.read_text())[0])
        commands = {
            "base": BASELINE,
            **{name: [BULLSCOWS, "review", *game.split()] for name, game in REVIEWS.items()},
            "history --grade, 20 games": twenty_games(Path(folder, "game.toml")),
            "10 digits, 3 wrong of 100": [BULLSCOWS, "solve", *three_wrong(100)],
            "10 digits, 3 wrong of 1,000": [BULLSCOWS, "solve", *three_wrong(1000)],
            "the manual's bot": simulate(f"--bot '{sys.executable} {bot}'"),
        }
        costs = interleaved(commands, 3, exits=(0, 3))
    base = costs.pop("base").seconds
    print(f"{'work':<30}{'ratio':>7}{'MB':>6}")
    for name, cost in costs.items():
        print(f"{name:<30}{cost.seconds / base:>7.1f}{cost.megabytes:>6.0f}")
    levels = [simulate(f"--strategy {level} --length 6") for level in ("easy", "normal")]
    easy, normal = zip(*(map(cpu_and_peak, levels) for _ in range(2)), strict=True)
    ratio = min(easy)[0] / min(normal)[0]
    print(f"{'easy over normal, CPU time':<30}{ratio:>7.1f}{min(easy)[1]:>6.0f}")
    seconds, bar = watch_bar(simulate("--strategy crazy --length 7 --symbols 1-9"))
    print(f"crazy, 7 of 1-9: the bar has moved five times after {seconds / base:.0f}, to {bar}")


if __name__ == "__main__":
    main()
