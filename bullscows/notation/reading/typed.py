"""Typed words: the arguments of a command, or a reply. They need no quotes to be one answer."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from bullscows.core.limits import MAX_LENGTH
from bullscows.core.rules import DIGITS, LETTERS, Answer, Code
from bullscows.core.style import Habit, Style
from bullscows.notation.grammar.framing import scoring_of
from bullscows.notation.grammar.guesses import Cut
from bullscows.notation.grammar.tokens import (
    Shape,
    ends_with,
    has,
    has_only,
    tokens_of,
    without_comment,
    without_leading,
    words_of,
)
from bullscows.notation.grammar.vocabulary import PROMPT_WORDS, Word
from bullscows.notation.model import Given, NotationError
from bullscows.notation.reading import refusals
from bullscows.notation.reading.game import decided
from bullscows.notation.reading.passages import Passage, Turn
from bullscows.notation.reading.settle import Written, answer_of, check_count, style_after

# These bound the work on a long command line.
_WORDS_OF_AN_ANSWER = 6  # on average
_MOST_FALSE_STARTS = MAX_LENGTH + 4  # words inside one answer that could open another

_LONG_NUMBER = re.compile(r"\d{3}")


def read_typed(words: Sequence[str], given: Given, named: Code | None = None) -> Written:
    """The answers in some words. If a guess was `named` to the typist, its score may come alone."""
    check_count(len(words) // _WORDS_OF_AN_ANSWER)
    if named and (turn := _bare_score(" ".join(words), named, given)):
        game, turns = Given(symbols=named), [turn]
    else:
        game, (_, turns) = decided(_answer_by_answer(words, given), given)
    check_count(len(turns))
    style = style_after(given.style, turns)
    answers = [answer_of(_checked(turn), game, style.habits) for turn in turns]
    sources = tuple(turn.passage.shown for turn in turns)
    return Written((*_settled_dashes(given.style, style, turns), *answers), sources, style=style)


def _settled_dashes(before: Style, after: Style, turns: Sequence[Turn]) -> list[Answer]:
    """The earlier lone dashes, once pegs show that they were cows, as they would in one list."""
    if Habit.DASH_IS_COW not in after.habits:
        return []
    scored_anew = {turn.guess for turn in turns}
    return [Answer(guess, 0, 1) for guess in before.dashes if guess not in scored_anew]


def have_scores(words: Sequence[str], given: Given) -> bool:
    """Whether the words are meant as answers, even bad ones."""
    with suppress(NotationError):
        _, (_, turns) = decided(_answer_by_answer(words, given), given)
        return any(turn.scoring for turn in turns)
    return True  # They have two readings.


def are_bare_guesses(words: Sequence[str], given: Given) -> bool:
    """Whether each word is a guess at a given secret. `01 20` is two only if 20 is the secret."""
    secret = given.secret
    if not (secret and words) or any(len(_lone_guess(it, given)) != len(secret) for it in words):
        return False
    return len(secret) > 2 or _lone_guess(words[-1], given) == secret


def _bare_score(text: str, named: Code, given: Given) -> Turn | None:
    """The turn of a reply that is only a score. One with no score at all is refused."""
    line = Passage.of("your answer", 0, without_comment(text), given.order)._replace(is_whole=True)
    scoring = scoring_of(line.tokens, len(named), given.order)
    scored = Turn(line, Cut(named, rest=line.tokens), [], scoring)
    if not scoring:
        if len(words_of(line.tokens)) > 1 or has(line.tokens, "+", "-"):
            return None
        wanted = f"the bulls and cows of {given.palette.spell(named)}, or a guess and its score"
        raise refusals.other_game(scored, given) or line.error("cannot read this", f"give {wanted}")
    whole = _whole_answer(line, given)
    if not (whole and whole.cut and whole.cut.is_word):
        return scored
    # `cow cow` is either. But the `hint` of `hint 1 2` is a guess, and no lead-in.
    if scoring.written == line.tokens:
        raise refusals.two_readings(scored, whole, given)
    return None


def _answer_by_answer(words: Sequence[str], given: Given, unit: str = "argument") -> list[Passage]:
    """The words, cut where one answer ends and the next begins."""
    row = _Row(unit, words, given)
    apart = row.cut_at(range(len(words)))
    unrefereed = given._replace(secret=None)
    if are_bare_guesses(words, given) or all(_whole_answer(it, unrefereed) for it in apart):
        return apart
    if len(words) == 1:
        inner = words[0].split()
        return _answer_by_answer(inner, given, "word") if len(inner) > 1 else apart

    line = row.passage(0, len(words))
    whole = _whole_answer(line, given)
    if whole and whole.scoring and not (whole.label or whole.scoring.remark):
        return [line]
    readings = [starts for game in row.games() for starts in row.readings(game) if starts[1:]]
    if whole:
        readings.append([0])
    match readings:
        case []:
            return row.cut_at(row.likely_starts())  # So that the refusal names one answer.
        case [starts]:
            return row.cut_at(starts)
    raise line.error("these words can be read in two ways", "put quotes around each answer")


class _Row:
    """Words that may hold several answers. A reading is the index at which each answer starts."""

    def __init__(self, unit: str, words: Sequence[str], given: Given) -> None:
        self._unit, self._words, self._given = unit, words, given

    def passage(self, start: int, stop: int) -> Passage:
        text = " ".join(self._words[start:stop])
        is_all = self._unit == "word" and stop - start == len(self._words)
        place = ("your answer", 0, 0) if is_all else (self._unit, start + 1, stop)
        return Passage(*place, text, tokens_of(text), self._given.order, is_whole=True)

    def cut_at(self, starts: Sequence[int]) -> list[Passage]:
        return [self.passage(*span) for span in pairwise([*starts, len(self._words)])]

    def games(self) -> Iterator[Given]:
        """Each game that the first guess can be of."""
        given = self._given
        for symbols in [given.symbols] if given.symbols else [DIGITS, LETTERS]:
            for length in self._lengths_at(0, symbols):
                if given.length in (None, length):
                    yield given._replace(length=length, symbols=symbols)

    def readings(self, game: Given) -> list[list[int]]:
        """The ways to cut the words into whole answers of a game. Three are enough for a doubt."""
        end, symbols = len(self._words), game.symbols or ""
        starts = [at for at in range(end) if game.length in self._lengths_at(at, symbols)]
        ending_at: dict[int, list[list[int]]] = {0: [[]]}
        for index, start in enumerate(starts):
            stops = [*starts[index + 1 :], end][:_MOST_FALSE_STARTS] if start in ending_at else []
            for stop in stops:
                if _whole_answer(self.passage(start, stop), game):
                    longer = [[*reading, start] for reading in ending_at[start][:3]]
                    ending_at.setdefault(stop, []).extend(longer)
        return ending_at.get(end, [])

    def likely_starts(self) -> list[int]:
        """The first word, and each that opens with a number too long to be a score."""
        later = enumerate(self._words[1:], start=1)
        return [0, *(at for at, word in later if _LONG_NUMBER.match(word))]

    def _lengths_at(self, start: int, symbols: str) -> set[int]:
        """The lengths of the guesses that open at a word. A spaced one can have several."""
        if not words_of(tokens_of(self._words[start])):
            return set()
        cuts = self.passage(start, start + MAX_LENGTH).cuts(symbols, self._given.palette)
        return {len(cut.guess) for cut in cuts if not words_of(cut.label)}


def _whole_answer(line: Passage, given: Given) -> Turn | None:
    """The turn of a line that is one guess of the game, with a score that fits it."""
    with suppress(NotationError):
        game, (_, [turn, *_]) = decided([line], given)
        fits = turn.scoring and turn.scoring.total <= len(turn.guess)
        if fits and game.allows(turn.guess) and _has_mere_label(turn):
            return turn
    return None


def _checked(turn: Turn) -> Turn:
    if _has_mere_label(turn):
        return turn
    return turn.doubted("cannot read what stands before the guess", "start with the guess")


def _has_mere_label(turn: Turn) -> bool:
    """Whether any label is like `3.` or `Ann:`. Others may be an answer, or part of this one."""
    label = turn.label
    numbers = [token for token in label if token.is_a(Shape.NUMBER)]
    counts_a_name = turn.guess.isalpha() and ends_with(label, Shape.COUNT)  # 1 bull 2 cows
    if len(numbers) > 1 or not has_only(numbers, Shape.COUNT) or counts_a_name:
        return False
    is_plain = has_only(label, Shape.MARK, Shape.COUNT, *PROMPT_WORDS)
    return is_plain or ends_with(label, Word.PROMPT_END)


def _lone_guess(word: str, given: Given) -> str:
    """The guess that is all of a word, or nothing."""
    symbols = given.palette.symbols or DIGITS + LETTERS
    cuts = Passage.of("", 0, word, None).cuts(symbols, given.palette)
    lone = (it for it in cuts if not without_leading(it.label + it.rest, Word.PUNCTUATION))
    return next((cut.guess for cut in lone), "")
