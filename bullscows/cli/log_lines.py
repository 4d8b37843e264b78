"""The forms in which an answer can be added to a log: a plain line, or a row of its table.

These are only proposals, the likeliest first. `log` takes the first that reads back rightly.
"""

import csv
import io
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import NamedTuple, TypeAlias

from bullscows.core.rules import Answer, Rules
from bullscows.core.text import tidy_code

Form: TypeAlias = Callable[[Rules, Answer, int], str]
"""Gives the line for an answer, and for its number in the list."""

_DELIMITERS = "\t|;, "
_FIELD_SETS = (("guess", "bulls", "cows"), ("guess", "result"), ("guess", "bulls", "total"))
# These bound the work on a file that is no table.
_LONGEST_ROW = 1000
_MOST_COLUMNS = 30
_MOST_PROPOSALS = 40


class _Model(NamedTuple):
    """The row or the header that new rows should look like."""

    delimiter: str
    cells: list[str]


@dataclass(frozen=True)
class _Row:
    """The form of a table's rows. A column with no field stays empty."""

    delimiter: str
    width: int
    fields: dict[int, str]

    def __call__(self, rules: Rules, answer: Answer, number: int) -> str:
        values = _values(rules, answer, number)
        cells = [values.get(self.fields.get(column, ""), "") for column in range(self.width)]
        if self.delimiter in "| ":
            return (" | " if self.delimiter == "|" else " ").join(cells).strip()
        row = io.StringIO()
        csv.writer(row, delimiter=self.delimiter, lineterminator="").writerow(cells)
        return row.getvalue()


def plain_line(rules: Rules, answer: Answer, _number: int = 0) -> str:
    """The counts are named, so that no option changes their meaning."""
    return "{guess} {result}".format_map(_values(rules, answer, 0))


def forms(lines: Sequence[str], rules: Rules, answers: Sequence[Answer]) -> Iterator[Form]:
    """The ways to continue a file that has these lines, and these answers in them."""
    if answers:
        expected = _values(rules, answers[-1], len(answers))
    else:  # There is at most a header, whose headings may be the names of the fields.
        expected = {field: field for fields in _FIELD_SETS for field in fields}
    model = _model(lines, expected["guess"] if answers else None)
    if model is None:
        yield plain_line
    elif model.delimiter == " ":  # Spaces seldom make columns.
        yield plain_line
        yield from _rows(model, expected)
    else:
        yield from _rows(model, expected)
        yield plain_line


def _values(rules: Rules, answer: Answer, number: int) -> dict[str, str]:
    guess, bulls, cows = answer
    return {
        "turn": str(number),
        "guess": rules.spell(guess),
        "bulls": str(bulls),
        "cows": str(cows),
        "total": str(bulls + cows),
        "result": f"{bulls}B{cows}C",
    }


def _model(lines: Sequence[str], guess: str | None) -> _Model | None:
    """The last line with the guess in a cell of its own; or with no guess, the last of words."""
    for line in reversed(lines):
        if line.lstrip().startswith("# ") or not any(map(str.isalnum, line)):
            continue
        for delimiter in _DELIMITERS:
            reader = csv.reader([line[:_LONGEST_ROW]], delimiter=delimiter, skipinitialspace=True)
            cells = list(map(tidy_code, next(reader)))
            if 1 < len(cells) <= _MOST_COLUMNS and (guess is None or tidy_code(guess) in cells):
                return _Model(delimiter, cells)
    return None


def _rows(model: _Model, expected: dict[str, str]) -> list[_Row]:
    """The ways to put fields in the columns that best account for the model's cells."""
    cells = model.cells
    columns = [column for column, cell in enumerate(cells) if cell]
    expected = {field: tidy_code(value) for field, value in expected.items()}
    counter = {columns[0]: "turn"} if cells[columns[0]] == expected.get("turn") else {}

    def misfits(row: _Row) -> int:
        return sum(cells[column] != expected[field] for column, field in row.fields.items())

    rows = [
        _Row(model.delimiter, len(cells), counter | dict(zip(places, fields, strict=True)))
        for fields in _FIELD_SETS
        for places in permutations(columns, len(fields))
    ]
    return sorted(rows, key=misfits)[:_MOST_PROPOSALS]
