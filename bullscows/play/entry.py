"""Typing a code, with the keyboard or the pad."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import replace
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.widget import Widget

from bullscows.core.errors import InputError
from bullscows.core.rules import Code, Rules, fault, place_noun
from bullscows.core.text import tidy_code
from bullscows.game.margin import Marks
from bullscows.play.page import Command, Keys, Meta, Page, Picture
from bullscows.views.grid import pad
from bullscows.views.messages import count
from bullscows.views.pegs import keys, peg_style
from bullscows.views.theme import ACCENT, FADED, STRONG

_BUTTONS_WIDTH = 20
_LONGEST_PASTE = 200


class EntryPage(Page):
    """Any letter may be a symbol of the game, so no key binding here is a letter."""

    BINDINGS: ClassVar[Keys] = [
        Binding("backspace,delete", "delete"),
        Binding("ctrl+u", "erase"),
    ]

    rules: Rules
    typed = ""

    @abstractmethod
    def send(self, code: Code) -> None:
        """Use a code that is complete."""

    def retype(self, typed: str) -> None:
        self.typed = typed

    def entry(self, verb: str) -> ComposeResult:
        """The code so far, its two buttons, and the pad."""
        with HorizontalGroup(id="entry") as line:
            line.can_focus_children = False
            yield Picture(id="slots")
            yield Command("Del", action="screen.delete")
            yield Command(verb, action="screen.send", id="send")
        yield Picture(id="pad")

    def draw_entry(self, marks: Marks, width: int, height: int) -> int:
        """Draw with boxed keys if there is room. Gives the lines that it took."""
        spent = [symbol for symbol in self.rules.symbols if not self._takes(self.typed + symbol)]
        flat, boxed = (
            pad(self.rules, marks, width, spent, boxed, keyed=True) for boxed in (False, True)
        )
        roomy = 3 + len(boxed.split()) <= height and width >= 2 * self.rules.length + _BUTTONS_WIDTH
        self.set_class(roomy, "boxed")
        self.picture("pad").show(boxed if roomy else flat)
        self.picture("slots").show(self._slots(width - _BUTTONS_WIDTH))
        self.query_one("#send").set_class(len(self.typed) == self.rules.length, "ready")
        return 3 + len(boxed.split()) if roomy else 1 + len(flat.split())

    def write(self, text: str) -> None:
        symbols = {key: symbol for symbol, key in keys(self.rules).items()}
        self._add(symbols[key] for key in tidy_code(text) if key in symbols)

    def paste(self, text: str) -> None:
        """A pasted code is spelled as the commands print it."""
        try:
            self._add(self.rules.palette.read(text.strip().partition("\n")[0][:_LONGEST_PASTE]))
        except InputError as error:
            self.session.refusal = str(error)

    async def click(self, widget: Widget, meta: Meta) -> None:
        if widget.id == "pad":
            self._add(meta.get("symbol", ""))
        else:
            await super().click(widget, meta)

    def action_delete(self) -> None:
        self.retype(self.typed[:-1])

    def action_erase(self) -> None:
        self.retype("")

    def action_send(self) -> None:
        if missing := self.rules.length - len(self.typed):
            more = count(missing, f"more {place_noun(self.rules)}")
            self.session.refusal = f"Type {more} first."
        else:
            self.send(self.typed)

    def _add(self, symbols: Iterable[str]) -> None:
        """Add the symbols that the rules allow, and ignore the rest."""
        typed = self.typed
        for symbol in symbols:
            if self._takes(typed + symbol):
                typed += symbol
        self.retype(typed)

    def _takes(self, start: str) -> bool:
        return not fault(replace(self.rules, length=min(len(start), self.rules.length)), start)

    def _slots(self, width: int) -> Text:
        size = 3 if 4 * self.rules.length - 1 <= width else 1
        rules, plain = self.rules, f"{STRONG} reverse"
        slots = [
            Text(keys(rules)[symbol].center(size), peg_style(rules, symbol, plain))
            for symbol in self.typed
        ]
        for place in range(len(slots), self.rules.length):
            slots.append(Text("_" * size, ACCENT if place == len(self.typed) else FADED))
        return Text(" ").join(slots)
