"""How does a strategy, or a bot, do against every secret?"""

from collections import Counter
from collections.abc import Sequence
from heapq import nlargest
from typing import NamedTuple

from bullscows.core.progress import Progress
from bullscows.core.rules import Code, Rules
from bullscows.simulation.bots import play_bot
from bullscows.simulation.strategies import Plan, least_total, play_all, secrets_of

_LONGEST_KEPT = 3


class Simulation(NamedTuple):
    rules: Rules
    games: list[tuple[Code, ...]]
    """The guesses of each game. The last of them is the secret."""
    by_bot: bool = False
    optimum: int | None = None

    @property
    def total(self) -> int:
        return sum(map(len, self.games))

    @property
    def average(self) -> float:
        return self.total / len(self.games)

    @property
    def worst(self) -> int:
        return max(map(len, self.games))

    @property
    def tally(self) -> dict[int, int]:
        """How many secrets took each number of guesses, fewest guesses first."""
        return dict(sorted(Counter(map(len, self.games)).items()))

    @property
    def longest(self) -> list[tuple[Code, ...]]:
        return nlargest(_LONGEST_KEPT, self.games, key=len)


def simulate_strategy(plan: Plan, progress: Progress) -> Simulation:
    return Simulation(plan.rules, play_all(plan, progress))


def simulate_bot(
    rules: Rules,
    command: Sequence[str],
    timeout: float,
    sample: int | None,
    seed: int | None,
    progress: Progress,
) -> Simulation:
    games = play_bot(command, rules, secrets_of(rules, sample, seed), timeout, progress)
    return Simulation(rules, games, by_bot=True, optimum=least_total(rules, len(games)))
