"""What kind of line each one is. Most of that shows in the line, and some in the whole list."""

from collections import defaultdict
from collections.abc import Iterator
from enum import Enum, auto
from itertools import zip_longest
from typing import NamedTuple, TypeAlias

from bullscows.core.limits import MAX_LENGTH
from bullscows.core.rules import Code
from bullscows.notation import prose
from bullscows.notation.cuts import Tiers, best_readings, cut_up, lone_guess, without_lead_in
from bullscows.notation.model import Cut, Given, Passage
from bullscows.notation.phrases import Phrases
from bullscows.notation.scores import meanings
from bullscows.notation.settle import sound
from bullscows.notation.tokens import (
    Shape,
    Tokens,
    ends_with,
    has,
    has_only,
    tokens_of,
    without,
    without_trailing,
)
from bullscows.notation.vocabulary import Word

_COUNT_FIELD = Phrases("LONG_NAME :|= COUNT")
_SCORE_LABELS = (Word.SCORE_HEADING, Word.LONG_NAME, "output")
_NUMBERS_OF_ANSWER = Phrases("LONG_NUMBER", "NUMBER [MARK] NUMBER")

Prompt: TypeAlias = tuple[str, ...]
"""The words of a label. Its number is left out, as that changes from turn to turn."""


class Kind(Enum):
    ANSWER = auto()  # 0324 1B2C
    GUESS = auto()  # Your guess: 0324
    SCORE = auto()  # 1 bull, 2 cows; or a line that may be a part of a score
    SECRET = auto()  # Hidden number: 4271
    PROSE = auto()  # Not quite!
    UNKNOWN = auto()  # xo


class Line(NamedTuple):
    kind: Kind
    passage: Passage
    """The line with its readings as a whole answer."""
    tiers: Tiers
    guess: Cut | None
    """The line as a guess with no score. An `ANSWER` like `4 3 2 1 0` may be that too."""
    is_labelled_score: bool = False
    """Whether it reads as a word with its score, but the list shows that word to be a label."""

    @property
    def tokens(self) -> Tokens:
        return self.passage.tokens

    @property
    def cuts(self) -> Iterator[Cut]:
        return (cut for tier in self.tiers for cut in tier)

    @property
    def typed(self) -> Cut | None:
        """The line as something typed at a prompt, even if it is too short for a guess."""
        if self.guess:
            return self.guess
        tokens = without_trailing(without(self.tokens, Word.QUOTE), Word.PUNCTUATION)
        label = without_trailing(tokens, Shape.NUMBER, Shape.WORD)
        entry = tokens[len(label) :]
        is_one_entry = has_only(entry, Shape.SYMBOL) or not any(it.spaces for it in entry[1:])
        if entry and is_one_entry and ends_with(label, Word.PROMPT_END, Word.PROMPT_SIGN):
            return Cut("".join(token.text for token in entry), (), label)
        return None


def classified(passages: list[Passage], given: Given, are_rows: bool) -> list[Line]:
    """The lines with their kinds. The rows of a table come with their readings."""
    lines = [_unclassified(passage, given, are_rows) for passage in passages]
    lines = list(_without_false_guesses(lines, given))
    lines = lines if are_rows else _without_labels_as_guesses(lines)
    prompts = recurring_prompts([line.guess for line in lines if line.guess])
    lines = [
        line._replace(kind=_kind(line, above, prompts))
        for above, line in zip([None, *lines], lines, strict=False)
    ]
    return lines if are_rows else _with_spaced_guesses(lines, given)


def prompt_of(label: Tokens) -> Prompt:
    return tuple(token.word for token in label if token.is_a(Shape.WORD))


def is_prompt_word(cut: Cut) -> bool:
    """Whether a guess is a word such as `again`, which is more likely a part of a prompt."""
    return has_only(tokens_of(cut.guess), Word.ASKING)


def recurring_prompts(cuts: list[Cut]) -> set[Prompt]:
    """The labels that stand before different guesses. A secret is one, so these ask for guesses."""
    guesses = defaultdict(set)
    for cut in cuts:
        guesses[prompt_of(cut.label)].add(cut.guess)
    return {prompt for prompt, some in guesses.items() if len(some) > 1}


def _unclassified(passage: Passage, given: Given, is_row: bool) -> Line:
    """A line with all that it can be."""
    tiers = cut_up(passage.tokens, given, passage.first)
    if not is_row:
        passage = passage.read_as(best_readings(tiers, given))
    return Line(Kind.UNKNOWN, passage, tiers, None if passage.fault else lone_guess(tiers))


def _kind(line: Line, above: Line | None, prompts: set[Prompt]) -> Kind:
    if line.guess and _is_secret(line.guess.label, above, prompts):
        is_word_with_score = line.guess.guess.isalpha() and bool(line.passage.readings)
        if not is_word_with_score:
            return Kind.SECRET
    if line.passage.readings:
        return Kind.ANSWER
    if line.guess:
        return Kind.GUESS
    if prose.may_hold_score(line.tokens) or prose.tells_of_win(line.tokens):
        return Kind.SCORE
    if meanings(without_lead_in(line.tokens), MAX_LENGTH, None):
        return Kind.SCORE  # So a way of `scores` works on a line of its own, whatever its words.
    return Kind.PROSE if prose.is_chatter(line.tokens) else Kind.UNKNOWN


def _is_secret(label: Tokens, above: Line | None, prompts: set[Prompt]) -> bool:
    """Whether a label tells the secret. `Answer:` does between a guess and its score."""
    if prompt_of(label) in prompts:
        return False
    waiting = above.guess if above and not above.passage.readings else None
    is_under_guess = waiting is not None and prose.invites_guess(waiting.label)
    return prose.tells_secret(label) or (is_under_guess and prose.may_tell_secret(label))


def _with_spaced_guesses(lines: list[Line], given: Given) -> list[Line]:
    """`4 3 1 0` reads as an answer, but is a guess if its score may be on the line below."""
    pairs = list(zip_longest(lines, lines[1:]))
    # A line like `4 3 2 1` can be no answer, and so shows how long such guesses are.
    lengths = {
        _spaced_length(line)
        for line, below in pairs
        if _spaced_length(line) and _may_be_its_score(below) and not sound(line.passage, given)
    }

    def is_guess(line: Line, below: Line | None) -> bool:
        is_like_others = _spaced_length(line) in lengths
        if below and _may_be_its_score(below):
            return is_like_others or below.kind not in (Kind.PROSE, Kind.SECRET)
        return is_like_others and not sound(line.passage, given)

    return [
        line._replace(kind=Kind.GUESS) if _spaced_length(line) and is_guess(line, below) else line
        for line, below in pairs
    ]


def _spaced_length(line: Line) -> int:
    """The length of an answer that is also a guess of digits with no score. Else 0."""
    if line.kind is Kind.ANSWER and line.guess and _is_number(line.guess):
        return len(line.guess.guess)
    return 0


def _may_be_its_score(below: Line | None) -> bool:
    return below is not None and not _NUMBERS_OF_ANSWER.occur_in(below.tokens)


def _without_false_guesses(lines: list[Line], given: Given) -> Iterator[Line]:
    """Any word can pass for a guess of letters. In prose, and in a game of digits, it is none."""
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


def _without_labels_as_guesses(lines: list[Line]) -> list[Line]:
    """Among other text, `Result: 1A1B` is a score, unless some other word has a score too."""
    worded = list(filter(_words_with_scores, lines))
    words = {word for line in worded for word in _words_with_scores(line)}
    are_known = all(has_only(tokens_of(word), *_SCORE_LABELS) for word in words)
    # In any language, one word that opens every answer is their label.
    is_recurring = len(words) == 1 and len(worded) > 1
    if len(worded) == len(lines) or not (are_known or is_recurring):
        return lines
    return [_as_labelled_score(line) if _words_with_scores(line) else line for line in lines]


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
    cut = line.guess
    return cut is not None and _is_number(cut) and not prose.tells_secret(cut.label)


def _is_number(cut: Cut) -> bool:
    """Whether a guess is of digits, and too long to be a score or the number of a line."""
    return len(cut.guess) > 2 and cut.guess.isdigit()


def _is_surely_prose(tokens: Tokens, of_digits: bool, has_begun: bool) -> bool:
    """Whether a line is like `Turn 10:`, or the title `Plan B` above a game of digits."""
    if not has(tokens, Shape.NUMBER):
        return of_digits and not has_begun
    return (of_digits or ends_with(tokens, ":")) and not prose.may_hold_score(tokens)
