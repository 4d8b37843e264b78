"""The page on which a duel begins: choosing your own code."""

from collections.abc import Iterator
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType

from bullscows.game.presets import DUEL_RULES, Level
from bullscows.play.box import Box
from bullscows.play.keyboard import TypingPage
from bullscows.play.pad import Entry, pad
from bullscows.play.page import Tip, bind
from bullscows.play.session import Session
from bullscows.views.layout import stacked
from bullscows.views.theme import DOT, FADED
from bullscows.views.words import rules_words


class Secret(TypingPage):
    BINDINGS: ClassVar[list[BindingType]] = [bind("escape", "back")]

    def __init__(self, session: Session, level: Level) -> None:
        super().__init__(session)
        self._level = level
        self._typed = ""
        self._box = Box(f"Duel {DOT} {level}")

    @property
    def entry(self) -> Entry:
        return Entry(DUEL_RULES, self._typed)

    def retype(self, typed: str) -> None:
        self._typed = typed

    def body(self) -> ComposeResult:
        yield self._box

    def draw(self) -> None:
        request = stacked([Text("Choose your secret code"), Text(rules_words(DUEL_RULES), FADED)])
        keys = pad(self.entry, {}, "Start", self._box.room, boxed=True)
        self._box.show(stacked([request, keys], gap=1))

    def remark(self) -> Text:
        return Text("The computer never sees it: only the answers to its guesses.", FADED)

    def tips(self) -> Iterator[Tip]:
        yield Tip("0-9", "Type")
        yield Tip("Enter", "Start", "send")
        yield Tip("Esc", "Back", "back")

    async def action_back(self) -> None:
        await self.run_action(f"app.settings('{self._level}')")

    async def action_send(self) -> None:
        await self.run_action(f"app.start('{self._level}', '{self.entry.code()}')")
