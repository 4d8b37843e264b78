"""The player's records, kept apart for each mode and difficulty."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

from bullscows.game.game import Game
from bullscows.game.presets import DIFFICULTIES, LEVELS, Category

CATEGORIES: tuple[Category, ...] = (
    *(("solo", difficulty) for difficulty in DIFFICULTIES),
    *(("duel", level) for level in LEVELS),
    *(("puzzle", level) for level in LEVELS),
)


class Record(NamedTuple):
    guesses: Mapping[int, int] = MappingProxyType({})
    """How many wins took each number of guesses, fewest guesses first."""
    losses: int = 0
    draws: int = 0
    streak: int = 0
    best_streak: int = 0

    @property
    def wins(self) -> int:
        return sum(self.guesses.values())

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.draws

    @property
    def win_rate(self) -> float:
        return self.wins / self.games if self.games else 0.0

    @property
    def best(self) -> int | None:
        return min(self.guesses, default=None)

    @property
    def average(self) -> float | None:
        """Guesses per win."""
        total = sum(guesses * wins for guesses, wins in self.guesses.items())
        return total / self.wins if self.wins else None

    def with_win(self, guesses: int) -> "Record":
        tally = {**self.guesses, guesses: self.guesses.get(guesses, 0) + 1}
        return self._replace(
            guesses=dict(sorted(tally.items())),
            streak=self.streak + 1,
            best_streak=max(self.best_streak, self.streak + 1),
        )


Stats: TypeAlias = Mapping[Category, Record]
"""Only the categories that were played, in the order of `CATEGORIES`."""


def best_of(stats: Stats, game: Game) -> int | None:
    return stats.get(game.category, Record()).best if game.category else None


def counted(stats: Stats, game: Game) -> Stats:
    """The records with one more finished game, if it is of a kind that counts."""
    if game.category is None:
        return stats
    record = stats.get(game.category, Record())
    if game.status == "won":
        record = record.with_win(game.attempts_used)
    elif game.status == "draw":
        record = record._replace(draws=record.draws + 1, streak=0)
    else:
        record = record._replace(losses=record.losses + 1, streak=0)
    records = {**stats, game.category: record}
    return {category: records[category] for category in CATEGORIES if category in records}
