"""The player's own grid of symbols ruled in or out. The game never fills it in."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple, TypeAlias

from bullscows.core.errors import InputError, quoted
from bullscows.core.rules import Rules, spell_symbols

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
