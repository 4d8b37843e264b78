"""What to say of text that cannot be read: its likeliest cause, and the word that stopped us."""

from collections.abc import Callable, Sequence
from itertools import chain, takewhile

from bullscows.core.errors import InputError, quoted
from bullscows.notation import wordle
from bullscows.notation.clues import unknown_words
from bullscows.notation.cuts import without_lead_in
from bullscows.notation.model import Given, NotationError, Passage, Unread
from bullscows.notation.phrases import Phrases
from bullscows.notation.tokens import (
    Shape,
    Token,
    has,
    has_only,
    spelled,
    without,
    without_leading,
)
from bullscows.notation.vocabulary import Word

COMMENT_OUT = "put # before a line that is no answer"
_MOST_NAMED = 10
_DATE = Phrases(
    "NUMBER [-|.|/] MONTH",
    "MONTH - NUMBER",
    "NUMBER 月",
    "NUMBER / NUMBER / LONG_NUMBER",
    "LONG_NUMBER - 01|02|03|04|05|06|07|08|09|10|11|12 - NUMBER",
)
_EXPECTED = (
    *(Word.PUNCTUATION, Word.QUOTE, Word.NAME, Word.NOTHING, Word.AND, Word.PEG, Word.ASKING),
    *(Shape.NUMBER, "-", "+"),
)


def refusal(unread: Sequence[Unread], given: Given) -> NotationError:
    """One refusal that names the first few of all that is unread, a line each."""
    troubles = [trouble(each, given) for each in unread[:_MOST_NAMED]]
    first = troubles[0]
    if len(unread) == 1:
        return first
    more = f" (these and {len(unread) - _MOST_NAMED} more)" if len(unread) > _MOST_NAMED else ""
    causes = [each.cause for each in troubles]
    causes.append(f"In all, {len(unread)} answers cannot be read{more}.")
    return NotationError("\n".join(causes), first.remedy, **first.given)


def trouble(unread: Unread, given: Given) -> NotationError:
    """Why one passage cannot be read, by the first of `_DIAGNOSES` that applies."""
    found = (diagnosis(unread, given) for diagnosis in _DIAGNOSES)
    return unread.passage.fault or next(filter(None, found), None) or _no_answer(unread, given)


def hopeless(unread: Sequence[Unread], given: Given) -> NotationError | None:
    """The refusal of notes that no reply can mend: those of another game, or with no colours."""
    marked = [each for each in unread if marks_each_letter(each, given)]
    # Squares in order may be somebody's pegs, and surely are beside a line with fewer of them.
    is_all = all(marks_each_letter(each, given) for each in unread if each.cut)
    for each in marked:
        colours = wordle.marks(each.score, each.cut.guess) if each.cut else []
        is_word = not each.cut or each.cut.guess.isalpha()
        if wordle.tell_places(colours) or (is_word and is_all):
            return marks_each_letter(each, given)
    if all(_colours_unannounced(each, given) for each in unread):
        return _colours_unannounced(unread[0], given)
    return None


def date_refusal(passage: Passage) -> NotationError | None:
    if _DATE.occur_in(passage.tokens):
        cause = "this holds a date, which a spreadsheet makes of a score like 1-2"
        return passage.error(cause, "write scores as 1B2C, and put # before other lines")
    return None


def marks_each_letter(unread: Unread, given: Given) -> NotationError | None:
    passage, cut, score = unread
    is_marked = cut and not given.palette.names and wordle.marks(score, cut.guess)
    if (
        is_marked
        or wordle.is_row_of_squares(passage.tokens)
        or wordle.is_word_with_digits(passage.tokens)
    ):
        cause = "this marks each letter, as Wordle does, and bullscows does not play such games"
        return passage.error(cause, "a score here is two counts that tell no places, as in 1B2C")
    return None


def _colour_codes(unread: Unread, given: Given) -> NotationError | None:
    """They are not just dropped, as a program may show its score by the colours of like pegs."""
    if has(unread.passage.tokens, "\x1b"):
        cause = "cannot read the colour codes of a terminal"
        return unread.passage.error(cause, "copy the text from the screen instead")
    return None


def _date(unread: Unread, given: Given) -> NotationError | None:
    return date_refusal(unread.passage)


def _no_score(unread: Unread, given: Given) -> NotationError | None:
    if unread.cut and unread.passage.unit == "line" and has_only(unread.score, Word.PUNCTUATION):
        cause = "cannot read this as an answer, as the guess has no score"
        return unread.passage.error(cause, "add one, or put # before the line")
    return None


def _one_count(unread: Unread, given: Given) -> NotationError | None:
    match without(unread.score, Word.PUNCTUATION):
        case [count] if unread.cut and count.is_a(Shape.DIGIT):
            cause = "cannot read this as a score, as it has only one count"
            return unread.passage.error(cause, "give both, as in '0123 1 2' or '0123 1B2C'")
    return None


def _unknown_colour(unread: Unread, given: Given) -> NotationError | None:
    tokens = without_leading(unread.passage.tokens, Shape.MARK, Shape.NUMBER, Word.ASKING)
    guess = takewhile(lambda it: not _ends_colours(it), tokens)
    try:
        given.palette.read(spelled(it for it in guess if not it.is_a(Word.ASKING)))
    except InputError as error:
        return unread.passage.error(error.cause.removesuffix("."), error.remedy)
    return None


def _colours_unannounced(unread: Unread, given: Given) -> NotationError | None:
    colours = [token for token in unread.passage.tokens[1:] if token.is_a(Word.COLOUR)]
    has_number = unread.cut and unread.cut.guess.isdigit()
    if len(colours) > 1 and not given.palette.names and not has_number:
        cause = "cannot read these colours"
        return unread.passage.error(cause, "use letters", colors="red,green,...")
    return None


def _colours_run_on(unread: Unread, given: Given) -> NotationError | None:
    is_apart = has(unread.passage.tokens, ":") or _stop(unread, given)
    if given.palette.names and not is_apart:
        cause = "cannot tell the guess from its score"
        return unread.passage.error(cause, "put a colon between them")
    return None


def _unclear_clue(unread: Unread, given: Given) -> NotationError | None:
    score = unread.score
    if not has(score, Word.VAGUE_HEADING, Word.PLACE) or has(score, Word.LONG_NAME):
        return None
    stop = _stop(unread, given)
    cause = f"has {_named(stop)}" if stop else "does not settle both counts"
    remedy = "say how many are well placed and how many misplaced, or write it like 0123 1B2C"
    return unread.passage.error(f"cannot read this clue, as it {cause}", remedy)


def _no_answer(unread: Unread, given: Given) -> NotationError:
    stop = _stop(unread, given)
    cause = f"cannot read {_named(stop) if stop else 'this as one answer'}"
    remedy = "write a guess, its bulls and its cows, as in '0123 1 2' or '0123 1B2C'"
    if unread.passage.unit == "line":
        remedy += f", or {COMMENT_OUT}"
    return unread.passage.error(cause, remedy)


_DIAGNOSES: tuple[Callable[[Unread, Given], NotationError | None], ...] = (
    marks_each_letter,
    _colour_codes,
    _date,
    _no_score,
    _one_count,
    _unknown_colour,
    _colours_unannounced,
    _colours_run_on,
    _unclear_clue,
)


def _ends_colours(token: Token) -> bool:
    return token.is_a(":", "=", Shape.NUMBER) or (token.text == "-" and token.spaces > 0)


def _stop(unread: Unread, given: Given) -> Token | None:
    """The first word or mark after the guess that no score can hold."""
    score = without_lead_in(unread.score)
    if given.palette.names:
        score = tuple(token for token in score if not given.palette.matches(token.text))
    words = (word for word in unknown_words(score) if not word.is_a(*_EXPECTED))
    marks = (token for token in score if token.is_a(Shape.MARK) and not token.is_a(*_EXPECTED))
    return next(chain(words, marks), None)


def _named(token: Token) -> str:
    return f"the {'mark' if token.is_a(Shape.MARK) else 'word'} {quoted(token.text, limit=30)}"
