"""Everything that the game file holds, as one value."""

from collections.abc import Mapping
from datetime import UTC, datetime
from types import MappingProxyType
from typing import NamedTuple

from bullscows.core.errors import NoGameError
from bullscows.game.game import Game
from bullscows.game.margin import Margin
from bullscows.game.presets import Level, Mode
from bullscows.game.stats import Stats, best_of, counted
from bullscows.gamefile.history import History, PastGame


class Settings(NamedTuple):
    """The choices that are remembered for next time."""

    mode: Mode = "solo"
    levels: Mapping[Mode, Level] = MappingProxyType({"solo": "normal", "duel": "normal"})
    sound: bool = True

    def choosing(self, mode: Mode, level: Level) -> "Settings":
        return self._replace(mode=mode, levels={**self.levels, mode: level})


class State(NamedTuple):
    settings: Settings = Settings()
    game: Game | None = None
    margin: Margin = Margin()
    stats: Stats = MappingProxyType({})
    history: History = History()

    def current_game(self) -> Game:
        """The game, finished or not, or a refusal."""
        if self.game is None:
            raise NoGameError("There is no game yet.")
        return self.game

    @property
    def has_work(self) -> bool:
        """Whether starting another game would lose a guess, a mark or a hint."""
        if self.game is None or self.game.over:
            return False
        kept = self.game.retry.kept if self.game.retry else 0
        return len(self.game.moves) > kept or bool(self.margin.grids or self.margin.hints)

    def ended(self, game: Game) -> "State":
        """The state with its game at an end, counted in the statistics and kept in the history."""
        state = self._replace(game=game, stats=counted(self.stats, game))
        return state._replace(margin=self.margin.at_the_end()).archived(datetime.now(UTC))

    def archived(self, when: datetime) -> "State":
        """The state with its finished game added to the history."""
        game = self.current_game()
        past = PastGame(game, self.margin, best_of(self.stats, game))
        return self._replace(history=self.history.with_game(past, when))
