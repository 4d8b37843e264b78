"""A line as typed tokens: numbers, words and marks, each tagged with its classes of `Word`."""

import re
from collections import defaultdict
from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from bullscows.notation.vocabulary import NUMERALS, Word

_SPACES_AND_TOKEN = re.compile(r"( *+)([0-9]+|[^\W\d_]+|[^ ])")
# Cyrillic and Greek letters whose capitals look Latin. People who switch keyboards mix them.
_LOOKALIKES = str.maketrans("авсенкорѕαβεηκ", "abcehkopsabehk")


class Shape(StrEnum):
    """What a token is by its characters alone. Each is a number, a word or a mark."""

    NUMBER = "NUMBER"
    DIGIT = "DIGIT"  # A number of one digit.
    COUNT = "COUNT"  # 0 to 99, with no leading zero.
    LONG_NUMBER = "LONG_NUMBER"  # Three digits or more: too long for a score.
    WORD = "WORD"  # Letters of any script, or one of the pegs ● and ○.
    MARK = "MARK"  # Any other character, a tab included.
    EMOJI = "EMOJI"  # A mark that is a picture.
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
    """The tokens of normalised text."""
    return tuple(_token(found, len(spaces)) for spaces, found in _SPACES_AND_TOKEN.findall(text))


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
    return bool(tokens) and tokens[0].is_a(*tags)


def ends_with(tokens: Tokens, *tags: str) -> bool:
    return bool(tokens) and tokens[-1].is_a(*tags)


def skip(tokens: Tokens, start: int, *tags: str) -> int:
    """The first index from `start` whose token has none of the tags, or else the end."""
    while start < len(tokens) and not tokens[start].tags.isdisjoint(tags):
        start += 1
    return start


def without_leading(tokens: Tokens, *tags: str) -> Tokens:
    return tokens[skip(tokens, 0, *tags) :]


def without_trailing(tokens: Tokens, *tags: str) -> Tokens:
    return tokens[: len(tokens) - skip(tokens[::-1], 0, *tags)]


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


def set_apart(tokens: Tokens) -> Tokens:
    """The tokens with a space before the first."""
    return tuple(_token(first.text, 1) for first in tokens[:1]) + tokens[1:]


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
    word = latin(text)
    return Token(text, spaces, word, frozenset([word, *_shapes(text), *_CLASSES.get(word, ())]))


def _shapes(text: str) -> Iterable[Shape]:
    if len(text) == 1 and text.isascii() and text.isalnum():
        yield Shape.SYMBOL
    if text.isascii() and text.isdigit():
        yield Shape.NUMBER
        if len(text) == 1:
            yield Shape.DIGIT
        if len(text) > 2:
            yield Shape.LONG_NUMBER
        elif text == str(int(text)):
            yield Shape.COUNT
    elif text.isalnum() or text in "●○":
        yield Shape.WORD
    else:
        yield Shape.MARK
        if "\u2600" <= text <= "\u27bf" or text >= "\U0001f300":
            yield Shape.EMOJI
