"""Scores that name their counts: `1B2C`, `a bull and 2 cows`, `bulls=1`, `bcc`, `●○○`."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from bullscows.core.rules import Score
from bullscows.notation.model import Habit, Meaning
from bullscows.notation.phrases import Phrases
from bullscows.notation.tokens import Shape, Token, Tokens, has, latin, without
from bullscows.notation.vocabulary import SPELLINGS, Word

ROLES = [
    dict.fromkeys(latin(bulls).split(), "bulls") | dict.fromkeys(latin(cows).split(), "cows")
    for bulls, cows in SPELLINGS
]
"""For each spelling, whether each of its names stands for the `bulls` or the `cows`."""

_NAMES = {name for roles in ROLES for name in roles}
_HABIT_BY_ROLE_OF_B = {"bulls": Habit.B_IS_BULL, "cows": Habit.B_IS_COW, None: Habit.NONE}
_NAME_THEN_COUNT = Phrases("WORD :|= NUMBER")
_COUNTING = (Shape.NUMBER, Word.NUMERAL, Word.ARTICLE, "no")
# After `black` or `white`, these may change the score, and so are never the noun for a peg.
_NO_NOUN = (
    *(Word.NAME, Word.NUMERAL, Word.NOTHING, Word.HEDGE, Word.COLOUR, Word.VAGUE_HEADING),
    *(Word.WRONG, Word.MISPLACED, Word.ALL, Word.ANOTHER, Word.OTHER, Word.NOT, Word.AND),
)


class _Part(NamedTuple):
    """A name with its count. In a tally such as `cow cow`, a name has no count."""

    name: str
    number: int | None


def named_meanings(words: Tokens, written: Tokens) -> list[Meaning]:
    """What the words mean as names and counts. `written` is the same score with its marks."""
    terms = list(_terms(_without_peg_nouns(words, written)))
    parts = _parts(terms, names_first=_NAME_THEN_COUNT.occur_in(written)) if terms else []
    names = {part.name for part in parts}
    scores = {
        (score, _HABIT_BY_ROLE_OF_B[roles.get("b")]): None
        for roles in ROLES
        if parts and names <= roles.keys() and (score := _sum(parts, roles))
    }
    if names == {"b"}:
        # B is a bull in some spellings and a cow in others, so the rest of the list must decide.
        return [Meaning(score, needs=b if any(score) else Habit.NONE) for score, b in scores]
    pegs = Habit.PEGS if names.intersection(Word.PEG_NAME.members) else Habit.NONE
    half_counted = len({part.number is None for part in parts}) > 1
    return [Meaning(score, shows=b | pegs, unlikely=half_counted) for score, b in scores][:1]


def _without_peg_nouns(words: Tokens, written: Tokens) -> Tokens:
    """The words without the noun of `1 black peg`, or of `2 white markers`."""
    nouns = set()
    if has(words, Word.PEG_COLOUR):
        words = (words[0], *without(words[1:], Word.PEG_ADJECTIVE))
    if has(words, Word.PEG_COLOUR) and has(words, *_COUNTING):
        nouns = {word.text for before, word in pairwise(written) if _is_peg_noun(before, word)}
    others = (word for word in words[1:] if not (word.is_a(Word.PEG) or word.text in nouns))
    return (*words[:1], *others)


def _is_peg_noun(before: Token, token: Token) -> bool:
    """Whether a word that can be a noun stands right after the colour of a peg."""
    is_plain_word = token.is_a(Shape.WORD) and len(token.text) > 2 and not token.is_a(*_NO_NOUN)
    is_noun = is_plain_word or token.is_a("ball", "balls")  # Elsewhere, a ball is a cow.
    return before.is_a(Word.PEG_COLOUR) and is_noun and not set(token.word) <= set("bw")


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


def _parts(terms: list[int | str], names_first: bool) -> list[_Part]:
    """Each name with its count, or nothing if they do not pair up."""
    if not all(isinstance(term, int) or term in _NAMES for term in terms):
        return []
    match terms:
        case [str(first), str(second), int(count), int(other)] if _are_long(first, second):
            return [_Part(first, count), _Part(second, other)]  # (bulls, cows): 1 2
    if names_first or isinstance(terms[-1], int):
        parts = _counts_then_names(terms[::-1])
        return parts if all(part.number is not None for part in parts) else []
    return _counts_then_names(terms)


def _are_long(*names: str) -> bool:
    return set(names) <= set(latin(Word.LONG_NAME).split())


def _counts_then_names(terms: list[int | str]) -> list[_Part]:
    """Each name with the count before it, or nothing if a count has no name."""
    parts = []
    count = None
    for term in terms:
        if isinstance(term, str):
            parts.append(_Part(term, count))
            count = None
        elif count is None:
            count = term
        else:
            return []
    return parts if count is None else []


def _sum(parts: list[_Part], roles: dict[str, str]) -> Score | None:
    """The score that the parts make in one spelling, if they make one."""
    for name, count in parts:
        if count is None and name.endswith("s") and name[:-1] in roles:
            return None  # A plural does not stand for one.
    totals = []
    for role in Score._fields:
        counts = [count for name, count in parts if roles[name] == role]
        if len(counts) > 1 and any(count is not None for count in counts):
            return None  # `cow cow` is a tally, but `1 cow 2 cows` is a mistake.
        totals.append(sum(1 if count is None else count for count in counts))
    return Score(*totals)
