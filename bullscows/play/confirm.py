"""The question before a new game replaces one that is underway."""

from typing import ClassVar

from rich.text import Text
from textual.binding import BindingType

from bullscows.game.game import Game
from bullscows.play.dialog import Button, Control, Dialog
from bullscows.play.page import bind
from bullscows.play.session import Session
from bullscows.views.words import abandon_question


class Confirm(Dialog):
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("escape,n,N", "app.resume"),
        bind("y,Y", "give_up"),
    ]

    def __init__(self, session: Session, unfinished: Game, start: str) -> None:
        """`start` is the action that starts the new game."""
        super().__init__(session, "New game", focus="Keep it")
        self._question, self._start = abandon_question(unfinished), start

    def preamble(self) -> Text:
        return Text(self._question.replace("? ", "?\n"))

    def controls(self) -> list[Control]:
        return [Button("Keep it", "app.resume"), Button("Give it up", "give_up")]

    async def action_give_up(self) -> None:
        await self.run_action(self._start)
