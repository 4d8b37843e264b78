"""Symbols as they are drawn. A colour is its name or its key, on a ground of that colour."""

from functools import cache
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text

from bullscows.core.rules import DIGITS, LETTERS, Code, Rules
from bullscows.core.text import fold
from bullscows.views.theme import DOT, FADED, RING, STRONG


class Paint(NamedTuple):
    disc: str
    """The style of a disc beside a name."""
    peg: str
    """The style of a name on its colour."""


def _light(colour: str) -> Paint:
    return Paint(colour, f"grey0 on {colour}")


def _dark(colour: str) -> Paint:
    return Paint(colour, f"grey100 on {colour}")


_PAINTS = {
    **{name: _dark(name) for name in ("red", "blue", "magenta", "purple")},
    **{name: _light(name) for name in ("green", "cyan", "violet")},
    "yellow": _light("yellow1"),
    "orange": _light("dark_orange"),
    "pink": _light("hot_pink"),
    "brown": _dark("orange4"),
    "grey": _light("grey58"),
    "gray": _light("grey58"),
    # One of these two is likely to be the terminal's background.
    "black": Paint("grey0 on grey50", "grey100 on grey0"),
    "white": Paint("grey100 on grey50", "grey0 on grey100"),
}


@cache
def keys(rules: Rules) -> dict[str, str]:
    """For each symbol, the one narrow character that types it in `play` and stands for it.

    A colour has its initial. If an earlier one has that, it has another of its letters, or a digit.
    """
    if not rules.palette.names:
        return {symbol: symbol for symbol in rules.symbols}
    names = dict(zip(rules.symbols, map(fold, rules.palette.names), strict=True))
    initials = [(symbol, name[0]) for symbol, name in names.items()]
    spares = DIGITS[1:] + LETTERS + DIGITS[0]
    others = [(symbol, key) for symbol, name in names.items() for key in name + spares]
    found: dict[str, str] = {}
    for symbol, key in initials + others:
        if symbol not in found and key not in found.values() and cell_len(key) == 1:
            found[symbol] = key
    return found


def peg_style(rules: Rules, symbol: str, otherwise: str = STRONG) -> str:
    paint = _paint(rules, symbol)
    return paint.peg if paint else otherwise


def pegs(rules: Rules, code: Code, short: bool = False) -> Text:
    """A code as it is spelled, or `short`, as a key for each symbol."""
    if not rules.palette.names:
        return Text.assemble((code, STRONG))
    if short:
        return Text.assemble(*((keys(rules)[symbol], peg_style(rules, symbol)) for symbol in code))
    comma = Text.assemble((",", FADED))
    return comma.join(Text(rules.spell(symbol), peg_style(rules, symbol)) for symbol in code)


def discs(rules: Rules, code: Code) -> Text:
    """A disc for each symbol, or nothing in a game with no colour that can be shown."""
    if not any(_paint(rules, symbol) for symbol in rules.symbols):
        return Text()
    paints = (_paint(rules, symbol) for symbol in code)
    return Text.assemble(*((RING, paint.disc) if paint else (DOT, FADED) for paint in paints))


def _paint(rules: Rules, symbol: str) -> Paint | None:
    return _PAINTS.get(rules.spell(symbol).lower())
