"""Codes in pictures, drawn as pegs that fit the screen."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

from rich.text import Text

from bullscows.core.rules import Answer, Code, Rules
from bullscows.views.notepad import answer_column
from bullscows.views.pegs import pegs
from bullscows.views.theme import STRONG

ANSWER_MARGINS = len(" #  ") + len(" Bulls Cows")
"""The columns of a numbered answer, besides its guess."""


class Pen(NamedTuple):
    """Draws the codes of one game, for one screen."""

    rules: Rules
    width: int
    """The columns that a picture may fill."""
    short: bool = False
    """Whether a colour is drawn as its key. A sentence still spells its name."""

    def fitted(self, codes: Iterable[Code], margins: int) -> Self:
        """The pen for a table of these codes, whose other columns take up `margins`."""
        too_wide = any(self.code(code).cell_len + margins > self.width for code in codes)
        return self._replace(short=True) if too_wide else self

    def spell(self, code: Code) -> str:
        return self.rules.spell(code)

    def code(self, code: Code, style: str = "") -> Text:
        """A code, or one symbol."""
        return pegs(self.rules, code, self.short, style)

    def answers(self, answers: Sequence[Answer]) -> Text:
        """Guesses and their scores under a heading."""
        guesses = [answer.guess for answer in answers]
        pen = self.fitted(guesses, ANSWER_MARGINS)
        labels = [pen.code(guess, STRONG) for guess in guesses]
        return answer_column(labels, [answer.score for answer in answers])
