"""Everything that the text after a guess can mean."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from bullscows.core.rules import Score
from bullscows.notation.spellings import CONJUNCTIONS, NAMES, NOTHING, NUMERALS, ROLES, skeleton
from bullscows.notation.text import FILLER


class Habit(Enum):
    """A way of writing that one answer can show and another can depend on."""

    B_IS_BULL = auto()
    B_IS_COW = auto()
    SIGNS = auto()


class Meaning(NamedTuple):
    """One way to understand a written score."""

    score: Score
    shows: Habit | None = None
    needs: Habit | None = None
    bare: bool = False  # Two numbers with no names, which a header may put in the other order.
    strained: bool = False  # Allowed, but no rival to a natural reading.


class _Part(NamedTuple):
    name: str
    number: int | None


_HABIT_BY_ROLE_OF_B = {0: Habit.B_IS_BULL, 1: Habit.B_IS_COW, None: None}
_SPACES_FOR_FILLER = str.maketrans(FILLER, " " * len(FILLER))
_COUNT = "(0|[1-9][0-9]?)"
# Counts that a spreadsheet wrote as decimals: `,1.0,2.0`, or `;1,0;2,0` where the mark is a comma.
_DECIMALS = (
    rf"(?:[ ,;|\t]++{_COUNT}\.00?[ ,;|\t]++{_COUNT}\.00?"
    rf"| *+[;|\t] *+{_COUNT},00? *+[;|\t] *+{_COUNT},00?)[ ,;|\t]*+"
)
_MOST_TOKENS = 24  # Ten names with a word between each two, and some to spare.


def meanings(text: str) -> list[Meaning]:
    """What a normalised score can mean. It comes with the gap that parts it from its guess."""
    if cells := re.fullmatch(r" *+[,;|\t] *+([0-9-]) *+[,;|\t] *+([0-9-])[ ,;|\t]*+", text):
        return _two_numbers(" ".join(cells.groups()).replace("-", "0"))  # A dash in a cell is 0.
    if decimals := re.fullmatch(_DECIMALS, text):
        return _two_numbers(" ".join(filter(None, decimals.groups())))
    if re.fullmatch(r" *+[,;|\t][ ,;|\t]*+[0-9]\.0[ ,;|\t]*+", text):
        return []  # One cell of 2.0 is one count, not two bulls and no cows.
    spaced = text.translate(_SPACES_FOR_FILLER).rstrip()
    found = list(_signed(spaced)) if "+" in spaced or "-" in spaced else []
    # A dash that touches only the number after it is a minus, and no count is negative.
    if "+" in spaced or re.search(" -[0-9]", spaced):
        return found
    tokens = re.findall(r"[0-9]+|[^\W\d]+|[^ -]", skeleton(spaced))
    if not tokens:
        return [Meaning(Score(0, 0))] if "-" in spaced else []
    if spaced.endswith("-") or len(tokens) > _MOST_TOKENS:
        return found
    if tokens == ["0"] or (len(tokens) == 1 and tokens[0] in NOTHING):
        return [Meaning(Score(0, 0))]
    if all(token.isdigit() for token in tokens):
        return found + _two_numbers(" ".join(tokens))
    return _named(tokens, labelled=bool(re.search(r"[^\W\d] ?[=:] ?[0-9]", text)))


def _two_numbers(text: str) -> list[Meaning]:
    pair = re.fullmatch(f"{_COUNT} {_COUNT}|([0-9])([0-9])|(10)(0)|(0)(10)", text)
    if not pair:
        return []
    return [Meaning(Score(*map(int, filter(None, pair.groups()))), bare=True)]


def _signed(text: str) -> Iterator[Meaning]:
    signs = re.fullmatch(
        rf"( *+(?:-++ ++|-++(?=\+))?)([+-] ?){_COUNT}(?: *+([+-]) ?{_COUNT})?", text
    )
    if not signs:
        return
    gap, sign, count, other_sign, other_count = signs.groups()
    if sign[0] == other_sign:
        return
    counts = {sign[0]: count, other_sign: other_count}
    score = Score(int(counts.get("+", 0)), int(counts.get("-", 0)))
    # The dash of `0123-1` or `0123 - 1` may only part the guess from half a score.
    if sign == "- " or (sign == "-" and not gap and not other_sign):
        yield Meaning(score, needs=Habit.SIGNS)
    else:
        yield Meaning(score, shows=Habit.SIGNS)


def _named(tokens: list[str], *, labelled: bool) -> list[Meaning]:
    """The meanings of a score with names in it. `labelled` says that it holds a `bulls=1`."""
    if tokens[0] in CONJUNCTIONS or tokens[-1] in CONJUNCTIONS:
        return []
    # Before a whole name, `a` is the article and not the A of 1A2B.
    tokens = [
        "one" if token == "a" and len(after) > 1 and after in NAMES else token
        for token, after in zip(tokens, [*tokens[1:], ""], strict=True)
    ]
    terms = [term for token in tokens if token not in CONJUNCTIONS for term in _terms(token)]
    if labelled or isinstance(terms[-1], int):
        parts = _parts(terms[::-1])
        if any(part.number is None for part in parts):
            return []
    else:
        parts = _parts(terms)
    scores = [
        (score, _HABIT_BY_ROLE_OF_B[roles.get("b")])
        for roles in ROLES
        if (score := _total(parts, roles))
    ]
    strained = len({part.number is None for part in parts}) > 1
    if {part.name for part in parts} != {"b"}:
        return [Meaning(score, shows=habit, strained=strained) for score, habit in scores[:1]]
    return [
        Meaning(score, needs=habit if any(score) else None)
        for score, habit in dict.fromkeys(scores)
    ]


def _terms(token: str) -> list[int] | list[str]:
    """A token as a count, a name, or the run of one-letter names in `bcc`."""
    if token in NUMERALS:
        return [NUMERALS[token]]
    if re.fullmatch(_COUNT, token):
        return [int(token)]
    return [token] if token in NAMES or len(token) > _MOST_TOKENS else list(token)


def _parts(terms: list[int | str]) -> list[_Part]:
    """Each name with the count before it, if any; nothing if a count lacks its name."""
    parts = []
    number = None
    for term in terms:
        if isinstance(term, str):
            parts.append(_Part(term, number))
            number = None
        elif number is None:
            number = term
        else:
            return []
    return parts if number is None else []


def _total(parts: list[_Part], roles: dict[str, int]) -> Score | None:
    """The score that the parts make in one spelling, if they make one."""
    if not parts or any(part.name not in roles for part in parts):
        return None
    numbers: tuple[list[int | None], ...] = ([], [])
    for name, number in parts:
        if number is None and name.endswith("s") and name[:-1] in roles:
            return None  # A plural does not stand for one.
        numbers[roles[name]].append(number)
    if any(len(same) > 1 and set(same) != {None} for same in numbers):
        return None  # `cow cow` is a tally, but `1 cow 2 cows` is a slip.
    return Score(*(sum(1 if number is None else number for number in same) for same in numbers))
