"""Codes in pictures. Where symbols are named for colours, discs of them stand beside the names."""

from collections.abc import Sequence

from rich.text import Text

from bullscows.core.palette import Palette
from bullscows.core.rules import Answer, Code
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


def drawn(code: Code, palette: Palette, style: str = "") -> Text:
    """A code, or one symbol."""
    discs = _discs(code, palette)
    return Text.assemble(discs, " " if discs else "", (palette.spell(code), style))


def answer_table(answers: Sequence[Answer], palette: Palette) -> Text:
    """Guesses and their scores under a heading."""
    spelled = [palette.spell_answer(answer) for answer in answers]
    table = answer_column(spelled, max(Text(answer.guess).cell_len for answer in spelled))
    discs = [_discs(answer.guess, palette) for answer in answers]
    return beside(stacked([Text(), *discs]), table, gap=1) if any(discs) else table


def _discs(code: Code, palette: Palette) -> Text:
    styles = [_STYLES.get(name.lower()) for name in palette.names]
    if not (palette.in_colour and any(styles)):
        return Text()
    by_symbol = dict(zip(palette.symbols, styles, strict=True))
    return Text.assemble(*((RING, it) if (it := by_symbol[s]) else (DOT, FADED) for s in code))
