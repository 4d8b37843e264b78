"""The picture of the pad: the code being typed, a key for each symbol, and two commands."""

from dataclasses import replace
from typing import NamedTuple

from rich.text import Text

from bullscows.core.errors import InputError
from bullscows.core.rules import Code, Rules, fault, symbol_noun
from bullscows.game.marks import Row
from bullscows.play.picture import centred, clickable
from bullscows.views.grid import even_runs
from bullscows.views.layout import beside, padded, stacked
from bullscows.views.theme import ACCENT, FADED, GOOD, RULE, STRONG, STRUCK
from bullscows.views.words import count

_SYMBOL_WIDTH = len(" 0 ")
_COMMAND_WIDTH = len("  Guess  ")
_READY = f"{STRONG} reverse {GOOD}"


class Entry(NamedTuple):
    """A code that is being typed."""

    rules: Rules
    typed: str = ""

    @property
    def full(self) -> bool:
        return len(self.typed) == self.rules.length

    def code(self) -> Code:
        """What was typed, or a refusal if that is too little."""
        if not self.full:
            left = count(self.rules.length - len(self.typed), f"more {symbol_noun(self.rules)}")
            raise InputError(f"Type {left} first.")
        return self.typed

    def takes(self, symbol: str) -> bool:
        longer = self.typed + symbol
        return not self.full and not fault(replace(self.rules, length=len(longer)), longer)

    def extended(self, symbols: str) -> "Entry":
        """The entry after typing some symbols. Those that it cannot take are ignored."""
        entry = self
        for symbol in symbols:
            if entry.takes(symbol):
                entry = entry._replace(typed=entry.typed + symbol)
        return entry


class _Key(NamedTuple):
    face: Text
    action: str
    edge: str = FADED


def pad(entry: Entry, marks: Row, send: str, width: int, boxed: bool) -> Text:
    """`send` labels the key that sends the code. Boxed keys take three lines a row, not one."""
    keys = {symbol: _symbol_key(entry, symbol, marks) for symbol in entry.rules.symbols}
    commands = [
        _Key(Text("← Del".center(_COMMAND_WIDTH), "" if entry.typed else FADED), "delete"),
        _Key(
            Text(send.center(_COMMAND_WIDTH), _READY if entry.full else FADED),
            "send",
            GOOD if entry.full else FADED,
        ),
    ]
    rows = _rows(keys, commands, width, boxed)
    lines = stacked([centred(_slots(entry, width), width), centred(rows, width)]).split()
    return stacked(padded(line, width) for line in lines)


def _slots(entry: Entry, width: int) -> Text:
    length = entry.rules.length
    size = 3 if 4 * length <= width else 1
    slots = [Text(symbol.center(size), f"{STRONG} reverse") for symbol in entry.typed]
    for place in range(len(slots), length):
        slots.append(Text("_" * size, ACCENT if place == len(entry.typed) else FADED))
    return Text(" ").join(slots)


def _symbol_key(entry: Entry, symbol: str, marks: Row) -> _Key:
    if marks.get(symbol) == "out":
        # The dashes strike it through even on a terminal that has no such style.
        face = Text(f"-{symbol}-", f"{STRUCK} not dim" if entry.takes(symbol) else STRUCK)
    elif entry.takes(symbol):
        face = Text(f" {symbol} ", f"{STRONG} {GOOD}" if symbol in marks else STRONG)
    else:
        face = Text(f" {symbol} ", FADED)
    return _Key(face, f"type('{symbol}')")


def _rows(keys: dict[str, _Key], commands: list[_Key], width: int, boxed: bool) -> Text:
    """At least two rows of symbols, with the commands at their right."""
    draw, edges = (_boxed, 2) if boxed else (_flat, 0)
    room, key_width = width - _COMMAND_WIDTH - edges, _SYMBOL_WIDTH + edges
    runs = even_runs("".join(keys), min(room // key_width, -(-len(keys) // 2)))
    gap = 1 if (key_width + 1) * len(runs[0]) <= room else 0
    rows = stacked(_in_a_row([draw(keys[symbol]) for symbol in run], gap) for run in runs)
    return beside(rows, stacked(map(draw, commands)), gap)


def _in_a_row(keys: list[Text], gap: int) -> Text:
    lines = zip(*(key.split() for key in keys), strict=True)
    return stacked(map(Text(" " * gap).join, lines))


def _boxed(key: _Key) -> Text:
    line = RULE * len(key.face)
    box = Text.assemble((f"╭{line}╮\n│", key.edge), key.face, (f"│\n╰{line}╯", key.edge))
    return clickable(box, key.action)


def _flat(key: _Key) -> Text:
    return clickable(key.face, key.action)
