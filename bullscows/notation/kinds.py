"""What kind of line each one is. Most of that shows in the line, and some in the whole list."""

from itertools import zip_longest

from bullscows.core.limits import MAX_LENGTH
from bullscows.notation import prose
from bullscows.notation.cuts import best_readings, cut_up, lone_guess, without_lead_in
from bullscows.notation.false_guesses import without_false_guesses
from bullscows.notation.lines import Kind, Line, is_number
from bullscows.notation.model import Given, Passage
from bullscows.notation.phrases import Phrases
from bullscows.notation.scores import meanings
from bullscows.notation.secret_lines import with_secrets
from bullscows.notation.settle import sound

_NUMBERS_OF_ANSWER = Phrases("LONG_NUMBER", "NUMBER [MARK] NUMBER")


def classified(passages: list[Passage], given: Given, are_rows: bool) -> list[Line]:
    """The lines with their kinds. The rows of a table come with their readings."""
    lines = [_unclassified(passage, given, are_rows) for passage in passages]
    lines = without_false_guesses(lines, given, are_rows)
    lines = with_secrets([line._replace(kind=_kind(line)) for line in lines], given)
    return lines if are_rows else _with_spaced_guesses(lines, given)


def _unclassified(passage: Passage, given: Given, is_row: bool) -> Line:
    """A line with all that it can be."""
    tiers = cut_up(passage.tokens, given, passage.first)
    if not is_row:
        passage = passage.read_as(best_readings(tiers, given))
    return Line(Kind.UNKNOWN, passage, tiers, None if passage.fault else lone_guess(tiers))


def _kind(line: Line) -> Kind:
    if line.passage.readings:
        return Kind.ANSWER
    if line.guess:
        return Kind.GUESS
    if prose.may_hold_score(line.tokens) or prose.tells_of_win(line.tokens):
        return Kind.SCORE
    if meanings(without_lead_in(line.tokens), MAX_LENGTH, None):
        return Kind.SCORE  # So a way of `scores` works on a line of its own, whatever its words.
    return Kind.PROSE if prose.is_chatter(line.tokens) else Kind.UNKNOWN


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
    if line.kind is Kind.ANSWER and line.guess and is_number(line.guess):
        return len(line.guess.guess)
    return 0


def _may_be_its_score(below: Line | None) -> bool:
    return below is not None and not _NUMBERS_OF_ANSWER.occur_in(below.tokens)
