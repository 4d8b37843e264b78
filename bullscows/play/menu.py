"""The pause menu."""

from typing import ClassVar

from rich.text import Text
from textual.binding import BindingType

from bullscows.play.dialog import Button, Control, Dialog
from bullscows.play.page import bind
from bullscows.play.session import Session
from bullscows.views.theme import FADED


class Menu(Dialog):
    BINDINGS: ClassVar[list[BindingType]] = [bind("escape", "app.resume")]

    def __init__(self, session: Session) -> None:
        playing = session.game and not session.game.over
        super().__init__(session, "Paused" if playing else "Menu", focus="Resume")

    @property
    def outdated(self) -> bool:
        return self.session.game is None

    def controls(self) -> list[Control]:
        sound = "on" if self.session.state.settings.sound else "off"
        return [
            Button("Resume", "app.resume"),
            Button("New game", "app.settings"),
            Button(f"Sound: {sound}", "switch_sound"),
            Button("Quit", "app.quit"),
        ]

    def remark(self) -> Text:
        return Text("Your game is saved.", FADED)

    def action_switch_sound(self) -> None:
        self.session.set_sound(not self.session.state.settings.sound)
        self.app.bell()
