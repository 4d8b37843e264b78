"""The ways to write a score.

Each way is a function from a `ScoreText` to all that it can mean in that way: mostly one meaning,
or none. To add a way, write such a function and list it in `_WAYS`. New names for bulls and cows
need only a row of `vocabulary.SPELLINGS`.
"""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from bullscows.core.rules import Score
from bullscows.notation.clues import clue_score
from bullscows.notation.model import Habit, Meaning, Order
from bullscows.notation.named import named_meanings
from bullscows.notation.phrases import Phrases
from bullscows.notation.tokens import (
    Shape,
    Tokens,
    ends_with,
    has,
    has_only,
    skip,
    spelled,
    without,
    without_leading,
    without_trailing,
    words_of,
)
from bullscows.notation.vocabulary import Word

_MOST_TOKENS = 80  # More than any clue has. It bounds the work on a long line.
_NO_SCORE = Phrases("0", "NOTHING", "no PEG", "no bulls or cows", "neither bulls nor cows")
_TWO_COUNTS = Phrases("COUNT COUNT")
_CELLS_WITH_DASH = Phrases("CELL_BORDER - CELL_BORDER DIGIT|-", "CELL_BORDER DIGIT CELL_BORDER -")
_CELLS_WITH_POINTS = Phrases("COUNT . 0|00 COUNT . 0|00")
_CELLS_WITH_COMMAS = Phrases("WALL COUNT , 0|00 WALL COUNT , 0|00")
_ONE_DECIMAL = Phrases("DIGIT . 0")
_SIGN_AS_AND = Phrases("LONG_NAME|PEG +|& COUNT|NUMERAL LONG_NAME")
_SIGNED = Phrases("+|- COUNT", "+ COUNT - COUNT", "- COUNT + COUNT")


class ScoreText(NamedTuple):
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
    """All that the text after a guess of this length can mean."""
    bare = without(written, Word.PUNCTUATION) if len(written) <= _MOST_TOKENS else ()
    if not bare:
        return []
    text = ScoreText(written, bare, _plain_words(bare), length, order)
    return [meaning for way in _WAYS for meaning in way(text)]


def in_order(order: Order, *numbers: int) -> Score:
    """What two bare numbers are. The cows are negative if the total is less than the bulls."""
    counts = dict(zip(order.split("-"), numbers, strict=True))
    if "total" not in counts:
        return Score(**counts)
    return Score(counts["bulls"], counts["total"] - counts["bulls"])


def _spreadsheet_cells(text: ScoreText) -> list[Meaning]:
    """`| - | 2 |`, `1.0,2.0` or `;1,0;2,0`: a spreadsheet writes a dash for 0, and 1.0 for 1."""
    cells = without_trailing(text.written, Word.CELL_BORDER)
    if _CELLS_WITH_DASH.match_all_of(cells):
        first, second = (0 if cell.text == "-" else cell.value for cell in text.bare)
    elif _CELLS_WITH_COMMAS.match_all_of(cells) or _has_decimal_points(text):
        first, _, second, _ = (number.value for number in text.bare)
    else:
        return []
    return [_pair(first, second, text.order)]


def _has_decimal_points(text: ScoreText) -> bool:
    if len(text.bare) != 4:
        return False
    return _CELLS_WITH_POINTS.match_all_of(without(text.written, Word.CELL_BORDER))


def _sign_pegs(text: ScoreText) -> list[Meaning]:
    """`++-`. Dashes alone mean no score, unless other scores of the list are pegs like these."""
    if not has_only(text.bare, "+", "-"):
        return []
    signs = spelled(text.bare)
    bulls = signs.count("+")
    shows = Habit.DASH_IS_COW | Habit.PEGS if bulls else Habit.NONE
    found = [] if bulls else [Meaning(Score(0, 0), needs=Habit.DASH_IS_BLANK)]
    # The first dash of `0123 - ++` only parts the guess from its pegs. That of `0123 - +` may.
    first, *others = signs.split()
    opens_with_dash = bool(others) and "+" not in first
    if opens_with_dash or signs.startswith("-+"):
        pegs = "".join(others) if opens_with_dash else signs[1:]
        blank = Habit.DASH_IS_BLANK if bulls else Habit.NONE
        found.append(Meaning(Score(bulls, pegs.count("-")), shows | blank, Habit.DASH_IS_COW))
    dash_only_parts = opens_with_dash and len(others) == 1 and len(others[0]) > 1
    if not dash_only_parts:
        found.append(Meaning(Score(bulls, signs.count("-")), shows, Habit.DASH_IS_COW))
    return found


def _signed_counts(text: ScoreText) -> list[Meaning]:
    """`+1 -2`, perhaps after dashes that part it from the guess."""
    start = max(skip(text.bare, 0, "+", "-") - 1, 0)
    dashes, signed = text.bare[:start], text.bare[start:]
    if has(dashes, "+") or not _SIGNED.match_all_of(signed):
        return []
    sign, count = signed[:2]
    if dashes and sign.text == "-" and not sign.spaces:
        return []  # In `0123 -- 1`, no dash is a minus.
    counts = {it.text: after.value for it, after in zip(signed[::2], signed[1::2], strict=True)}
    score = Score(counts.get("+", 0), counts.get("-", 0))
    # The dash of `0123-1` or `0123 - 1` may only part the guess from half a score.
    touches_guess = not sign.spaces and len(counts) == 1
    if sign.text == "-" and (count.spaces or touches_guess):
        return [Meaning(score, needs=Habit.SIGNED_COUNTS)]
    return [Meaning(score, shows=Habit.SIGNED_COUNTS)]


def _bare_numbers(text: ScoreText) -> list[Meaning]:
    """`1 2`, `1,2`, `1-2` or `12`"""
    match [word.text for word in text.words]:
        case [first, second] if _TWO_COUNTS.match_all_of(text.words) and not _is_one_cell(text):
            pass
        case [digits] if digits.isdecimal() and len(digits) == 2:
            first, second = digits[0], digits[1]
        case ["100"]:
            first, second = "10", "0"
        case ["010"]:
            first, second = "0", "10"
        case _:
            return []
    return [_pair(int(first), int(second), text.order)]


def _is_one_cell(text: ScoreText) -> bool:
    """Whether this is a cell like `,2.0`, which is one count and not two bulls and no cows."""
    is_cell = text.written[0].is_a(Word.CELL_BORDER)
    return is_cell and _ONE_DECIMAL.match_all_of(without(text.written, Word.CELL_BORDER))


def _nothing(text: ScoreText) -> list[Meaning]:
    """`0`, `none` or `no pegs`"""
    return [Meaning(Score(0, 0))] if _NO_SCORE.match_all_of(text.words) else []


def _named_counts(text: ScoreText) -> list[Meaning]:
    """`1B2C`, `a bull and 2 cows`, `bulls=1`, `bcc` or `●○○`"""
    words = text.words or _added_counts(text.bare) or _pegs_before_holes(text.bare)
    return named_meanings(words, text.written) if has(words, Shape.WORD) else []


def _added_counts(bare: Tokens) -> Tokens:
    """The words of `1 black + 2 white`, where the sign is an `and`."""
    return _plain_words(without(bare, "+", "&")) if _SIGN_AS_AND.occur_in(bare) else ()


def _pegs_before_holes(bare: Tokens) -> Tokens:
    """The pegs of `BW--` or `●○__`, where a dash or a line is a hole with no peg."""
    pegs = without_trailing(without_leading(bare, "-"), "-", "_")
    return pegs if all(set(peg.text) <= set("bw●○") for peg in pegs) else ()


def _clue(text: ScoreText) -> list[Meaning]:
    """`One digit is right, but in the wrong place`"""
    if (
        not has(text.bare, Shape.WORD)
        or has(text.bare, Word.DOUBTFUL_MARK)
        or _has_minus(text.bare)
    ):
        return []
    score = clue_score(text.written, text.length)
    return [Meaning(score)] if score else []


_WAYS: tuple[Callable[[ScoreText], list[Meaning]], ...] = (
    _spreadsheet_cells,
    _sign_pegs,
    _signed_counts,
    _bare_numbers,
    _nothing,
    _named_counts,
    _clue,
)


def _pair(first: int, second: int, order: Order | None) -> Meaning:
    """The meaning of two numbers with no names."""
    if order:
        return Meaning(in_order(order, first, second))
    return Meaning(Score(first, second), shows=Habit.BARE_NUMBERS)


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
