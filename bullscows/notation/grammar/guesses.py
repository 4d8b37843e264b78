"""The ways to write a guess, `0324`, `0 3 2 4` and `red red blue`, and where one may stand."""

import re
import string
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from bullscows.core.errors import InputError
from bullscows.core.limits import MAX_LENGTH
from bullscows.core.palette import Palette
from bullscows.core.rules import Code
from bullscows.notation.grammar.phrases import Phrases
from bullscows.notation.grammar.tokens import (
    Shape,
    Token,
    Tokens,
    ends_with,
    has,
    has_only,
    spelled,
    without_trailing,
    words_of,
)
from bullscows.notation.grammar.vocabulary import PROMPT_WORDS, Word

SHORTEST_IN_PROSE = 3
"""Shorter numbers are everywhere, so they are guesses only where a guess is expected."""

_SHORT_LABEL = Phrases("NUMBER .|)", "[your] GUESSING [NUMBER] PROMPT_END", "-|*|>|$")
_LINE_NUMBER = Phrases("NUMBER .|) WORD")
_NUMBER_AS_GUESS = re.compile(r"\W*\d ?\d ?\d(?!\d[-/.]\d)")
_GAPS = " \t,;|/.-"


class Cut(NamedTuple):
    """A guess in a line, with the tokens before it, of it, and after it."""

    guess: Code
    label: Tokens = ()
    written: Tokens = ()
    rest: Tokens = ()
    is_spaced: bool = False

    @property
    def is_word(self) -> bool:
        """Whether it is written as one word, which prose may hold by chance."""
        return not self.is_spaced and has_only(self.written, Shape.WORD)


class _Chunk(NamedTuple):
    """Tokens that touch, and the symbols that they spell: none, if they spell no code."""

    start: int
    stop: int
    code: Code


def cuts_of(tokens: Tokens, symbols: str, palette: Palette) -> list[Cut]:
    """Each guess of these symbols that a line may hold, of any length, from left to right."""
    chunks = list(_chunks(tokens, symbols, palette))
    cuts = (
        Cut(code, tokens[: it.start], tokens[it.start : last.stop], tokens[last.stop :], it != last)
        for it, last, code in _spellings(tokens, chunks)
    )
    return sorted(filter(_may_stand, cuts), key=lambda cut: len(cut.label))


def is_plain_label(label: Tokens) -> bool:
    """Whether a label is like `3.`, `A)` or `Your guess`, with no word of its own."""
    plain = (Shape.MARK, Shape.NUMBER, Shape.FIGURE, Shape.SYMBOL, *PROMPT_WORDS)
    return has_only(label, *plain)


def _may_stand(cut: Cut) -> bool:
    """Any words may stand before a number. A word or a short guess must be where one is due."""
    label = cut.label
    if _may_lack_start(cut):
        return False
    if len(cut.guess) < SHORTEST_IN_PROSE:
        has_blanks = spelled(cut.rest[:2]).startswith(("*", "?", "..", "--"))
        is_line_number = _LINE_NUMBER.length_at(cut.written + cut.rest)
        is_due = not label or _SHORT_LABEL.match_all_of(label)
        return is_due and not (has_blanks or is_line_number)
    if not (cut.is_word and label):
        return True
    is_counted = ends_with(label[1:], Shape.COUNT) and has(cut.written, Word.LONG_NAME)
    if is_counted or _NUMBER_AS_GUESS.match(spelled(label[:8])):
        return False  # The word is a part of a score, as in `35??: 2 cows` or `0123: bull`.
    is_numbered = ends_with(label, Shape.MARK, Shape.COUNT) and len(words_of(label)) <= 2
    is_due = is_plain_label(label) and (is_numbered or ends_with(label, Word.GUESSING))
    return is_due or ends_with(label, Word.PROMPT_END)


def _may_lack_start(cut: Cut) -> bool:
    """Whether the label may be a first symbol: the blank of `?507`, or a misspelt colour."""
    first = cut.written[0]
    if ends_with(cut.label, "?", "*") and not first.spaces:
        return not has(cut.label, Shape.WORD)
    before = without_trailing(cut.label, *_GAPS.replace(".", ""))[-1:]
    is_in_row = cut.is_spaced and first.is_a(Shape.WORD) and has(before, Shape.WORD)
    return is_in_row and not has(before, *PROMPT_WORDS)


def _spellings(tokens: Tokens, chunks: list[_Chunk]) -> Iterator[tuple[_Chunk, _Chunk, Code]]:
    """The first and last chunk of each code: one chunk, or the start of a run of lone symbols."""
    yield from ((chunk, chunk, chunk.code) for chunk in chunks if chunk.code)
    taken = None
    for gap, pairs in groupby(pairwise(chunks), lambda pair: _gap(tokens, *pair)):
        first, *others = pairs
        run = [*first, *(chunk for _, chunk in others)]
        if not gap or run[0] == taken:
            continue
        taken = run[-1] if others else None  # The `3. 0` of `3. 0 3 2 4` keeps no symbol.
        # The last few symbols may be a score, but not if a colon shows where the guess ends.
        end = run[-1].stop
        is_closed = has(tokens[end : end + 1], ":", "=") and not tokens[end - 1].is_a(Word.NAME)
        for size in [len(run)] if is_closed else range(2, min(len(run), MAX_LENGTH + 1) + 1):
            yield run[0], run[size - 1], "".join(chunk.code for chunk in run[:size])


def _gap(tokens: Tokens, chunk: _Chunk, after: _Chunk) -> str:
    """What parts two lone symbols, or nothing if they are not two of a spaced guess."""
    gap = spelled(tokens[chunk.stop : after.start]) + " " * tokens[after.start].spaces
    if len(chunk.code) != 1 or len(after.code) != 1 or gap.strip(_GAPS):
        return ""
    return gap.strip(" ") or " "  # Names of colours are padded to line up.


def _chunks(tokens: Tokens, symbols: str, palette: Palette) -> Iterator[_Chunk]:
    belongs = _may_be_in_name if palette.names else _may_be_in_code
    start = 0
    while start < len(tokens):
        stop = start + 1
        if belongs(tokens[start]):
            while stop < len(tokens) and belongs(tokens[stop]) and not tokens[stop].spaces:
                stop += 1
            yield _Chunk(start, stop, _code(spelled(tokens[start:stop]), symbols, palette))
        start = stop


def _may_be_in_name(token: Token) -> bool:
    return token.text not in string.punctuation + "\t"


def _may_be_in_code(token: Token) -> bool:
    """A blank belongs to its guess, so that `31__` is not the guess 31."""
    return token.text == "_" or (token.text.isascii() and token.text.isalnum())


@lru_cache(maxsize=4096)
def _code(text: str, symbols: str, palette: Palette) -> Code:
    try:
        code = palette.read(text)
    except InputError:
        return ""
    return code if set(code) <= set(symbols) else ""
