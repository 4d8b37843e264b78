"""Which lines tell the secret. They are no answers, and must not influence the hint."""

from collections import Counter
from itertools import takewhile

from bullscows.notation import prose
from bullscows.notation.cuts import without_lead_in
from bullscows.notation.lines import (
    MOST_LINES_BELOW,
    Kind,
    Line,
    likeliest_guess,
    prompt_of,
    recurring_prompts,
)
from bullscows.notation.model import Cut, Given
from bullscows.notation.phrases import Phrases
from bullscows.notation.scores import meanings
from bullscows.notation.tokens import Tokens, ends_with, has, starts_with, words_of
from bullscows.notation.vocabulary import Word

# With one of these, a code that wins is the last guess of the player.
_OWN_GUESS = Phrases("your", "i chose|picked", "my|final|last answer")
_NAMED_AFTERWARDS = Phrases(
    "is|was the|my SECRET|answer [CODE_NOUN]", "is|was the [RIGHT] CODE_NOUN"
)


def with_secrets(lines: list[Line], given: Given) -> list[Line]:
    """The lines, with the kind `SECRET` for each that tells the secret."""
    aboves = [None, *lines]
    guesses = [
        cut._replace(label=_label(cut, above))
        for above, line in zip(aboves, lines, strict=False)
        if (cut := likeliest_guess(line))
    ]
    prompts = recurring_prompts(guesses) - {()}
    lengths = Counter(len(cut.guess) for cut in guesses)

    def tells_secret(line: Line, above: Line | None, below: list[Line]) -> bool:
        cut = _unscored_code(line)
        if not cut or prompt_of(label := _label(cut, above)) in prompts:
            return False
        if prose.tells_secret(cut.label) or _is_named_afterwards(cut):
            return True
        if not prose.may_tell_secret(label):
            return False
        # After a label like `Answer:`, the lines around show whether the code is a guess.
        if above and _waits_for_score(above):
            return True
        replies = list(takewhile(lambda it: not _has_next_guess(it, cut), below))
        is_above_win = bool(replies) and prose.tells_of_win(replies[0].tokens)
        if is_above_win or _has_all_bulls(line):
            return not _OWN_GUESS.occur_in(label)
        is_scored = any(_may_be_score(it, cut, given) for it in replies)
        return not is_scored and lengths[len(cut.guess)] > 1

    marked = [
        line._replace(kind=Kind.SECRET)
        if tells_secret(line, aboves[at], lines[at + 1 : at + 1 + MOST_LINES_BELOW])
        else line
        for at, line in enumerate(lines)
    ]
    has_secret = any(line.kind is Kind.SECRET for line in marked)
    return list(map(_without_guess_of_one, marked)) if has_secret and given.length != 1 else marked


def _without_guess_of_one(line: Line) -> Line:
    """A secret shows that codes are longer: beside it, `1 0` is a score and not the guess 1."""
    if line.kind is Kind.ANSWER and line.passage.lengths == {1}:
        return line._replace(kind=Kind.SCORE, passage=line.passage.read_as([]))
    return line


def _unscored_code(line: Line) -> Cut | None:
    """A line's code, unless it may have a score that the secret cannot have."""
    if line.guess:
        return None if _is_rather_score(line.guess, line) else line.guess
    cut = likeliest_guess(line)
    if not cut or cut.guess.isalpha() or line.passage.fault:
        return None
    if line.passage.readings:
        return cut if _has_all_bulls(line) else None
    ends_sentence = starts_with(cut.rest, ".", "!") and prose.is_chatter(cut.rest[1:])
    return cut if ends_sentence or _is_named_afterwards(cut) else None


def _is_rather_score(cut: Cut, line: Line) -> bool:
    """Whether the code that ends a line is the score of an answer, as in `Code: 316: 1A1B`."""
    readings = line.passage.readings
    if cut.guess.isalpha():
        return bool(readings)
    return not cut.guess.isdigit() and any(reading.label for reading in readings)


def _has_all_bulls(line: Line) -> bool:
    readings = line.passage.readings
    return bool(readings) and all(it.score.bulls == len(it.guess) for it in readings)


def _is_named_afterwards(cut: Cut) -> bool:
    """`3581 was the secret`"""
    return _NAMED_AFTERWARDS.match_all_of(words_of(cut.rest))


def _label(cut: Cut, above: Line | None) -> Tokens:
    """The words before a code. Those of `The secret is` may stand on the line above."""
    if cut.label or not above or has(above.tokens, Word.INVITING):
        return cut.label
    return above.tokens if ends_with(above.tokens, "is", "was", ":") else ()


def _waits_for_score(line: Line) -> bool:
    """Whether a line is surely a guess, and has no score yet."""
    if not line.guess or line.passage.readings:
        return False
    return prose.invites_guess(line.guess.label)


def _has_next_guess(line: Line, code: Cut) -> bool:
    cut = likeliest_guess(line)
    if not cut or len(cut.guess) != len(code.guess):
        return False
    are_words = code.guess.isalpha() and cut.guess.isalpha()
    return cut.guess.isdigit() or (are_words and line.kind in (Kind.GUESS, Kind.ANSWER))


def _may_be_score(line: Line, code: Cut, given: Given) -> bool:
    """Whether a line below a code may be its score, even one that cannot be read."""
    if line.kind is Kind.UNKNOWN or prose.is_homemade_score(line.tokens):
        return True
    if meanings(without_lead_in(line.tokens), len(code.guess), given.order):
        return True
    return prose.may_hold_answer(line.tokens, code.guess, given, is_title=True)
