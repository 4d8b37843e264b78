"""The word for how good a guess was."""

from typing import Literal, TypeAlias

Rating: TypeAlias = Literal["best", "good", "inaccuracy", "mistake", "blunder"]

COST_LIMITS: dict[Rating, float] = {"good": 0.1, "inaccuracy": 0.25, "mistake": 0.5}
"""The cost that each verdict stays under. A best guess costs nothing, and a blunder more."""

WEAK: tuple[Rating, ...] = ("inaccuracy", "mistake", "blunder")


def verdict(cost: float, *, last: bool = False, possible: bool = False) -> Rating:
    """By the cost; but on the `last` attempt, all that matters is whether the guess can win."""
    if last:
        return "best" if possible else "blunder"
    if cost <= 0:
        return "best"
    return next((name for name, limit in COST_LIMITS.items() if cost < limit), "blunder")
