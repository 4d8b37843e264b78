"""Scores that name their counts: `1B2C`, `a bull and 2 cows`, `bulls=1`, `bcc`, `●○○`."""

from collections.abc import Iterator
from typing import NamedTuple

from bullscows.core.rules import Score
from bullscows.notation.grammar.tokens import Shape, Tokens, has, latin, without
from bullscows.notation.grammar.vocabulary import SPELLINGS, Word
from bullscows.notation.model import Habit, Meaning

ROLES = [
    dict.fromkeys(latin(bulls).split(), "bulls") | dict.fromkeys(latin(cows).split(), "cows")
    for bulls, cows in SPELLINGS
]
"""For each spelling, whether each of its names stands for the `bulls` or the `cows`."""

_HABIT_BY_ROLE_OF_B = {"bulls": Habit.B_IS_BULL, "cows": Habit.B_IS_COW, None: Habit.NONE}


class _Part(NamedTuple):
    """A name with its count. In a tally such as `cow cow`, a name has no count."""

    name: str
    number: int | None


def named_meanings(words: Tokens) -> list[Meaning]:
    """What the words of a score mean as names and counts."""
    if has(words, Word.PEG_NAME):
        words = without(words, Word.PEG)
    parts = _parts(list(_terms(words)))
    names = {part.name for part in parts}
    meanings = [
        Meaning(score, shows=_HABIT_BY_ROLE_OF_B[roles.get("b")])
        for roles in ROLES
        if parts and names <= roles.keys() and (score := _sum(parts, roles))
    ]
    if names == {"b"}:
        # B is a bull in some spellings and a cow in others, so the rest of the list must decide.
        return [Meaning(score, needs=b if any(score) else Habit.NONE) for score, b, _ in meanings]
    pegs = Habit.PEGS if names.intersection(Word.PEG_NAME.members) else Habit.NONE
    return [Meaning(it.score, shows=it.shows | pegs) for it in meanings[:1]]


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
        case [int(count), str(name), int(other_count), str(other_name)] | [
            str(name),
            int(count),
            str(other_name),
            int(other_count),
        ]:
            return [_Part(name, count), _Part(other_name, other_count)]
        case [str(name), str(other_name), int(count), int(other_count)] if len(name) > 1:
            return [_Part(name, count), _Part(other_name, other_count)]  # (bulls, cows): 1 2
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
