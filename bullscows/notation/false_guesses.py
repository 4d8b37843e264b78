"""Any word can pass for a guess of letters. This module decides which words are none."""

from collections.abc import Iterator
from itertools import pairwise

from bullscows.core.rules import Code
from bullscows.notation import prose
from bullscows.notation.lines import Line, is_number
from bullscows.notation.model import Given
from bullscows.notation.phrases import Phrases
from bullscows.notation.tokens import Shape, Tokens, ends_with, has, has_only, tokens_of
from bullscows.notation.vocabulary import Word

_COUNT_FIELD = Phrases("LONG_NAME :|= COUNT")
_LABEL = Phrases("WORD :")
_SCORE_LABELS = (Word.SCORE_HEADING, Word.LONG_NAME, "output")


def without_false_guesses(lines: list[Line], given: Given, are_rows: bool) -> list[Line]:
    """The lines without the guesses that are words of prose, or the labels of scores."""
    lines = list(_without_prose_as_guesses(lines, given))
    if are_rows or not _are_words_labels(lines, given):
        return lines
    return [_as_labelled_score(line) if _words_with_scores(line) else line for line in lines]


def _without_prose_as_guesses(lines: list[Line], given: Given) -> Iterator[Line]:
    """In prose, and in a game of digits, a word is no guess."""
    of_digits = any(map(_has_guess_of_digits, lines)) and (given.symbols or "0").isdigit()
    has_begun = is_under_guess = False
    above: Tokens = ()
    for line in lines:
        if of_digits and line.guess and line.guess.guess.isalpha():
            line = line._replace(guess=None)
        # Under a guess, `Treffer: 1 2` is its score in words that we do not know.
        may_be_score = of_digits and is_under_guess
        if _has_guess_of_digits(line):
            has_begun, is_under_guess = True, _is_only_guess(line)
        may_be_score = may_be_score or _is_second_count(above, line.tokens)
        above = line.tokens
        if may_be_score or _is_surely_prose(line.tokens, of_digits, has_begun):
            line = _without_words_as_guesses(line)
        yield line


def _are_words_labels(lines: list[Line], given: Given) -> bool:
    """Whether the words that have scores are only their labels, as in `Result: 1A1B`."""
    worded = list(filter(_words_with_scores, lines))
    if len(worded) == len(lines):
        return False  # No other line can hold their guesses.
    words = {word for line in worded for word in _words_with_scores(line)}
    if all(has_only(tokens_of(word), *_SCORE_LABELS) for word in words):
        return True
    if len(worded) > 1:
        return len(words) == 1  # In any language, one word that opens every answer is their label.
    has_given_length = any(len(word) == given.length for word in words)
    return not has_given_length and any(_may_label_score(*pair) for pair in pairwise(lines))


def _may_label_score(above: Line, line: Line) -> bool:
    """Whether a line is like `Ergebnis: 1A1B`, below text that may end in its guess."""
    if not (_words_with_scores(line) and _LABEL.length_at(line.tokens)):
        return False
    return ends_with(above.tokens, Shape.WORD) and not has(above.tokens, Word.GAME, Word.LONG_NAME)


def _as_labelled_score(line: Line) -> Line:
    return _without_words_as_guesses(line)._replace(is_labelled_score=True)


def _words_with_scores(line: Line) -> set[Code]:
    return {reading.guess for reading in line.passage.readings if reading.guess.isalpha()}


def _is_second_count(above: Tokens, tokens: Tokens) -> bool:
    """Whether a line is the `Cows: 0` under `Bulls: 3`, and not the guess `cows`."""
    return _COUNT_FIELD.match_all_of(tokens) and _COUNT_FIELD.match_all_of(above[-3:])


def _is_only_guess(line: Line) -> bool:
    """Whether a line is a guess with no score, and not a word with numbers like `lamp 1 2 3`."""
    return line.guess is not None and not any(it.guess.isalpha() for it in line.passage.readings)


def _without_words_as_guesses(line: Line) -> Line:
    tiers = [[cut for cut in tier if not cut.guess.isalpha()] for tier in line.tiers]
    readings = [it for it in line.passage.readings if not it.guess.isalpha()]
    return line._replace(tiers=tiers, passage=line.passage.read_as(readings))


def _has_guess_of_digits(line: Line) -> bool:
    if any(len(it.guess) > 1 and it.guess.isdigit() for it in line.passage.readings):
        return True
    return line.guess is not None and is_number(line.guess)


def _is_surely_prose(tokens: Tokens, of_digits: bool, has_begun: bool) -> bool:
    """Whether a line is like `Turn 10:`, or the title `Plan B` above a game of digits."""
    if not has(tokens, Shape.NUMBER):
        return of_digits and not has_begun
    return (of_digits or ends_with(tokens, ":")) and not prose.may_hold_score(tokens)
