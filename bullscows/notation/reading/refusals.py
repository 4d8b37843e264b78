"""What to say of a turn that makes no answer: the likeliest cause, and the word that stopped us."""

import re
from collections.abc import Sequence
from itertools import takewhile

from bullscows.core.errors import InputError, quoted
from bullscows.core.limits import MAX_LENGTH
from bullscows.core.palette import COLOURS
from bullscows.core.rules import spell_symbols
from bullscows.core.text import UNREADABLE
from bullscows.notation.grammar.clues import unknown_words
from bullscows.notation.grammar.framing import without_lead_in
from bullscows.notation.grammar.tokens import Shape, has, spelled, words_of
from bullscows.notation.grammar.vocabulary import Word
from bullscows.notation.model import Given, NotationError
from bullscows.notation.reading.passages import Turn

COMMENT_OUT = "put # before a line that is no answer"
_MOST_NAMED = 10
_EXPECTED = (Word.NAME, Word.NOTHING, Word.AND, Word.IN, Word.PLACE, Shape.NUMBER)
_SHEET_DATE = re.compile(r"\d-(jan|feb|mar|apr)\b|\d/\d\d?/\d", re.IGNORECASE)
_WORDLE_MARKS = re.compile(r"(?=.*[gy🟥-🟫])[-_.gybwx●○🟥-🟫]{4,}")


def all_of(troubles: Sequence[NotationError]) -> NotationError:
    """One refusal that names the first few troubles, a line each."""
    causes = list(dict.fromkeys(trouble.cause for trouble in troubles))[:_MOST_NAMED]
    if len(troubles) > 1:
        causes.append(f"In all, {len(troubles)} answers cannot be read.")
    return NotationError("\n".join(causes), troubles[0].remedy, **troubles[0].options)


def stray(turn: Turn, game: Given) -> NotationError | None:
    """Why the guess of a turn is not one of this game, if it is not."""
    guess, error = turn.guess, turn.passage.error
    if "_" in guess:
        return error("cannot read a guess with blanks", f"fill them in, or {COMMENT_OUT}")
    if len(guess) > MAX_LENGTH:
        return error(f"the guess has {len(guess)} symbols, and the limit is {MAX_LENGTH}")
    if guess and not (game.symbols or guess.isdigit() or guess.isalpha()):
        return error("the guess mixes digits and letters", "correct it", symbols="0-9a-f")
    if game.symbols and (strangers := [it for it in guess if it not in game.symbols]):
        remedy = f"use only {spell_symbols(game.symbols)}"
        wider = "0-9" if guess.isdigit() else "0-9a-z"
        return error(f"the guess holds {quoted(strangers[0])}", remedy, symbols=wider)
    if guess and game.length not in (None, len(guess)):
        is_from_file = turn.passage.unit == "line"
        remedy = "correct it (spreadsheets drop a leading zero)" if is_from_file else "correct it"
        cause = f"the guess has length {len(guess)}, not {game.length}"
        return error(cause, remedy, length=len(guess))
    return None


def two_readings(one: Turn, other: Turn, game: Given) -> NotationError:
    this, that = (game.palette.spell(turn.guess) for turn in (one, other))
    remedy = "put a colon after the guess, and number lines like '1)'"
    return one.passage.error(f"the guess can be {this} or {that}", remedy, length=len(one.guess))


def other_game(turn: Turn, game: Given) -> NotationError | None:
    """The refusal of notes that no reply can mend: marks as in Wordle, or unannounced colours."""
    if game.palette.names or turn.scoring or turn.guess.isdigit():
        return None
    error = turn.passage.error
    if _WORDLE_MARKS.fullmatch(spelled(turn.rest).lower().replace(" ", "").lstrip(":")):
        cause = "this marks each letter, as Wordle does, and bullscows does not play such games"
        return error(cause, "a score here is two counts, as in 1B2C")
    if sum(token.is_a(*COLOURS) for token in turn.passage.tokens) > 2:
        return error("cannot read these colours", "use letters", colors="red,green,...")
    return None


def _unknown_colour(turn: Turn, game: Given) -> NotationError | None:
    """The refusal that a typed guess of colours gets in a game that keeps its own score."""
    if game.palette.names and turn.passage.unit != "line":
        pegs = takewhile(lambda token: not token.is_a(Shape.NUMBER, ":"), turn.passage.tokens)
        try:
            game.palette.read(spelled(pegs))
        except InputError as error:
            return NotationError(error.cause, error.remedy)
    return None


def unreadable(turn: Turn, game: Given) -> NotationError:
    """Why a turn has no guess, or no score that can be read."""
    error, source, words = turn.passage.error, turn.passage.source, words_of(turn.rest)
    remedy = "write it like '0123 1 2' or '0123 1B2C'"
    if turn.passage.unit == "line":
        remedy += f", or {COMMENT_OUT}"
    unknown = (it for it in unknown_words(without_lead_in(turn.rest)) if not it.is_a(*_EXPECTED))
    if UNREADABLE in source:
        return error("this is not UTF-8 or UTF-16 text", "save the file as UTF-8")
    if "\x1b" in source:  # A program may show its score by the colours of like pegs.
        return error("cannot read the colour codes of a terminal", "copy the text from the screen")
    if not turn.cut:
        if game.palette.names:
            remedy = f"use only {', '.join(game.palette.names)}"
        return _unknown_colour(turn, game) or error("cannot read a guess of this game here", remedy)
    if _SHEET_DATE.search(spelled(turn.rest)):
        return error("a spreadsheet has made a date of the score", "format the cells as text")
    if word := next(unknown, None):
        return error(f"cannot read the word {quoted(word.text, limit=30)}", remedy)
    if has(words, Word.RIGHT, Word.WRONG, Word.PLACE):
        remedy = "say how many are well placed and how many misplaced"
        return error("cannot read this clue, as it does not settle both counts", remedy)
    if len(words) == 1 and has(words, Shape.NUMBER):
        return error("cannot read this as a score, as it has only one count", remedy)
    return error("cannot read this as one answer" if words else "the guess has no score", remedy)
