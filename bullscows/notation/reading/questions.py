"""The turns that make no answer: a person is asked about each, or else all are refused."""

from typing import NamedTuple, Protocol

from bullscows.core.rules import DIGITS, LETTERS, Answer, Code
from bullscows.core.style import Order
from bullscows.core.text import fold
from bullscows.notation.grammar.tokens import (
    Shape,
    has,
    has_only,
    spelled,
    without,
    without_leading,
)
from bullscows.notation.grammar.vocabulary import PROMPT_WORDS
from bullscows.notation.model import Given, NotationError
from bullscows.notation.reading import refusals
from bullscows.notation.reading.passages import Passage, Turn
from bullscows.notation.reading.players import by_player
from bullscows.notation.reading.settle import Written, answer_of, style_after
from bullscows.notation.reading.typed import read_typed

SKIP = "skip"
_RULES = {"length", "symbols"}
_PLACEHOLDERS = (".", "-", "_", "/", "#", "n", "a", "na", "nan", "tbd", "todo", "unknown")


class Question(NamedTuple):
    trouble: NotationError
    guess: Code | None
    objection: NotationError | None = None
    """What was wrong with the last reply, if the question was asked before."""


class Copy(NamedTuple):
    """A reply that stands for a later passage too. With no answer, that is skipped."""

    passage: Passage
    original: Passage
    answer: Answer | None


class Person(Protocol):
    def ask(self, question: Question) -> str:
        """The reply, or an error to give up."""

    def ask_order(self, doubt: NotationError) -> Order: ...

    def tell(self, copy: Copy) -> None: ...


def answered(
    turns: list[Turn], prose: list[Passage], game: Given, given: Given, person: Person | None
) -> Written:
    """The answer of each turn: as it was read, or else as a person gives it."""
    style = style_after(given.style, turns)
    answers: dict[int, Answer | None] = {}
    troubles: dict[int, NotationError] = {}
    for at, turn in enumerate(turns):
        try:
            answers[at] = answer_of(turn, game, style.habits)
        except NotationError as error:
            troubles[at] = error
    # Until one answer is known, we may have taken the wrong game.
    interview = _Interview(person, game if answers else given) if person else None
    no_reply_helps = not answers and all(it.options.keys() & _RULES for it in troubles.values())
    if troubles and (not interview or no_reply_helps):
        raise refusals.all_of(list(troubles.values()))
    if interview:
        answers |= {at: interview.answer(turns[at], why) for at, why in troubles.items()}

    kept = {at: turns[at] for at in sorted(answers) if answers[at]}
    players = by_player({at: it for at, it in kept.items() if it.cut and not it.fault}, prose)
    next_players = [*players[1:], *players[:1]]
    for (first, *later), next_player in zip(players, next_players, strict=True):
        rival = kept[next_player[0]].passage
        cause = f"this and {rival.place} seem to be of two games or two players"
        trouble = kept[first].passage.error(cause, "keep one player's, or remove what divides them")
        if not interview:
            raise trouble
        answers[first] = interview.answer(kept[first]._replace(fault=trouble), trouble)
        if not answers[first]:
            answers |= dict.fromkeys(later)
    sources = tuple(turn.passage.shown for at, turn in kept.items() if answers[at])
    return Written(tuple(filter(None, map(answers.get, kept))), sources, style=style)


class _Interview:
    """The questions about one list. `game` is what replies must keep to, as far as it is known."""

    def __init__(self, person: Person, game: Given) -> None:
        self._person, self._game = person, game
        self._earlier: dict[str, tuple[Passage, Answer | None]] = {}

    def answer(self, turn: Turn, trouble: NotationError) -> Answer | None:
        """The answer that the person gives for a turn, or None to skip it."""
        guess = None if refusals.stray(turn, self._game) else turn.guess or None
        wording = _wording(turn) if guess else ""
        if guess and wording in self._earlier:
            original, reply = self._earlier[wording]
            answer = reply._replace(guess=guess) if reply else None
            self._person.tell(Copy(turn.passage, original, answer))
            return answer
        written = asked(self._person, Question(trouble, guess), self._game)
        answer = written.answers[0] if written else None
        if answer:
            symbols = self._game.symbols or (DIGITS if answer.guess.isdigit() else LETTERS)
            self._game = self._game._replace(length=len(answer.guess), symbols=symbols)
        if wording and (not answer or answer.guess == guess):
            self._earlier[wording] = turn.passage, answer
        return answer


def asked(person: Person, question: Question, game: Given) -> Written | None:
    """The first reply that is one answer, or None to skip."""
    while fold(reply := person.ask(question)).strip() != SKIP:
        try:
            written = read_typed([reply], game, question.guess)
            # The 1 of `1 0` is a count, unless the game has guesses of one symbol.
            is_short = len(written.answers[-1].guess) == 1 and not (game.length or question.guess)
            if len(written.sources) > 1 or is_short:
                raise NotationError("That is not one answer.", "write it like '0123 1 2'")
            return written
        except NotationError as objection:
            question = question._replace(objection=objection)
    return None


def _wording(turn: Turn) -> str:
    """What stands for the score, to the letter. A placeholder stands for none, and gives none."""
    score = without_leading(turn.rest, ":", "=", ",", ";", "|", "\t")
    if turn.fault or has(score, "?") or has_only(score, *_PLACEHOLDERS):
        return ""
    # A part of a clue may stand before its guess.
    label = without(turn.label, Shape.MARK, Shape.NUMBER, Shape.FIGURE, *PROMPT_WORDS)
    return f"{spelled(label).strip()}\n{spelled(score).strip()}"
