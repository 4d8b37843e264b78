"""The ways to write a score.

Each way is a function from a `_ScoreText` to all that it can mean in that way: mostly one meaning,
or none. To add a way, write such a function and list it in `meanings`. New names for bulls and cows
need only a row of `vocabulary.SPELLINGS`.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from bullscows.core.rules import Score
from bullscows.core.style import Habit, Order, in_order
from bullscows.notation.grammar.clues import clue_score
from bullscows.notation.grammar.phrases import Phrases
from bullscows.notation.grammar.tokens import (
    Shape,
    Tokens,
    ends_with,
    has,
    has_only,
    latin,
    spelled,
    without,
    words_of,
)
from bullscows.notation.grammar.vocabulary import SPELLINGS, Word
from bullscows.notation.model import Meaning

_NO_SCORE = Phrases("0", "NOTHING", "no PEG", "no bulls or cows")
_TWO_COUNTS = Phrases("COUNT COUNT")
_DECIMAL = Phrases("NUMBER . NUMBER")
_SIGNED = Phrases("+|- COUNT", "+ COUNT - COUNT", "- COUNT + COUNT")

ROLES = [
    dict.fromkeys(latin(bulls).split(), "bulls") | dict.fromkeys(latin(cows).split(), "cows")
    for bulls, cows in SPELLINGS
]
"""For each spelling, whether each of its names stands for the `bulls` or the `cows`."""

BULLS_THEN_COWS = Phrases(
    *(" [AND|MARK] ".join(latin(names).replace(" ", "|") for names in it) for it in SPELLINGS)
)

_HABIT_BY_ROLE_OF_B = {"bulls": Habit.B_IS_BULL, "cows": Habit.B_IS_COW, None: Habit.NONE}


class _ScoreText(NamedTuple):
    """The text after a guess, in three forms, and what is known of it."""

    written: Tokens
    """Every token. The spaces before the first part it from the guess."""
    bare: Tokens
    """The same with spaces for `Word.PUNCTUATION`, which leaves words, numbers and signs."""
    words: Tokens
    """The words and numbers, if the other marks are only dashes that part them. Else nothing."""
    length: int
    order: Order | None


def meanings(written: Tokens, length: int, order: Order | None) -> list[Meaning]:
    """All that the text after a guess of this length can mean, by the first way that reads it."""
    bare = without(written, Word.PUNCTUATION)
    if not bare:
        return []
    text = _ScoreText(written, bare, _plain_words(bare), length, order)
    for way in (_sign_pegs, _bare_numbers, _signed_counts, _nothing, _named_counts, _clue):
        if found := way(text):
            return found
    return []


def _sign_pegs(text: _ScoreText) -> list[Meaning]:
    """`++-`. A lone dash means no score, unless other scores of the list are pegs like these."""
    if not has_only(text.bare, "+", "-"):
        return []
    match spelled(text.bare).split():
        case ["-"]:
            return [Meaning(Score(0, 0)), Meaning(Score(0, 1), needs=Habit.DASH_IS_COW)]
        case ["-", pegs] if len(pegs) > 1:
            pass  # The first dash of `0123 - ++` parts the guess from its pegs.
        case ["-" | "--", _, *_]:
            return []  # That of `0123 - +` may do so, or be a peg.
        case groups:
            pegs = "".join(groups)
    score = Score(pegs.count("+"), pegs.count("-"))
    if score.bulls:
        return [Meaning(score, shows=Habit.DASH_IS_COW | Habit.PEGS)]
    return [Meaning(score, needs=Habit.DASH_IS_COW)]


def _signed_counts(text: _ScoreText) -> list[Meaning]:
    """`+1 -2`, perhaps after a dash that parts it from the guess."""
    is_parted = spelled(text.bare).split()[0] == "-" and has(text.bare[1:2], "+", "-")
    signed = text.bare[1:] if is_parted else text.bare
    if not _SIGNED.match_all_of(signed):
        return []
    sign, count = signed[:2]
    counts = {mark.text: after.value for mark, after in pairwise(signed) if mark.is_a("+", "-")}
    score = Score(counts.get("+", 0), counts.get("-", 0))
    # The dash of `0123-1` or `0123 - 1` may only part the guess from half a score.
    touches_guess = not sign.spaces and len(counts) == 1
    if sign.text == "-" and any(score) and (count.spaces or touches_guess):
        return [Meaning(score, needs=Habit.SIGNED_COUNTS)]
    return [Meaning(score, shows=Habit.SIGNED_COUNTS)]


def _bare_numbers(text: _ScoreText) -> list[Meaning]:
    """`1 2`, `1,2`, `1-2` or `12`. But `2.0` is how a spreadsheet writes one count."""
    match [word.text for word in text.words]:
        case [first, second] if _TWO_COUNTS.match_all_of(text.words):
            pass
        case [digits] if digits.isdecimal() and len(digits) == 2:
            first, second = digits[0], digits[1]
        case _:
            return []
    if _DECIMAL.occur_in(text.written):
        return []
    if text.order:
        return [Meaning(in_order(text.order, int(first), int(second)))]
    return [Meaning(Score(int(first), int(second)), shows=Habit.BARE_NUMBERS)]


def _nothing(text: _ScoreText) -> list[Meaning]:
    """`0`, `none` or `no pegs`"""
    return [Meaning(Score(0, 0))] if _NO_SCORE.match_all_of(text.words) else []


def _clue(text: _ScoreText) -> list[Meaning]:
    """`One digit is right, but in the wrong place`"""
    if has(text.bare, Word.DOUBTFUL_MARK) or _has_minus(text.bare):
        return []
    score = clue_score(text.written, text.length)
    return [Meaning(score)] if score else []


def _plain_words(bare: Tokens) -> Tokens:
    if has_only(bare, Shape.WORD, Shape.NUMBER, "-") and not _has_minus(bare):
        return words_of(bare)
    return ()


def _has_minus(bare: Tokens) -> bool:
    """Whether a dash does more than part two words: it ends the text, or touches only a number."""
    return ends_with(bare, "-") or any(
        dash.text == "-" and dash.spaces and after.is_a(Shape.NUMBER) and not after.spaces
        for dash, after in pairwise(bare)
    )


class _Part(NamedTuple):
    """A name with its count. In a tally such as `cow cow`, a name has no count."""

    name: str
    number: int | None


def _named_counts(text: _ScoreText) -> list[Meaning]:
    """`1B2C`, `a bull and 2 cows`, `bulls=1`, `bcc` or `●○○`"""
    words = without(text.words, Word.PEG) if has(text.words, Word.PEG_NAME) else text.words
    parts = _parts(list(_terms(words)))
    names = {part.name for part in parts}
    found = [
        Meaning(score, shows=_HABIT_BY_ROLE_OF_B[roles.get("b")])
        for roles in ROLES
        if parts and names <= roles.keys() and (score := _sum(parts, roles))
    ]
    if names == {"b"}:
        # B is a bull in some spellings and a cow in others, so the rest of the list must decide.
        return [Meaning(it.score, needs=it.shows if any(it.score) else Habit.NONE) for it in found]
    pegs = Habit.PEGS if names.intersection(Word.PEG_NAME.members) else Habit.NONE
    return [Meaning(it.score, shows=it.shows | pegs) for it in found[:1]]


def _terms(words: Tokens) -> Iterator[int | str]:
    """A number for each count, and a string for each name. Any other word is a row of letters."""
    for index, word in enumerate(words):
        following = words[index + 1 : index + 2]
        if word.is_a("a") and has(following, Word.LONG_NAME):
            yield 1  # The article, and not the A of 1A2B.
        elif word.is_a("no"):
            yield 0
        elif word.is_a(Shape.COUNT, Word.NUMERAL):
            yield word.value
        elif word.is_a(Word.NAME, Shape.NUMBER):
            yield word.word
        elif not (word.is_a(Word.AND) and index and following):
            yield from word.word


def _parts(terms: list[int | str]) -> list[_Part]:
    """Each name with its count, or nothing if they do not pair up."""
    match terms:
        case [int(count), str(name)] | [str(name), int(count)]:
            return [_Part(name, count)]
        case [int(), str(), int(), str()] | [str(), int(), str(), int()]:
            return _parts(terms[:2]) + _parts(terms[2:])
        # `(bulls, cows): 1 2`. But `red white 1 2` is the end of a guess, and its score.
        case [str(name), str(), int(), int()] if name[1:] and name not in Word.PEG_NAME.members:
            return _parts(terms[::2]) + _parts(terms[1::2])
    tally = [_Part(term, None) for term in terms if isinstance(term, str)]
    return tally if len(tally) == len(terms) else []


def _sum(parts: list[_Part], roles: dict[str, str]) -> Score | None:
    """The score that the parts make in one spelling, if they make one."""
    totals: dict[str, int] = {}
    for name, count in parts:
        role = roles[name]
        if count is None and name.endswith("s") and name[:-1] in roles:
            return None  # A plural does not stand for one.
        if count is not None and role in totals:
            return None  # `cow cow` is a tally, but `1 cow 2 cows` is a mistake.
        totals[role] = totals.get(role, 0) + (1 if count is None else count)
    return Score(totals.get("bulls", 0), totals.get("cows", 0))
