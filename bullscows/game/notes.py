"""What the players write down for themselves. Notes never affect the game."""

from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import NamedTuple

from bullscows.core.rules import checked
from bullscows.game.game import Game
from bullscows.game.marks import Marks, blank_marks


class Notes(NamedTuple):
    grids: Mapping[str, Marks] = MappingProxyType({})
    """The grids that have a mark, by player."""
    draft: str = ""
    """A guess that is typed, or half typed, but not yet played."""

    def marks(self, game: Game) -> Marks:
        """The grid of the game's viewer."""
        return self.grids.get(game.viewer.name) or blank_marks(game.rules)

    def with_marks(self, player: str, marks: Marks) -> "Notes":
        grids = {**self.grids, player: marks}
        return self._replace(grids={name: grid for name, grid in grids.items() if any(grid.rows)})

    def with_draft(self, game: Game, draft: str) -> "Notes":
        """Refuses a draft that no legal guess starts with."""
        if draft:
            checked(replace(game.guess_rules, length=min(len(draft), game.rules.length)), draft)
        return self._replace(draft=draft)
