"""Everything that outlives a command, as one value."""

from types import MappingProxyType
from typing import Literal, NamedTuple

from bullscows.core.errors import NoGameError
from bullscows.game.game import Game
from bullscows.game.presets import Level, Mode
from bullscows.game.stats import Stats


class Settings(NamedTuple):
    """The choices that are remembered for next time."""

    mode: Literal["solo", "duel"] = "solo"
    solo_difficulty: Level = "normal"
    duel_difficulty: Level = "normal"
    sound: bool = True

    def choosing(self, mode: Mode, level: Level) -> "Settings":
        if mode == "duel":
            return self._replace(mode="duel", duel_difficulty=level)
        return self._replace(mode="solo", solo_difficulty=level)


class State(NamedTuple):
    settings: Settings = Settings()
    game: Game | None = None
    stats: Stats = MappingProxyType({})

    def current_game(self) -> Game:
        """The game, finished or not, or a refusal."""
        if self.game is None:
            raise NoGameError("There is no game yet.")
        return self.game
