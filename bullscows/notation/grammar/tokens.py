"""A line as typed tokens: numbers, words and marks, each tagged with its classes of `Word`."""

import re
from collections import defaultdict
from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from bullscows.core.text import UNREADABLE
from bullscows.notation.grammar.text import normalised
from bullscows.notation.grammar.vocabulary import NUMERALS, Word

_SPACES_AND_TOKEN = re.compile(
    rf"""
    ([ ]*+)
    ( \d{{4}} [-/.] \d\d [-/.] \d\d (?!\d)  # A figure: a date,
    | \d\d? [-/.] \d\d? [-/.] \d{{4}} (?!\d)
    | \d\d? : \d\d : \d\d (?: [.,] \d+ )?   # a time,
    | \d{{3,}}+ - \d{{3,}}                    # a range,
    | \d\d? [.,] \d{{3}} (?!\d)              # or thousands.
    | \d+
    | (?: [^\W\d_] | {UNREADABLE} )+
    | [^ ] )
    """,
    re.VERBOSE,
)
# Cyrillic and Greek letters whose capitals look Latin. People who switch keyboards mix them.
_LOOKALIKES = str.maketrans("авсенкорѕαβεηκ", "abcehkopsabehk")


class Shape(StrEnum):
    """What a token is by its characters alone. Each is a number, a figure, a word or a mark."""

    NUMBER = "NUMBER"
    COUNT = "COUNT"  # A number from 0 to 99, with no leading zero.
    FIGURE = "FIGURE"  # Numbers that make one thing, and so hold no guess.
    WORD = "WORD"  # Letters of any script, or one of the pegs ● and ○.
    MARK = "MARK"  # Any other character, a tab included.
    SYMBOL = "SYMBOL"  # One ASCII digit or letter.


class Token(NamedTuple):
    text: str
    spaces: int
    """How many spaces stand before it. With none, it touches the token before."""
    word: str
    """The text as the vocabulary has it."""
    tags: frozenset[str]
    """Its `word`, its shapes and its classes."""

    def is_a(self, *tags: str) -> bool:
        """Whether it has any of these shapes or classes, or is any of these words or marks."""
        return not self.tags.isdisjoint(tags)

    @property
    def value(self) -> int:
        """The value of a number, or of a numeral such as `two`."""
        return NUMERALS.index(self.word) if self.word in NUMERALS else int(self.text)


Tokens: TypeAlias = tuple[Token, ...]


def tokens_of(text: str) -> Tokens:
    """The tokens of a line. The first has a space before it, so that lines can be joined."""
    found = _SPACES_AND_TOKEN.findall(" " + normalised(text))
    return tuple(_token(token, len(spaces)) for spaces, token in found)


def spelled(tokens: Iterable[Token]) -> str:
    """The text that the tokens came from, with the spaces before the first."""
    return "".join(" " * token.spaces + token.text for token in tokens)


def words_of(tokens: Iterable[Token]) -> Tokens:
    """The words and numbers, without the marks."""
    return tuple(token for token in tokens if Shape.MARK not in token.tags)


def has(tokens: Iterable[Token], *tags: str) -> bool:
    return any(not token.tags.isdisjoint(tags) for token in tokens)


def has_only(tokens: Iterable[Token], *tags: str) -> bool:
    return all(not token.tags.isdisjoint(tags) for token in tokens)


def starts_with(tokens: Tokens, *tags: str) -> bool:
    return has(tokens[:1], *tags)


def ends_with(tokens: Tokens, *tags: str) -> bool:
    return has(tokens[-1:], *tags)


def without_leading(tokens: Tokens, *tags: str) -> Tokens:
    start = 0
    while start < len(tokens) and tokens[start].is_a(*tags):
        start += 1
    return tokens[start:]


def without_trailing(tokens: Tokens, *tags: str) -> Tokens:
    return without_leading(tokens[::-1], *tags)[::-1]


def without(tokens: Tokens, *tags: str) -> Tokens:
    """The tokens with a space for each that has one of the tags: what it kept apart stays apart."""
    kept = []
    freed = 0
    for token in tokens:
        if not token.tags.isdisjoint(tags):
            freed += token.spaces + 1
        else:
            kept.append(_token(token.text, token.spaces + freed) if freed else token)
            freed = 0
    return tuple(kept)


def latin(word: str) -> str:
    """A word with its lookalike letters made Latin."""
    return word if word.isascii() else word.translate(_LOOKALIKES)


def _classes_by_word() -> dict[str, list[Word]]:
    classes = defaultdict(list)
    for word_class in Word:
        for member in word_class.members:
            classes[latin(member)].append(word_class)
    return dict(classes)


_CLASSES = _classes_by_word()


@lru_cache(maxsize=4096)
def _token(text: str, spaces: int) -> Token:
    word = latin(text.lower())
    return Token(text, spaces, word, frozenset([word, *_shapes(text), *_CLASSES.get(word, ())]))


def _shapes(text: str) -> Iterable[Shape]:
    if len(text) == 1 and text.isascii() and text.isalnum():
        yield Shape.SYMBOL
    if text.isdecimal():
        yield Shape.NUMBER
        if len(text) <= 2 and text == str(int(text)):
            yield Shape.COUNT
    elif text[0].isdecimal():
        yield Shape.FIGURE
    elif text[0].isalnum() or text[0] in "●○" + UNREADABLE:
        yield Shape.WORD
    else:
        yield Shape.MARK
