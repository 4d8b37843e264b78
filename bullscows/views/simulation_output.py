"""The figures of a simulation, as JSON and as plain lines."""

from collections.abc import Mapping
from typing import Any


def tally_json(tally: Mapping[int, int]) -> dict[str, Any]:
    """The figures of a simulation, from how many secrets took each number of guesses."""
    secrets, total = sum(tally.values()), sum(guesses * tally[guesses] for guesses in tally)
    return {
        "secrets": secrets,
        "total": total,
        "average": total / secrets,
        "worst": max(tally),
        "guesses": {str(guesses): tally[guesses] for guesses in sorted(tally)},
    }


def tally_lines(tally: Mapping[int, int]) -> list[str]:
    """A name and a value on each line, with a tab between. The histogram's names are numbers."""
    figures = tally_json(tally)
    histogram = figures.pop("guesses")
    figures["average"] = f"{figures['average']:.4f}"
    return [f"{name}\t{value}" for name, value in (figures | histogram).items()]
