"""Telling a header row from a title or an answer, and what each of its columns holds."""

import re
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from bullscows.notation.spellings import (
    CONJUNCTIONS,
    GUESS_HEADINGS,
    LOOSE_GUESS_HEADINGS,
    NAMES,
    PROSE_WORDS,
    ROLES,
    SCORE_HEADINGS,
    TURN_HEADINGS,
    VAGUE_HEADINGS,
    skeleton,
)

WIDE_SPACE, SPACE = "  ", " "
_DELIMITERS = ("\t", "|", ";", ",", WIDE_SPACE, SPACE)
_ANY_GUESS_HEADING = GUESS_HEADINGS | LOOSE_GUESS_HEADINGS
_ANY_SCORE_HEADING = NAMES | SCORE_HEADINGS
# More words than this in a heading, or unknown words among spaced headings, make it prose.
_SPARE_WORDS = 2
# What may stand between the words that give an order, as in `the first number is the cows`.
_LINKS = frozenset(
    re.findall(r"\w+", "then before followed by the is are of come go number count column")
)


class Column(Enum):
    TURN = auto()
    GUESS = auto()
    LOOSE_GUESS = auto()
    SCORE = auto()
    BULLS = auto()
    COWS = auto()
    BLANK = auto()
    OTHER = auto()


class Header(NamedTuple):
    """A header row. `hashed` says that it opens with #, as a comment or as a column of turns."""

    delimiter: str
    columns: tuple[Column, ...]
    cows_first: bool
    hashed: bool

    @property
    def spaced(self) -> bool:
        return self.delimiter in (WIDE_SPACE, SPACE)

    def places(self, *kinds: Column) -> list[int]:
        return [place for place, column in enumerate(self.columns) if column in kinds]


def cells(text: str, delimiter: str) -> list[str]:
    if delimiter == SPACE:
        return text.split()
    if delimiter == WIDE_SPACE:
        return re.split(r"\s{2,}", text.strip())
    if delimiter == "|":
        text = text.strip().removeprefix("|")
    import csv  # Only tables need it, and every hint would pay to load it.

    row = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])
    return [cell.strip() for cell in row]


def read_header(text: str) -> Header | None:
    """The header that a normalised line is, if it names the guesses and their scores."""
    text = _with_signs_named(text)
    words = _words(text)
    if _ANY_GUESS_HEADING.isdisjoint(words) or _ANY_SCORE_HEADING.isdisjoint(words):
        return None
    text = re.sub(r" \([^()0-9]*+\)", _unless_aside, text)
    for delimiter in _DELIMITERS:
        if delimiter in text and (header := _header(text, delimiter)):
            return header
    return None


def names_cows_first(text: str) -> bool:
    """Whether a line puts cows before bulls: `cows, bulls`, `cows first`, `bulls after cows`."""
    words = _words(_with_signs_named(text))
    if NAMES.isdisjoint(words):
        return False
    # `Cows and Bulls` is a name of the game, unless the line is about order.
    links = _LINKS | CONJUNCTIONS if {"format", "order"} & set(words) else _LINKS
    words = [word for word in words if word not in links]
    if _names_in_a_row(words, (1, 0)):
        return True
    # `First cow!` is a cheer, and a lone letter may be anything.
    name = next((w for w in words if w in NAMES and len(w) > 1 and w + "s" not in NAMES), "")
    pairs = set(pairwise(words))
    if any(roles.get(name) == 1 for roles in ROLES):
        return bool(pairs & {(name, "first"), ("first", name), (skeleton("сначала"), name)})
    return bool(pairs & {(name, "second"), ("second", name), (name, "last"), (name, "after")})


def names_bulls_first(text: str) -> bool:
    words = [word for word in _words(_with_signs_named(text)) if word not in CONJUNCTIONS]
    return _names_in_a_row(words, (0, 1))


def _names_in_a_row(words: list[str], order: tuple[int, int]) -> bool:
    return any(
        (roles.get(first), roles.get(second)) == order
        for first, second in pairwise(words)
        if first in NAMES
        for roles in ROLES
    )


def heads_unknown_counts(text: str, row: str) -> bool:
    """Whether a line that is no header looks like one for `row`, in names that give no order."""
    text = text.lstrip("# ")
    if re.search("[0-9]", text) or names_bulls_first(text):
        return False
    headings = [words for cell in re.split(r"[\t|;,/]| {2,}", text) if (words := _words(cell))]
    if len(headings) > 2:
        names_guess = any(
            len(words) <= _SPARE_WORDS and (_ANY_GUESS_HEADING - {"guesses"}) & set(words)
            for words in headings
        )
        # A title may have commas too, but then it has a space after each.
        if names_guess or any(
            text.count(mark) == row.count(mark) > 1 and (mark != "," or ", " not in text)
            for mark in "\t|;,"
        ):
            return True
    words = [word for some in headings for word in some if word not in TURN_HEADINGS]
    words = words[1:] if words[:1] in (["my"], ["your"]) else words
    if len(words) < 3 or words[0] not in _ANY_GUESS_HEADING:
        return False
    if VAGUE_HEADINGS.intersection(words):
        return "the" not in words
    return words[0] in GUESS_HEADINGS - {"guesses"} and PROSE_WORDS.isdisjoint(words)


def has_unknown_pair(text: str) -> bool:
    """Whether a header parts its score in names that give no order.

    It may do so in brackets, `score (near/exact)`, or in columns beside a `score` of points.
    """
    if len(set(_words(text)) & (VAGUE_HEADINGS | NAMES)) > 1:
        return True
    brackets = re.findall(r"\(([^()0-9]*+)\)", text)
    return any(re.search(r"\w ?[/,] ?\w", inside) for inside in brackets)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", skeleton(text))


def _with_signs_named(text: str) -> str:
    """A line in which a lone + beside a lone - has become the names that they stand for."""
    if "+" not in text:
        return text
    text = re.sub(r"(?<![\w+-])\+([ \t,;|/]+)-(?![\w+-])", r"bulls\1cows", text)
    return re.sub(r"(?<![\w+-])-([ \t,;|/]+)\+(?![\w+-])", r"cows\1bulls", text)


def _unless_aside(brackets: re.Match[str]) -> str:
    """`(cows, bulls)` gives an order, but `(right place)` is only an aside."""
    words = set(_words(brackets[0])) - CONJUNCTIONS
    return brackets[0] if len(words) > 1 and words <= NAMES else ""


def _header(text: str, delimiter: str) -> Header | None:
    headings = cells(text, delimiter)
    if delimiter in (WIDE_SPACE, SPACE):  # The dash of `guess - result` heads no column.
        headings = [heading for heading in headings if re.search(r"[\w#]", heading)]
    names = [_names(heading) for heading in headings]
    in_order = [name for some in names for name in some]
    roles = _roles(in_order)
    columns = tuple(map(_column, headings, ([roles[n] for n in some if roles] for some in names)))
    kinds = set(columns)
    if not kinds & {Column.GUESS, Column.LOOSE_GUESS}:
        return None
    if not (Column.SCORE in kinds or {Column.BULLS, Column.COWS} <= kinds):
        return None
    if delimiter == SPACE and _is_prose(text, columns):
        return None
    cows_first = bool(roles) and roles[in_order[0]] == 1
    return Header(delimiter, columns, cows_first, hashed=text.lstrip(' "|').startswith("#"))


def _is_prose(text: str, columns: tuple[Column, ...]) -> bool:
    return (
        columns.count(Column.OTHER) > _SPARE_WORDS
        or not CONJUNCTIONS.isdisjoint(_words(text))
        or any(character.isdigit() for character in text)
    )


def _names(heading: str) -> list[str]:
    """The names for bulls and cows that a heading is about."""
    words = [word for word in _words(heading) if word not in CONJUNCTIONS]
    names = [word for word in words if word in NAMES]
    if len(words) - len(names) > _SPARE_WORDS or re.search("[0-9]", heading):
        return []
    # A lone letter among other words is no name: `player a`.
    if len(names) == 1 and len(names[0]) == 1 and names[0].isascii() and len(words) > 1:
        return []
    return names


def _roles(names: list[str]) -> dict[str, int]:
    """The spelling in which the names make both bulls and cows; empty if there is none."""
    return next((roles for roles in ROLES if {roles.get(name) for name in names} == {0, 1}), {})


def _column(heading: str, roles: list[int]) -> Column:
    if not heading:
        return Column.BLANK
    words = set(_words(heading))
    if roles:
        if words & GUESS_HEADINGS:
            return Column.OTHER  # Several headings, which another delimiter will part.
        return Column.SCORE if len(set(roles)) > 1 else (Column.BULLS, Column.COWS)[roles[0]]
    if len(words) > _SPARE_WORDS:
        return Column.OTHER
    if words & SCORE_HEADINGS:
        return Column.SCORE
    if words & TURN_HEADINGS or (not words and "#" in heading):
        return Column.TURN
    if words & GUESS_HEADINGS:
        return Column.GUESS
    return Column.LOOSE_GUESS if words & LOOSE_GUESS_HEADINGS else Column.OTHER
