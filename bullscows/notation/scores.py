"""Everything that the text after a guess can mean."""

import re
from collections.abc import Iterator
from itertools import pairwise

from bullscows.core.rules import Code, Score
from bullscows.notation.model import Habit, Order, Reading
from bullscows.notation.sentences import clue_score
from bullscows.notation.text import FILLER
from bullscows.notation.vocabulary import (
    AND,
    LONG_NAMES,
    NAMES,
    NOTHING,
    NUMERALS,
    PEGS,
    ROLES,
    words_in,
)

_SPACES_FOR_FILLER = str.maketrans(FILLER, " " * len(FILLER))
_HABIT_BY_ROLE_OF_B = {"bulls": Habit.B_IS_BULL, "cows": Habit.B_IS_COW, None: Habit.NONE}
_COUNT = "(0|[1-9][0-9]?)"
_CELL = r" *+[,;|\t] *+"
# Two cells of a spreadsheet, which writes a dash for 0, or counts as `1.0,2.0` or `1,0;2,0`.
_TWO_CELLS = (
    rf"(?:{_CELL}([0-9-]){_CELL}([0-9-])|[ ,;|\t]++{_COUNT}\.00?[ ,;|\t]++{_COUNT}\.00?"
    rf"| *+[;|\t] *+{_COUNT},00? *+[;|\t] *+{_COUNT},00?)[ ,;|\t]*+"
)
_LONGEST = 250  # Characters, once the gaps are closed up: more than any clue.


def scored(guess: Code, text: str, order: Order | None) -> list[Reading]:
    """The readings of a normalised score. It comes with the gap that parts it from its guess."""
    if cells := re.fullmatch(_TWO_CELLS, text):
        text = " ".join(filter(None, cells.groups())).replace("-", "0")
    elif re.fullmatch(rf"{_CELL}[ ,;|\t]*+[0-9]\.0[ ,;|\t]*+", text):
        return []  # One cell of 2.0 is one count, not two bulls and no cows.
    spaced = re.sub("  +", " ", text.translate(_SPACES_FOR_FILLER).rstrip())
    if len(spaced) > _LONGEST:
        return []
    spaced = re.sub("^([ -]*+[●○bw][ ●○bw]*+)[ _-]++$", r"\1", spaced)  # Holes with no peg: `BW--`
    if re.fullmatch("[ +-]+", spaced):
        return list(_sign_pegs(guess, spaced))
    signed = _signed_counts(guess, spaced)
    # A dash that touches only the number after it is a minus, and no count is negative.
    if re.search(r"[+?*%<>]| -[0-9]|-$", spaced) or not (words := words_in(spaced)):
        return signed
    if clue := clue_score(text, len(guess)):
        return [Reading(guess, clue)]
    if re.search(r"[^\w ●○-]|_", spaced):
        return []
    if " ".join(words) in ("0", "no pegs", "no bulls or cows", "neither bulls nor cows", *NOTHING):
        return [Reading(guess, Score(0, 0))]
    if pair := re.fullmatch(f"{_COUNT} {_COUNT}|([0-9])([0-9])|(10)(0)|(0)(10)", " ".join(words)):
        score = in_order(order or "bulls-cows", *map(int, filter(None, pair.groups())))
        return [*signed, Reading(guess, score, Habit.NONE if order else Habit.BARE_NUMBERS)]
    return signed or _named(guess, words, bool(re.search(r"[^\W\d] ?[=:] ?[0-9]", text)))


def in_order(order: Order, *numbers: int) -> Score:
    """What two bare numbers are. The cows are negative if the total is less than the bulls."""
    counts = dict(zip(order.split("-"), numbers, strict=True))
    return Score(counts["bulls"], counts.get("cows", counts.get("total", 0) - counts["bulls"]))


def _sign_pegs(guess: Code, text: str) -> Iterator[Reading]:
    """`++-`. Dashes alone mean nothing, unless other scores of the list are pegs like these."""
    bulls, shows = text.count("+"), Habit.DASH_IS_COW | Habit.PEGS if "+" in text else Habit.NONE
    if not bulls:
        yield Reading(guess, Score(0, 0), needs=Habit.DASH_IS_BLANK)
    # The first dash of `0123 - ++` only parts the guess from its pegs. That of `0123 - +` may.
    if parted := re.fullmatch(r"(?: ?-+ |-(?=\+))(.+)", text):
        blank = Habit.DASH_IS_BLANK if bulls else Habit.NONE
        yield Reading(guess, Score(bulls, parted[1].count("-")), shows | blank, Habit.DASH_IS_COW)
    if not re.fullmatch(" ?-+ [+-]{2,}", text):
        yield Reading(guess, Score(bulls, text.count("-")), shows, Habit.DASH_IS_COW)


def _signed_counts(guess: Code, text: str) -> list[Reading]:
    """`+1 -2`"""
    signs = re.fullmatch(rf"( ?(?:-++ |-++(?=\+))?)([+-] ?){_COUNT}(?: ?([+-]) ?{_COUNT})?", text)
    if not signs or signs[2][0] == signs[4]:
        return []
    gap, sign, count, other_sign, other_count = signs.groups()
    counts = {sign[0]: count, other_sign: other_count}
    score = Score(int(counts.get("+", 0)), int(counts.get("-", 0)))
    # The dash of `0123-1` or `0123 - 1` may only part the guess from half a score.
    if sign == "- " or (sign == "-" and not gap and not other_sign):
        return [Reading(guess, score, needs=Habit.SIGNED_COUNTS)]
    return [Reading(guess, score, shows=Habit.SIGNED_COUNTS)]


def _named(guess: Code, words: list[str], names_first: bool) -> list[Reading]:
    """`1B2C`, `a bull and 2 cows`, `bulls=1`, `bcc`, `●○○`"""
    terms: list[str] = []
    for word, after in pairwise([*words, ""]):
        if word == "a" and after in LONG_NAMES:
            terms.append("1")  # The article, and not the A of 1A2B.
        elif word in NUMERALS or word in NAMES or re.fullmatch(_COUNT, word):
            terms.append(NUMERALS.get(word, word))
        elif not (terms and ((word in AND and after) or word in ("peg", "pegs"))):
            terms += "?" if word.isdigit() else word
    if len(terms) == 4 and LONG_NAMES.issuperset(terms[:2]) and "".join(terms[2:]).isdigit():
        terms[1:3] = terms[2], terms[1]  # (bulls, cows): 1 2
    backwards = names_first or terms[-1].isdigit()
    parts = re.findall(r"(?:([0-9]+) )?(\S+)", " ".join(terms[::-1] if backwards else terms))
    if backwards and not all(count for count, _ in parts):
        return []
    names = {name for _, name in parts}
    scores = dict.fromkeys(
        (score, _HABIT_BY_ROLE_OF_B[roles.get("b")])
        for roles in ROLES
        if names <= roles.keys() and (score := _sum(parts, roles))
    )
    if names == {"b"}:
        return [Reading(guess, score, needs=b if any(score) else Habit.NONE) for score, b in scores]
    pegs = Habit.PEGS if names & PEGS else Habit.NONE
    half_counted = len({bool(count) for count, _ in parts}) > 1
    return [Reading(guess, score, b | pegs, unlikely=half_counted) for score, b in scores][:1]


def _sum(parts: list[tuple[str, str]], roles: dict[str, str]) -> Score | None:
    """The score that counts and names make in one spelling, if they make one."""
    if any(not count and name.endswith("s") and name[:-1] in roles for count, name in parts):
        return None  # A plural does not stand for one.
    counts = [[count for count, name in parts if roles[name] == role] for role in Score._fields]
    if any(len(same) > 1 and any(same) for same in counts):
        return None  # `cow cow` is a tally, but `1 cow 2 cows` is a mistake.
    return Score(*(sum(int(count or 1) for count in same) for same in counts))
