"""Codes in pictures. Where symbols are named for colours, discs of them stand beside the names."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

from rich.text import Text

from bullscows.core.rules import Answer, Code, Rules
from bullscows.views.layout import beside, stacked
from bullscows.views.notepad import answer_column
from bullscows.views.pegs import discs, pegs
from bullscows.views.theme import STRONG

ANSWER_MARGINS = len(" #  ") + len(" Bulls Cows")
"""The columns of a numbered answer, besides its guess."""


class Pen(NamedTuple):
    """Draws the codes of one game, for one screen."""

    rules: Rules
    width: int
    """The columns that a picture may fill."""
    in_colour: bool = True
    """Whether the screen shows colours. If not, discs would all look alike, and are left out."""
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
        dots = self._discs(code)
        return Text.assemble(dots, " " if dots else "", self._label(code, style))

    def answers(self, answers: Sequence[Answer]) -> Text:
        """Guesses and their scores under a heading."""
        guesses = [answer.guess for answer in answers]
        pen = self.fitted(guesses, ANSWER_MARGINS)
        labels = [pen._label(guess, STRONG) for guess in guesses]
        table = answer_column(labels, [answer.score for answer in answers])
        dots = [pen._discs(guess) for guess in guesses]
        return beside(stacked([Text(), *dots]), table, gap=1) if any(dots) else table

    def _label(self, code: Code, style: str) -> Text:
        if self.short and self.rules.palette.names:
            return pegs(self.rules, code, short=True)
        return Text.assemble((self.spell(code), style))

    def _discs(self, code: Code) -> Text:
        return discs(self.rules, code) if self.in_colour and not self.short else Text()
