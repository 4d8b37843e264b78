"""`puzzle` against importing its libraries: `python tests/benchmarks/puzzles.py`."""

from statistics import median

from timing import BULLSCOWS, interleaved, python

BASELINE = python("import typer, numpy")
SEEDS = range(12)


def ratio(*options):
    command = [BULLSCOWS, "puzzle", *map(str, options)]
    costs = interleaved({"base": BASELINE, "puzzle": command}, 2)
    return costs["puzzle"].seconds / costs["base"].seconds


def main():
    print("puzzles           median  worst")
    runs = {
        f"{level}, {length} digits": ["-d", level, "--length", length]
        for level in ("easy", "normal", "hard", "crazy")
        for length in (3, 4)
    }
    for name, options in (runs | {"thirty on normal": ["--count", 30]}).items():
        ratios = [ratio(*options, "--seed", seed) for seed in SEEDS]
        print(f"{name:<18}{median(ratios):>6.2f}{max(ratios):>7.2f}", flush=True)


if __name__ == "__main__":
    main()
