"""Seeded randomness that is the same on every machine, Python version and release.

The `random` module promises that only for `random()` itself, so this is SplitMix64. Seeds in
scripts and in saved duels depend on every step here: change none.
"""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from bullscows.core.rules import Code, Rules, fault

T = TypeVar("T")

_SPAN = 1 << 64


class Dice:
    """A stream of fair draws. Each `stream` of one seed is independent of the others."""

    def __init__(self, seed: int, stream: int = 0) -> None:
        self._state = (seed + _mixed(stream)) % _SPAN

    def below(self, bound: int) -> int:
        # Draws from the last, partial lap around `bound` would favour small results.
        while True:
            self._state = (self._state + 0x9E3779B97F4A7C15) % _SPAN
            if (draw := _mixed(self._state)) < _SPAN - _SPAN % bound:
                return draw % bound

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        rest = list(items)
        return [rest.pop(self.below(size)) for size in range(len(rest), 0, -1)]

    def code(self, rules: Rules) -> Code:
        """Any code that the rules allow, each as likely as the next."""
        while True:
            if rules.repeats:
                code = "".join(self.choice(rules.symbols) for _ in range(rules.length))
            else:
                code = "".join(self.shuffled(rules.symbols)[: rules.length])
            if fault(rules, code) is None:
                return code


def _mixed(value: int) -> int:
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9 % _SPAN
    value = (value ^ value >> 27) * 0x94D049BB133111EB % _SPAN
    return value ^ value >> 31
