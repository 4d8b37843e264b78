"""The ways to write a score.

Each way is a function from a `_ScoreText` to all that it can mean in that way: mostly one meaning,
or none. To add a way, write such a function and list it in `_WAYS`. New names for bulls and cows
need only a row of `vocabulary.SPELLINGS`.
"""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from bullscows.core.rules import Score
from bullscows.notation.grammar.clues import clue_score
from bullscows.notation.grammar.named import named_meanings
from bullscows.notation.grammar.phrases import Phrases
from bullscows.notation.grammar.tokens import (
    Shape,
    Tokens,
    ends_with,
    has,
    has_only,
    spelled,
    without,
    words_of,
)
from bullscows.notation.grammar.vocabulary import Word
from bullscows.notation.model import Habit, Meaning, Order, in_order

_NO_SCORE = Phrases("0", "NOTHING", "no PEG", "no bulls or cows")
_TWO_COUNTS = Phrases("COUNT COUNT")
_DECIMAL = Phrases("NUMBER . NUMBER")
_SIGNED = Phrases("+|- COUNT", "+ COUNT - COUNT", "- COUNT + COUNT")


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
    return next(filter(None, (way(text) for way in _WAYS)), [])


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
    counts = {it.text: after.value for it, after in zip(signed[::2], signed[1::2], strict=True)}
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


def _named_counts(text: _ScoreText) -> list[Meaning]:
    """`1B2C`, `a bull and 2 cows`, `bulls=1`, `bcc` or `●○○`"""
    return named_meanings(text.words)


def _clue(text: _ScoreText) -> list[Meaning]:
    """`One digit is right, but in the wrong place`"""
    if has(text.bare, Word.DOUBTFUL_MARK) or _has_minus(text.bare):
        return []
    score = clue_score(text.written, text.length)
    return [Meaning(score)] if score else []


_WAYS: tuple[Callable[[_ScoreText], list[Meaning]], ...] = (
    _sign_pegs,
    _bare_numbers,
    _signed_counts,
    _nothing,
    _named_counts,
    _clue,
)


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
