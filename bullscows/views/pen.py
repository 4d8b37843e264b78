"""Codes in pictures. Where symbols are named for colours, discs of them stand beside the names."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.text import Text

from bullscows.core.rules import Answer, Code, Rules
from bullscows.views.layout import beside, stacked
from bullscows.views.notepad import answer_column
from bullscows.views.pegs import discs
from bullscows.views.theme import STRONG


class Pen(NamedTuple):
    """Draws the codes of one game, for one screen."""

    rules: Rules
    width: int
    """The columns that a picture may fill."""
    in_colour: bool = True
    """Whether the screen shows styles. If not, discs would all look alike, and are left out."""

    def spell(self, code: Code) -> str:
        return self.rules.spell(code)

    def code(self, code: Code, style: str = "") -> Text:
        """A code, or one symbol."""
        dots = self._discs(code)
        return Text.assemble(dots, " " if dots else "", (self.spell(code), style))

    def answers(self, answers: Sequence[Answer]) -> Text:
        """Guesses and their scores under a heading."""
        guesses = [Text(self.spell(answer.guess), STRONG) for answer in answers]
        table = answer_column(guesses, [answer.score for answer in answers])
        dots = [self._discs(answer.guess) for answer in answers]
        return beside(stacked([Text(), *dots]), table, gap=1) if any(dots) else table

    def _discs(self, code: Code) -> Text:
        return discs(self.rules, code) if self.in_colour else Text()
