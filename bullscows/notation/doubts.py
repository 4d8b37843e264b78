"""What a file's titles, comments and headers leave in doubt, once its answers are read."""

from collections.abc import Iterator, Sequence

from bullscows.core.errors import quoted
from bullscows.notation import prose
from bullscows.notation.cuts import read_line
from bullscows.notation.headers import Header
from bullscows.notation.layout import without_comment
from bullscows.notation.model import Given, Habit, NotationError, Passage
from bullscows.notation.named import ROLES
from bullscows.notation.phrases import Phrases
from bullscows.notation.settle import sound
from bullscows.notation.tokens import (
    Shape,
    Tokens,
    has,
    spelled,
    starts_with,
    tokens_of,
    without,
    words_of,
)
from bullscows.notation.vocabulary import Word

_MOST_LISTED = 20
_ORDERS = "cows-bulls, total-bulls, bulls-total or bulls-cows"
_SET_ASIDE = "it is taken for a header, a title above a header, or a comment"
_PAIR_IN_BRACKETS = Phrases("( [WORD] [WORD] WORD /|, WORD")


def skipped(lines: Sequence[Passage], reason: str) -> Iterator[NotationError]:
    """One warning for all these lines, if there are any."""
    if not lines:
        return
    first, *others = lines
    also = ""
    if others:
        numbers = ", ".join(str(line.first) for line in others[:_MOST_LISTED])
        also = f", and {'lines' if len(others) > 1 else 'line'} {numbers}"
    if len(others) > _MOST_LISTED:
        also += " and more"
    yield NotationError(f"Skipped {first.place}, {quoted(first.source.strip())}{also}: {reason}.")


def lost_answers(
    asides: Sequence[Passage], answers: Sequence[Passage], given: Given
) -> Iterator[NotationError]:
    """A warning of answers among the lines that were set aside; a refusal if they are all."""
    kinds = {_kind(it.guess) for answer in answers for it in sound(answer, given)}
    lost = [line for line in asides if _is_lost(line, kinds, given)]
    if lost and not answers:
        remedy = "put the header first, and number lines like '1.'"
        raise lost[0].error(f"{_SET_ASIDE}, which leaves no answers", remedy)
    return skipped(lost, _SET_ASIDE)


def order_doubts(
    answers: Sequence[Passage], headers: Sequence[Header], others: Sequence[Passage], given: Given
) -> Iterator[NotationError]:
    """Bare numbers are refused under unknown headings, and warned of beside a telling remark."""
    bare = [answer for answer in answers if Habit.BARE_NUMBERS in answer.readings[0].shows]
    if headers:
        unknown = [it.line for it in headers if not it.order and _names_two_counts(it.line.tokens)]
    else:
        above = [line for line in others if bare and line.first < answers[0].first]
        unknown = [line for line in above if _looks_like_header(line.tokens, answers[0].tokens)]
    if unknown and not given.order and (bare or _could_be_points(answers)):
        cause = "these headings do not say which number is the bulls and which the cows"
        remedy = "write them like 'guess, bulls, cows' or 'guess, cows, bulls'"
        raise unknown[0].error(cause, remedy, order=_ORDERS)
    remarks = [(line, line.tokens) for line in others if bare]
    remarks += [(it, it.readings[0].label + it.readings[0].remark) for it in bare]
    for line, tokens in remarks:
        if prose.may_tell_order(tokens):
            cause = "whatever this says, two bare numbers are read as bulls and then cows"
            yield line.error(cause, "if they are not, name the counts", order=_ORDERS)
            return


def _kind(guess: str) -> tuple[int, bool]:
    return len(guess), guess.isdigit()


def _is_lost(line: Passage, kinds: set[tuple[int, bool]], given: Given) -> bool:
    """Whether a line that was set aside reads as an answer, with a guess of these kinds if any."""
    is_comment = starts_with(line.tokens, "#")
    tokens = line.tokens[1:] if is_comment else line.tokens
    if is_comment:
        # `#1 0123 1 2` is numbered. With a space, an answer among others was struck out on purpose.
        is_numbered = line.source.lstrip().startswith("#") and starts_with(tokens, Shape.NUMBER)
        if not is_numbered or (kinds and tokens[0].spaces):
            return False
    found = read_line(tokens_of(without_comment(spelled(tokens))), given, line=99)
    guesses = {_kind(reading.guess) for reading in sound(line.read_as(found), given)}
    if kinds:
        return bool(guesses & kinds)
    return bool(guesses) and (not is_comment or bool(found[-1].label))


def _could_be_points(answers: Sequence[Passage]) -> bool:
    """Whether every score is `0`, `-` or `none`, which a column of points may hold too."""
    readings = [answer.readings[0] for answer in answers]
    return bool(readings) and not any(any(it.score) or it.shows for it in readings)


def _names_two_counts(header: Tokens) -> bool:
    """Whether a header parts its score in names of its own: `near, exact`, or `score (x/y)`."""
    names = {token.word for token in header if token.is_a(Word.VAGUE_HEADING, Word.NAME)}
    return len(names) > 1 or _PAIR_IN_BRACKETS.occur_in(header)


def _looks_like_header(line: Tokens, row: Tokens) -> bool:
    """Whether a line could head `row`, in names that do not say that the bulls come first."""
    words = without(words_of(line), Word.TURN_HEADING, "my", "your")
    if len(words) < 3 or has(words, Shape.NUMBER) or _ends_in_bulls_and_cows(words):
        return False
    if _has_cells_like(spelled(line), spelled(row)):
        return True
    first = words[0]
    if first.is_a(Word.GUESS_HEADING, Word.GUESS_OR_TURN_HEADING) and _names_two_counts(line):
        return not has(words, "the")
    heads_guesses = first.is_a(Word.GUESS_HEADING) and first.text != "guesses"
    return heads_guesses and not has(words, Word.TITLE_WORD)


def _ends_in_bulls_and_cows(words: Tokens) -> bool:
    return any([roles.get(it.word) for it in words[-2:]] == ["bulls", "cows"] for roles in ROLES)


def _has_cells_like(line: str, row: str) -> bool:
    """Whether a line has three cells or more, and no fewer than the row."""
    if ", " in line:
        return False  # A title may have commas too, but then it has a space after each.
    for border in Word.CELL_BORDER.members:
        in_row = row.count(border) or 3
        if 1 < in_row <= line.count(border):
            return True
    return False
