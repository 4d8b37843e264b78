"""The keys of a page on which a code is typed."""

from abc import abstractmethod
from typing import ClassVar

from textual.binding import BindingType
from textual.events import Paste

from bullscows.core.rules import DIGITS, LETTERS, tidy_code
from bullscows.play.pad import Entry
from bullscows.play.page import Page, bind

_FULL_WIDTH_DIGITS = "０１２３４５６７８９"


class TypingPage(Page):
    """Any letter may be a symbol of the game, so no other command here can have one."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *(
            bind(key, f"type('{key}')")
            for key in DIGITS + LETTERS + LETTERS.upper() + _FULL_WIDTH_DIGITS
        ),
        bind("backspace,delete", "delete"),
        bind("ctrl+u", "erase"),
        bind("enter", "send"),
    ]

    @property
    @abstractmethod
    def entry(self) -> Entry:
        """The code so far."""

    @abstractmethod
    def retype(self, typed: str) -> None:
        """Replace the code so far."""

    def action_type(self, text: str) -> None:
        self.retype(self.entry.extended(tidy_code(text)).typed)

    def action_delete(self) -> None:
        self.retype(self.entry.typed[:-1])

    def action_erase(self) -> None:
        self.retype("")

    def on_paste(self, event: Paste) -> None:
        line = event.text.strip().partition("\n")[0][:100]
        self.app.call_later(self.app.run_action, ("", "type", (line,)), self)
