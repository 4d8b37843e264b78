"""Word lists: the built-in one, and a player's own.

The codes of a word game are the lines of its list that the other rules allow. Only the functions
here read a list, and only when they are called.
"""

import os
import re
import zlib
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from bullscows.core.chance import Dice
from bullscows.core.errors import InputError, NoWordsError, quoted
from bullscows.core.rules import ENGLISH, Code, Rules, WordList, read_code, spell_symbols
from bullscows.words.files import HEADINGS, Column, read_column

_FOLDER = Path(__file__).parent
# Each own list is read once, which is all that a pipe allows.
_opened: dict[WordList, Column] = {}


class ListGoneError(InputError):
    """The list that a saved game began with has been moved or changed."""


def open_list(path: Path) -> WordList:
    """Read a player's own list."""
    # Unlike `Path.resolve`, this keeps a link's name, as in /usr/share/dict/words.
    source = os.path.abspath(path)  # noqa: PTH100
    # A game file and JSON hold the path as text.
    if source.encode(errors="ignore").decode() != source:
        raise InputError(
            f"The path {quoted(source, limit=200)} is not UTF-8.", remedy="rename or move the list"
        )
    column = read_column(path)
    words = WordList(source, digest(column.rows))
    _opened[words] = column
    return words


def common_length(words: WordList) -> int | None:
    """The length of an opened list's words, if they all have one."""
    lines = _opened[words].dealable
    # A list in another alphabet often holds a few English words.
    if sum(map(str.isascii, lines)) < len(lines) / 10:
        raise InputError(
            f"The word list {quoted(words.source, limit=200)} is not in the letters a-z.",
            remedy="other alphabets cannot be played",
        )
    lengths = {len(line) for line in lines if line.isalnum() and line not in HEADINGS}
    return lengths.pop() if len(lengths) == 1 else None


def digest(words: Iterable[str]) -> str:
    """A checksum of some words, whatever their order and however often each comes."""
    return f"{zlib.crc32(' '.join(sorted(dict.fromkeys(words))).encode()):08x}"


@cache
def codes(rules: Rules) -> Sequence[Code]:
    """Every code of a word game, sorted. There is at least one."""
    return _sorted_codes(rules, _column(rules).entries)


def everyday(rules: Rules) -> Sequence[Code]:
    """The codes that the computer draws a secret from, sorted."""
    lines = _shipped("everyday") if rules.words == ENGLISH else _column(rules).dealable
    return _sorted_codes(rules, lines)


@cache
def marked(rules: Rules) -> frozenset[Code]:
    """The codes that are unfit for a classroom. Only the built-in list has any."""
    if rules.words != ENGLISH:
        return frozenset()
    return frozenset(_shipped("marked")).intersection(codes(rules))


def skipped(rules: Rules) -> int:
    """How many lines of the list are no code. Empty lines do not count."""
    usable = set(codes(rules))
    return sum(line not in usable for line in _column(rules).lines)


def draw(rules: Rules, dice: Dice) -> Code:
    """The computer's secret under any rules. A seed gives the same one in every release."""
    return dice.choice(everyday(rules)) if rules.words else dice.code(rules)


def read_secret(rules: Rules, text: str, hidden: bool = False) -> Code:
    """`read_code` for a secret, which in a word game must also be in the list."""
    code = read_code(rules, text, hidden)
    if rules.words and code not in codes(rules):
        raise InputError(
            f"{'That code' if hidden else quoted(text)} is not in {_name(rules)}.",
            remedy="choose another word",
        )
    return code


def _sorted_codes(rules: Rules, lines: list[str]) -> list[Code]:
    # This agrees with `fault`, and is many times as fast over a dictionary.
    no_zero = "(?!0)" * (not rules.leading_zero)
    spelled = re.compile(f"{no_zero}[{rules.symbols}]*").fullmatch
    found = filter(spelled, [line for line in lines if len(line) == rules.length])
    if not rules.repeats:
        found = filter(lambda word: len(set(word)) == len(word), found)
    if words := sorted(dict.fromkeys(found)):
        return words
    raise NoWordsError(
        f"No line of {_name(rules)} is a word of {rules.length}"
        f"{' different' * (not rules.repeats)} letters from {spell_symbols(rules.symbols)}.",
        remedy="change the rules, or give a list with one such word on each line",
    )


def _column(rules: Rules) -> Column:
    words = rules.words
    assert words is not None
    if words == ENGLISH:
        return Column(_shipped("everyday") + _shipped("others"), titled=False, rows=[])
    if words not in _opened:
        # Reading what was a pipe when the game began could wait for ever.
        present = os.path.isfile(words.source)  # noqa: PTH113
        if not present or open_list(Path(words.source)) != words:
            raise ListGoneError(
                f"Hints need {_name(rules)}, which {'has changed' if present else 'is gone'} "
                "since the game began.",
                remedy="put it back as it was, or play on without hints",
            )
    return _opened[words]


@cache
def _shipped(name: str) -> list[str]:
    return (_FOLDER / f"{name}.txt").read_text(encoding="ascii").split()


def _name(rules: Rules) -> str:
    if rules.words is None or rules.words == ENGLISH:
        return "the built-in word list"
    return f"the word list {quoted(rules.words.source, limit=200)}"
