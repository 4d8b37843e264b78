"""A grid as a list of statements, to explain or to check."""

from typing import NamedTuple

from bullscows.game.marks import IN_CODE, Mark, Marks


class Fact(NamedTuple):
    """One cell of a grid. With no place, it is about the code as a whole."""

    symbol: str
    place: int | None
    state: Mark


class Checked(NamedTuple):
    """The marks that no code left agrees with, and those that only some do."""

    wrong: list[Fact]
    unproven: list[Fact]


def facts_of(marks: Marks) -> list[Fact]:
    rows = enumerate(marks.rows)
    return [Fact(symbol, at or None, row[symbol]) for at, row in rows for symbol in row]


def checked_against(certain: Marks, marks: Marks) -> Checked:
    checked = Checked([], [])
    for fact in facts_of(marks):
        if (known := certain.rows[fact.place or IN_CODE].get(fact.symbol)) != fact.state:
            (checked.wrong if known else checked.unproven).append(fact)
    return checked
