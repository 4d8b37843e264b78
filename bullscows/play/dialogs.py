"""Boxes of buttons: the menu, and the question before a game or an attempt is lost."""

from abc import abstractmethod
from collections.abc import Callable
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.screen import ModalScreen
from textual.widgets import Static

from bullscows.actions import playing
from bullscows.game.game import Game
from bullscows.game.presets import Level
from bullscows.gamefile import GameFile
from bullscows.gamefile.state import State
from bullscows.play.page import QUIT, Command, Keys, Page, Scroller
from bullscows.play.past import CoachPage
from bullscows.play.session import Session
from bullscows.views.messages import abandon_question, describe_abandoned
from bullscows.views.theme import FADED

RESUME = Binding("escape", "app.resume", "Back", key_display="Esc")


class Dialog(Page, ModalScreen[None]):
    BINDINGS: ClassVar[Keys] = [
        Binding("down,tab,j", "app.focus_next", "Move", key_display="Up/Down"),
        Binding("up,shift+tab,k", "app.focus_previous"),
        QUIT,
    ]

    @abstractmethod
    def controls(self) -> ComposeResult:
        """What stands in the box, from the top."""

    def body(self) -> ComposeResult:
        with Scroller(classes="box") as box:
            box.border_title = self.title
            yield from self.controls()


class Menu(Dialog, CoachPage):
    AUTO_FOCUS = "Command"
    TITLE = "Menu"
    BINDINGS: ClassVar[Keys] = [RESUME]

    @property
    def outdated(self) -> bool:
        return self.session.game is None

    def controls(self) -> ComposeResult:
        yield Command("Resume", action="app.resume")
        yield Command("New game", action="app.new_game")
        yield Command("Resign", action="screen.resign", id="resign")
        if self.number:
            yield Command("Past games", action="app.past_games")
            yield Command("Review last game", action="screen.review")
            yield Command("Retry last game", action="screen.retry")
        yield Command(action="screen.switch_sound", id="sound")
        yield Command("Quit", action="app.quit")

    def draw(self) -> None:
        state = self.session.state
        self.query_one("#resign").display = not state.current_game().over
        sound = "on" if state.settings.sound else "off"
        self.query_one("#sound", Command).label = f"Sound: {sound}"

    def remark(self) -> Text:
        return Text("Your game is saved.", FADED)

    def action_resign(self) -> None:
        game = self.session.state.current_game()

        def resign() -> None:
            self.session.change(lambda file: playing.resign(file, game))

        self.app.push_screen(Confirm(self.session, "Resign", abandon_question(game), resign))

    def action_switch_sound(self) -> None:
        on = not self.session.state.settings.sound
        self.session.change(lambda file: playing.set_sound(file, on))
        self.app.bell()


class Confirm(Dialog):
    AUTO_FOCUS = "Command"
    BINDINGS: ClassVar[Keys] = [
        Binding("escape,n,N", "app.resume", "Back", key_display="Esc"),
        Binding("y,Y", "agree"),
    ]

    def __init__(
        self,
        session: Session,
        title: str,
        question: str,
        act: Callable[[], object],
        no: str = "Keep it",
        yes: str = "Give it up",
    ) -> None:
        super().__init__(session)
        self.title, self._question, self._act = title, question, act
        self._no, self._yes = no, yes

    def controls(self) -> ComposeResult:
        question = self._question.replace("? ", "?\n")
        yield Static(question, markup=False, classes="caption", id="question")
        yield Command(self._no, action="app.resume")
        yield Command(self._yes, action="screen.agree")

    def action_agree(self) -> None:
        self._act()
        self.done = True


def begin(page: Page, game: Game, level: Level | None = None) -> None:
    """Start a game, after asking if that gives up another. `level` is kept for next time."""
    session = page.session
    session.reload()
    seen = session.state

    def start(file: GameFile) -> State:
        state, abandoned = playing.start(file, game, level, seen)
        session.news = describe_abandoned(abandoned) if abandoned else ""
        return state

    def proceed() -> bool:
        return session.change(start)

    if seen.game and seen.has_work:
        page.app.push_screen(Confirm(session, "New game", abandon_question(seen.game), proceed))
    else:
        page.done = proceed()
