"""A score among other words: after a lead-in, before a remark, or anywhere in a line."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from bullscows.core.style import Order
from bullscows.notation.grammar.phrases import Phrases
from bullscows.notation.grammar.scores import meanings
from bullscows.notation.grammar.tokens import (
    Shape,
    Tokens,
    ends_with,
    has,
    spelled,
    without_leading,
    without_trailing,
    words_of,
)
from bullscows.notation.grammar.vocabulary import Word
from bullscows.notation.model import Meaning

# These bound the work on a long line. No clue has so many tokens.
_MOST_TOKENS = 100
_MOST_STOPS = 4

_LEAD_IN = Phrases(
    "TELLING|SCORE_HEADING|FIGURE|>|$|*", "WORD >", "[your] guess TELLING|SCORE_HEADING"
)
_QUESTION_AND_COUNT = Phrases("LONG_NAME [CLOSING] ? COUNT")
_SCORE_IN_BRACKETS = Phrases("OPENING COUNT , COUNT CLOSING")
_COUNTED_NAME = Phrases(
    "COUNT|NUMERAL|no LONG_NAME",
    "LONG_NAME [:|=] COUNT",
    "COUNT NAME [MARK] COUNT NAME",
    "COUNT NAME CLOSING",
    "RIGHT|PLACE|MISPLACED :|= COUNT",
)
_AMOUNT = (Shape.COUNT, Word.NUMERAL, Word.ZERO, "another", "all")
_VERDICT = (Word.RIGHT, Word.WRONG, Word.MISPLACED)


class Scoring(NamedTuple):
    """A score that the grammar reads."""

    meanings: tuple[Meaning, ...]
    written: Tokens
    remark: Tokens = ()

    @property
    def total(self) -> int:
        return sum(self.meanings[0].score)

    @property
    def is_clue(self) -> bool:
        return has(self.written, *_VERDICT, Word.PLACE)

    @property
    def names_one_count(self) -> bool:
        """Whether it is like `1 bull`, where the other count is 0 only because it goes unsaid."""
        says_zero = has(self.written, "zero", Word.ZERO) or "0" in spelled(self.written)
        return self.meanings[0].score.count(0) == 1 and not says_zero


@lru_cache(maxsize=4096)
def scoring_of(tokens: Tokens, length: int, order: Order | None) -> Scoring | None:
    """The score that is all of these tokens, but for a lead-in and a remark."""
    if len(tokens) > _MOST_TOKENS:
        return None
    for text in dict.fromkeys([tokens, without_lead_in(tokens)]):
        for score, remark in _with_each_remark(text):
            if found := meanings(score, length, order):
                scoring = Scoring(tuple(found), score, remark)
                # After `1 bull,` may come the cows, in words that we do not know.
                if not (scoring.names_one_count and has(remark[:1], ",", ";", "-", "|")):
                    return scoring
    return None


def without_lead_in(tokens: Tokens) -> Tokens:
    """A score without the words that bring it in, as in `Result:`, `You have` or `How many`."""
    while step := _LEAD_IN.length_at(rest := without_leading(tokens, Word.PUNCTUATION)):
        tokens = rest[step:]
    # `Bulls? 1` is a question and its reply. Any other question mark is a doubt, and stays.
    replied = {span.stop - 2 for span in _QUESTION_AND_COUNT.spans_in(tokens)}
    return tuple(token for at, token in enumerate(tokens) if at not in replied)


def without_label(tokens: Tokens) -> Tokens:
    """Named counts without a label or a prompt in any words, as in `Ergebnis: 1A1B`."""
    start = 0
    for end, token in enumerate(tokens, start=1):
        if token.is_a(Shape.NUMBER, Word.NUMERAL, Word.LONG_NAME):
            break
        if token.is_a(Word.PROMPT_END, ".", "!"):
            start = end
    return tokens[start:] if has(tokens[start:], Word.NAME) else tokens


def holds_score(tokens: Tokens, length: int) -> bool:
    """Whether a line has the shape of a score anywhere, even one that cannot be read."""
    if scoring_of(tokens, length, None) or holds_counts(tokens, length):
        return True
    return _has_amount_and_verdict(tokens) or _ends_in_tally(tokens, length)


def holds_counts(tokens: Tokens, length: int) -> bool:
    """Whether it has a count like `2 cows`, or ends like `1 2` and not like `Round 1/3`."""
    last = [token.value for token in words_of(tokens)[-2:] if token.is_a(Shape.COUNT)]
    ends_in_two = len(last) == 2 and sum(last) <= length and not has(tokens, Word.TURN)
    return ends_in_two or _COUNTED_NAME.occur_in(tokens)


def restates(scoring: Scoring, length: int) -> bool:
    """Whether a remark has counts, or as many words in a row as the score has that make one."""
    words, size = words_of(scoring.remark), len(words_of(scoring.written))
    rows = (words[at : at + size] for at in range(len(words) - size + 1))
    scores = (it.score for row in rows for it in meanings(row, length, None))
    has_score = any(sum(it) <= length for it in scores) and not has(words, Word.TURN)
    return has_score or holds_counts(scoring.remark, length)


def _with_each_remark(tokens: Tokens) -> Iterator[tuple[Tokens, Tokens]]:
    """The tokens whole, and then parted at each place where a remark may start."""
    yield tokens, ()
    body = without_trailing(tokens, ".", "!")
    openings = [at for at, token in enumerate(body) if token.is_a(Word.OPENING)]
    has_brackets = openings and ends_with(body, Word.CLOSING) and words_of(body[: openings[-1]])
    if has_brackets and not _SCORE_IN_BRACKETS.match_all_of(body[openings[-1] :]):
        yield tokens[: openings[-1]], tokens[openings[-1] :]
    # With no brackets, only names show where the score ends.
    stops = (at for at, token in enumerate(tokens) if token.is_a(".", "!", ",", ";", "-", "|"))
    for stop in islice(stops, _MOST_STOPS):
        score, remark = tokens[:stop], tokens[stop:]
        if has(score, Word.NAME) and not _may_go_on(remark):
            yield score, remark


def _may_go_on(remark: Tokens) -> bool:
    """Whether the words after a score may be more of it, another score, or a doubt."""
    if has(remark, Word.LONG_NAME, "?") or _COUNTED_NAME.occur_in(remark):
        return True
    return has(remark, Shape.NUMBER) and not has(remark, Word.TURN)


def _has_amount_and_verdict(tokens: Tokens) -> bool:
    """Whether it is like a clue: `two ... right`."""
    amount = next((at for at, token in enumerate(tokens) if token.is_a(*_AMOUNT)), len(tokens))
    return has(tokens[amount:], *_VERDICT)


def _ends_in_tally(tokens: Tokens, length: int) -> bool:
    """Whether it ends in a word like `bcc`."""
    match words_of(tokens)[-2:]:
        case [_, word] if word.is_a(Shape.WORD) and not word.is_a(Shape.SYMBOL):
            return bool(meanings((word,), length, None))
    return False
