"""How does a strategy, or a bot, do against every secret?"""

from collections import Counter
from collections.abc import Sequence
from heapq import nlargest
from typing import NamedTuple

from bullscows.core.progress import Progress, stage
from bullscows.core.rules import Code, Rules
from bullscows.game.presets import Strategy
from bullscows.simulation.bots import play_bot
from bullscows.simulation.strategies import least_total, play_all, secrets_of

_LONGEST_KEPT = 3
# A bot's games take nearly all of the time, and the search for the optimum the rest.
_BOT_STAGES = 20


class BuiltIn(NamedTuple):
    """The solver's hints, perhaps those that aim to win `within` so many guesses, or a level."""

    strategy: Strategy
    within: int | None


class Bot(NamedTuple):
    """Somebody's program, and the seconds that it may take over a guess."""

    command: Sequence[str]
    timeout: float
    against_optimum: bool
    """Whether to find the least total possible too."""


class Simulation(NamedTuple):
    rules: Rules
    player: BuiltIn | Bot
    games: list[tuple[Code, ...]]
    """The guesses of each game. The last of them is the secret."""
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


def simulate(
    rules: Rules, player: BuiltIn | Bot, sample: int | None, seed: int | None, progress: Progress
) -> Simulation:
    if isinstance(player, BuiltIn):
        strategy, within = player
        games = play_all(rules, strategy, seed, progress, within=within, sample=sample)
        return Simulation(rules, player, games)
    playing = stage(progress, 0, _BOT_STAGES, span=_BOT_STAGES - 1)
    searching = stage(progress, _BOT_STAGES - 1, _BOT_STAGES)
    secrets = secrets_of(rules, sample, seed)
    games = play_bot(player.command, rules, secrets, player.timeout, playing)
    optimum = least_total(rules, len(games), searching) if player.against_optimum else None
    return Simulation(rules, player, games, optimum)
