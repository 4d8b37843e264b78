"""Codes in pictures. Where symbols are named for colours, discs of them stand beside the names."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.text import Text

from bullscows.core.rules import Answer, Code, Rules
from bullscows.views.layout import beside, stacked
from bullscows.views.notepad import answer_column
from bullscows.views.theme import DOT, FADED, RING

_STYLES = {
    **{name: name for name in ("red", "green", "blue", "cyan", "magenta", "purple", "violet")},
    "yellow": "yellow1",
    "orange": "dark_orange",
    "pink": "hot_pink",
    "brown": "orange4",
    "grey": "grey58",
    "gray": "grey58",
    # One of these two is likely to be the terminal's background.
    "black": "grey0 on grey50",
    "white": "grey100 on grey50",
}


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
        discs = self._discs(code)
        return Text.assemble(discs, " " if discs else "", (self.spell(code), style))

    def answers(self, answers: Sequence[Answer]) -> Text:
        """Guesses and their scores under a heading."""
        spelled = [answer._replace(guess=self.spell(answer.guess)) for answer in answers]
        table = answer_column(spelled, max(Text(answer.guess).cell_len for answer in spelled))
        discs = [self._discs(answer.guess) for answer in answers]
        return beside(stacked([Text(), *discs]), table, gap=1) if any(discs) else table

    def _discs(self, code: Code) -> Text:
        styles = [_STYLES.get(name.lower()) for name in self.rules.palette.names]
        discs = Text()
        if self.in_colour and any(styles):
            for symbol in code:
                style = styles[self.rules.palette.symbols.index(symbol)]
                discs.append(RING if style else DOT, style or FADED)
        return discs
