"""What stands beside a game: the players' grids of marks, a half-typed guess, and the hints given.

None of this affects the game, and only a player writes in a grid.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import Literal, NamedTuple, TypeAlias

from bullscows.core.errors import InputError, quoted
from bullscows.core.rules import Rules, checked, spell_symbols
from bullscows.game.game import Game

Mark: TypeAlias = Literal["out", "in"]
Stroke: TypeAlias = Literal[Mark, "blank", "step"]
Row: TypeAlias = Mapping[str, Mark]

IN_CODE = 0
"""The row for "somewhere in the code". The rows for the places follow it, counted from 1."""

_STEP: dict[Mark | None, Mark | None] = {None: "out", "out": "in", "in": None}


class Marks(NamedTuple):
    rows: tuple[Row, ...]

    @property
    def symbols(self) -> Row:
        return self.rows[IN_CODE]

    @property
    def places(self) -> tuple[Row, ...]:
        return self.rows[1:]

    def at(self, symbol: str, place: int | None) -> Mark | None:
        return self.rows[place or IN_CODE].get(symbol)


def blank_marks(rules: Rules) -> Marks:
    return Marks(({},) * (rules.length + 1))


def marked(
    rules: Rules, marks: Marks, symbols: Iterable[str], place: int | None, stroke: Stroke
) -> Marks:
    """The grid after a stroke on some symbols, at one place or else in the code as a whole."""
    if place is not None and not 1 <= place <= rules.length:
        raise InputError(f"There is no place {place}.", remedy=f"give one from 1 to {rules.length}")
    index = place or IN_CODE
    cells: dict[str, Mark | None] = dict(marks.rows[index])
    for symbol in symbols:
        if symbol not in set(rules.symbols):
            raise InputError(
                f"{quoted(symbol)} is not in this game.",
                remedy=f"mark only {spell_symbols(rules.symbols)}",
            )
        if stroke == "step":
            cells[symbol] = _STEP[cells.get(symbol)]
        else:
            cells[symbol] = None if stroke == "blank" else stroke
    row = {symbol: mark for symbol in rules.symbols if (mark := cells.get(symbol))}
    return Marks((*marks.rows[:index], row, *marks.rows[index + 1 :]))


class Fact(NamedTuple):
    """One cell of a grid. With no place, it is about the code as a whole."""

    symbol: str
    place: int | None
    state: Mark


class Count(NamedTuple):
    """How many places of the code some symbols fill."""

    symbols: str
    least: int
    most: int

    @property
    def is_exact(self) -> bool:
        return self.least == self.most


Finding: TypeAlias = Fact | Count
"""What a hint can tell."""


def facts_of(marks: Marks) -> list[Fact]:
    rows = enumerate(marks.rows)
    return [Fact(symbol, at or None, row[symbol]) for at, row in rows for symbol in row]


class Margin(NamedTuple):
    grids: Mapping[str, Marks] = MappingProxyType({})
    """The grids that have a mark, by player."""
    draft: str = ""
    """A guess that is typed, or half typed, but not yet played."""
    hints: int = 0
    told: Mapping[str, Marks] = MappingProxyType({})
    """The facts that the hints have told each player."""
    counts: tuple[tuple[str, Count], ...] = ()
    """The counts that they have told, each beside the name of its player."""
    pointed: Finding | None = None
    """The first finding of the step that the last hint pointed at, if it did."""

    def marks(self, game: Game) -> Marks:
        """The grid of the game's viewer."""
        return self.grids.get(game.viewer.name) or blank_marks(game.rules)

    def told_to(self, game: Game) -> list[Finding]:
        name = game.viewer.name
        facts = facts_of(self.told[name]) if name in self.told else []
        return [*facts, *(count for player, count in self.counts if player == name)]

    def with_hint(self, game: Game, told: Sequence[Finding], pointed: Finding | None) -> "Margin":
        name, grids, counts = game.viewer.name, dict(self.told), self.counts
        for finding in told:
            if isinstance(finding, Count):
                counts += ((name, finding),)
            else:
                grid = grids.get(name) or blank_marks(game.rules)
                grids[name] = marked(game.rules, grid, *finding)
        return self._replace(hints=self.hints + 1, told=grids, counts=counts, pointed=pointed)

    def at_the_end(self) -> "Margin":
        """What is worth keeping of a finished game."""
        return Margin(self.grids, hints=self.hints)

    def with_marks(self, player: str, marks: Marks) -> "Margin":
        grids = {**self.grids, player: marks}
        return self._replace(grids={name: grid for name, grid in grids.items() if any(grid.rows)})

    def with_draft(self, game: Game, draft: str) -> "Margin":
        """Refuses a draft that no legal guess starts with."""
        if draft:
            checked(replace(game.guess_rules, length=min(len(draft), game.rules.length)), draft)
        return self._replace(draft=draft)
