"""The opening dialog: carry on with the saved game, or choose the next one."""

from typing import ClassVar, Literal

from rich.text import Text
from textual.binding import BindingType

from bullscows.game.presets import LEVELS, Level
from bullscows.play.dialog import Button, Choice, Control, Dialog
from bullscows.play.page import bind
from bullscows.play.session import Session
from bullscows.play.words import MODE_WORDS, legend, level_words, summary_words


class Settings(Dialog):
    BINDINGS: ClassVar[list[BindingType]] = [bind("escape", "app.resume")]

    def __init__(
        self, session: Session, focus: str = "Continue", duel: Level | None = None
    ) -> None:
        """The choices are those of last time, unless a `duel` was chosen and then put off."""
        super().__init__(session, "Bulls and Cows", focus)
        remembered = session.state.settings
        self._chosen = remembered.choosing("duel", duel) if duel else remembered
        self._focus = self.current.name

    @property
    def _level(self) -> Level:
        chosen = self._chosen
        return chosen.levels["duel"] if chosen.mode == "duel" else chosen.levels["solo"]

    def preamble(self) -> Text:
        return legend("digit", self.box.room)

    def controls(self) -> list[Control]:
        mode, level, game = self._chosen.mode, self._level, self.session.game
        play = f"app.play('{mode}', '{level}')"
        controls: list[Control] = [
            Choice("mode", tuple(MODE_WORDS), mode, play, MODE_WORDS[mode]),
            Choice("level", LEVELS, level, play, level_words(mode, level)),
            Button("Play", play),
        ]
        if game:
            name = "Last result" if game.over else "Continue"
            controls.insert(0, Button(name, "app.resume", summary_words(game)))
        return controls

    def remark(self) -> Text:
        game = self.session.state.game
        if game and game.mode == "versus" and not game.over:
            return Text("A versus game is saved. To go on with it:\nbullscows versus --continue")
        return Text()

    def action_mode(self, mode: Literal["solo", "duel"]) -> None:
        self._chosen = self._chosen._replace(mode=mode)

    def action_level(self, level: Level) -> None:
        self._chosen = self._chosen.choosing(self._chosen.mode, level)
