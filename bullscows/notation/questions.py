"""Asking a person about the lines that cannot be read, once for each wording."""

from collections.abc import Sequence
from typing import TypeAlias

from bullscows.core.rules import DIGITS, LETTERS, Answer, Code, Score
from bullscows.notation.arguments import read_reply
from bullscows.notation.cuts import read_line
from bullscows.notation.model import (
    Ask,
    Given,
    NotationError,
    Passage,
    Question,
    Reading,
    Unread,
)
from bullscows.notation.refusals import trouble
from bullscows.notation.settle import settled
from bullscows.notation.text import normalised
from bullscows.notation.tokens import Shape, Tokens, tokens_of, without, without_leading
from bullscows.notation.vocabulary import Word

SKIP = "skip"
_Wording: TypeAlias = tuple[str, ...]


def answered(unread: Sequence[Unread], given: Given, like: Code | None, ask: Ask) -> list[Passage]:
    """The passages as a person reads them, without those to skip. A guess must be `like` this."""
    by_text: dict[_Wording, Reading | None] = {}
    by_wording: dict[_Wording, Score | None] = {}
    passages = []
    for each in unread:
        if each.cut and like and len(each.cut.guess) != len(like):
            each = Unread.of([each.passage])  # A reply has shown that this is not its guess.
        text, wording = _texts(each.passage.tokens), _wording(each)
        if text in by_text:
            reading = by_text[text]
        elif each.cut and wording in by_wording:
            score = by_wording[wording]
            reading = None if score is None else Reading(each.cut.guess, score, turn=each.cut.turn)
        else:
            reading = by_text[text] = _asked(each, _narrowed(given, like), ask)
            if wording:
                by_wording[wording] = reading.score if reading else None
        if reading:
            like = reading.guess
            passages.append(each.passage.read_as([reading]))
    return passages


def _narrowed(given: Given, like: Code | None) -> Given:
    """What is given, and the length and alphabet of the guesses so far."""
    if like is None:
        return given
    alphabet = DIGITS if like.isdigit() else LETTERS
    return given._replace(length=len(like), symbols=given.symbols or alphabet)


def _asked(unread: Unread, given: Given, ask: Ask) -> Reading | None:
    """The first good reply to a question about a passage, or None to skip it."""
    cut = unread.cut
    question = Question(trouble(unread, given), cut.guess if cut else None)
    while normalised(reply := ask(question)).strip() != SKIP:
        try:
            guess, bulls, cows = _answer_in(reply, question.guess, given)
        except NotationError as objection:
            question = question._replace(objection=objection)
        else:
            return Reading(guess, Score(bulls, cows), turn=cut.turn if cut else None)
    return None


def _answer_in(reply: str, guess: Code | None, given: Given) -> Answer:
    """A reply as a score for the guess, or as a whole answer; or a refusal."""
    tokens = tokens_of(normalised(reply))
    # `1 2` and `1 cow` are scores, and not the guess 1.
    whole = [it for it in read_line(tokens, given) if len(it.guess) > 1 or given.length == 1]
    if guess:
        try:
            return read_reply(reply, guess, given._replace(length=len(guess))).answers[0]
        except NotationError:
            # Until one answer is known, we may have taken the wrong length for the guess.
            if given.length or not whole:
                raise
    passage = Passage("your answer", 0, 0, reply, tokens, whole)
    if not whole:
        raise passage.error("cannot read this", "give the guess too, and then its score")
    return settled([passage], given).answers[0]


def _wording(unread: Unread) -> _Wording:
    """The words of a passage that could be its score. With none, no two passages are alike."""
    score = without_leading(without(unread.score, Word.QUOTE), ":", "=", Word.CELL_BORDER)
    # Among words, punctuation means nothing. Among pegs, a dot may be one.
    if any(token.is_a(Shape.WORD) and len(set(token.text)) > 3 for token in score):
        score = without_leading(without(score, Word.PUNCTUATION), "-")
    if not (unread.cut and score):
        return ()
    # A part of a clue may stand before its guess, so the unknown words of a label count too.
    label = without(unread.cut.label, Shape.MARK, Shape.NUMBER, Shape.SYMBOL, Word.ASKING)
    return _texts(label + score)


def _texts(tokens: Tokens) -> _Wording:
    return tuple(token.text for token in tokens)
