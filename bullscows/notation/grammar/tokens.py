"""A line as tokens: its characters made plain, then split into tagged numbers, words and marks."""

import re
import unicodedata
from collections.abc import Iterable
from enum import StrEnum
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from bullscows.core.text import UNREADABLE
from bullscows.notation.grammar.vocabulary import NUMERALS, Word

# Far longer than any answer. Cutting here bounds the work on a line, in the regular expressions
# and in Unicode normalisation, which is quadratic in a run of accents.
LONGEST_LINE = 1000
_LONGEST_PADDING = 8
# In each group, the first character stands in for the others.
_ALIKE = "-−─━═ |│┃║ ,、・· .。 /⁄ =→⇒⟶➔➜➡👉 >❯›▶ *• ●⚫⬤■⬛ ○⚪◯□⬜"
_STAND_INS = {character: group[0] for group in _ALIKE.split() for character in group}
_STAND_INS |= {disc: f" {unicodedata.name(disc).split()[1]} " for disc in "🔴🟠🟡🟢🔵🟣🟤"}
_STAND_INS |= dict.fromkeys("\ufe0e\ufe0f\u20e3", "")  # These choose how an emoji is drawn.

_LONG_PADDING = re.compile(f" {{{_LONGEST_PADDING},}}")
_ARROW = re.compile("=>|(?<!-)-++>")
_BOLD = re.compile(r"\*\*([^*]++)\*\*")
_APOSTROPHE = re.compile(r"(?<=[a-z])['’](?=(?:s|t|ve|re)\b)", re.IGNORECASE)
_QUOTE = re.compile("[\"'`“”„«»「」‘’]")
# The # of `Guess #3` opens no comment, and nor does that of a spreadsheet's `#N/A` or `#REF!`.
_COMMENT = re.compile(
    r"""
    ( (?:guess|try|turn|round|move|attempt|clue|hint|code) [ ]? [#＃] (?=[ ]?\d) )
    | [#＃] (?! n/a | (?:ref|value|div/0)! ) .*
    """,
    re.IGNORECASE | re.VERBOSE,
)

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


def without_comment(text: str) -> str:
    return _COMMENT.sub(r"\1", text)


def normalised(text: str) -> str:
    """Text in one width, with one kind of digit, dash and bar, and without quotes."""
    text = _shortened(text)
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFKC", "".join(map(_stand_in, text)))
    text = _ARROW.sub("=", text)
    text = _BOLD.sub(r"\1", text)  # Markdown
    text = text.replace("&", " and ")
    text = text.replace("(s)", "")  # 2 bull(s)
    text = text.replace("][", " ")  # [4][8][2]
    text = _APOSTROPHE.sub("", text)  # `isn't` is one word.
    return _QUOTE.sub(" ", text)


def _shortened(text: str) -> str:
    """Text without long padding. What is still too long is cut, and ends in a mark of doubt."""
    text = _LONG_PADDING.sub(" " * _LONGEST_PADDING, text.rstrip(" \t,;"))
    return text[:LONGEST_LINE] + "?" if len(text) > LONGEST_LINE else text


@cache
def _stand_in(character: str) -> str:
    """The plain text that a character is read as."""
    category = unicodedata.category(character)
    folded = unicodedata.normalize("NFKC", character)
    if folded != character:
        if len(folded) > 4:
            return "?"  # A ligature of a whole phrase.
        plain = "".join(map(_stand_in, folded))
        # Folding makes plain digits of ① and ½, which must not run into the guess beside them.
        return f" {plain} " if category == "No" else plain
    if character.isspace() and character != "\t":
        return " "
    match category:
        case "Nd":  # A digit of any script
            return str(int(character))
        case "Pd":  # A dash
            return "-"
        case "Cf":  # An invisible mark, such as that of right-to-left text
            return ""
    return _STAND_INS.get(character, character)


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
        if token.is_a(*tags):
            freed += token.spaces + 1
        else:
            kept.append(_token(token.text, token.spaces + freed) if freed else token)
            freed = 0
    return tuple(kept)


def latin(word: str) -> str:
    """A word with its lookalike letters made Latin."""
    return word if word.isascii() else word.translate(_LOOKALIKES)


_MEMBERS = {word_class: set(map(latin, word_class.members)) for word_class in Word}


@lru_cache(maxsize=4096)
def _token(text: str, spaces: int) -> Token:
    word = latin(text.lower())
    classes = [word_class for word_class, members in _MEMBERS.items() if word in members]
    return Token(text, spaces, word, frozenset([word, *_shapes(text), *classes]))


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
