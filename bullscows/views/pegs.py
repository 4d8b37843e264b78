"""Symbols as they are drawn. A colour is its name or its key, on a ground of that colour."""

from functools import cache

from rich.cells import cell_len
from rich.text import Text

from bullscows.core.rules import DIGITS, LETTERS, Code, Rules
from bullscows.core.text import fold
from bullscows.views.theme import FADED, STRONG

_PAINTS = {
    **{name: f"grey100 on {name}" for name in ("red", "blue", "magenta", "purple")},
    **{name: f"grey0 on {name}" for name in ("green", "cyan", "violet")},
    "yellow": "grey0 on yellow1",
    "orange": "grey0 on dark_orange",
    "pink": "grey0 on hot_pink",
    "brown": "grey100 on orange4",
    "grey": "grey0 on grey58",
    "gray": "grey0 on grey58",
    "black": "grey100 on grey0",
    "white": "grey0 on grey100",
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
    return _PAINTS.get(rules.spell(symbol).lower(), otherwise)


def pegs(rules: Rules, code: Code, short: bool = False, style: str = STRONG) -> Text:
    """A code as it is spelled, or `short`, as a key for each symbol. A colour overrides `style`."""
    if not rules.palette.names:
        return Text.assemble((code, style))
    parts = []
    for symbol in code:
        label = keys(rules)[symbol] if short else rules.spell(symbol)
        parts.append(Text(label, peg_style(rules, symbol, style)))
    return Text.assemble(("" if short else ",", FADED)).join(parts)
