"""The app: input in the order in which it came, and the way from page to page."""

import asyncio
import signal
from collections.abc import Iterable, Sequence

from textual.app import App
from textual.events import Event, Key, MouseUp, Paste
from textual.filter import LineFilter
from textual.widget import Widget

from bullscows.actions import playing
from bullscows.game.game import Game
from bullscows.game.presets import Level
from bullscows.gamefile import GameFile
from bullscows.gamefile.state import State
from bullscows.play.board import Board
from bullscows.play.dialogs import Confirm, Menu
from bullscows.play.page import Page
from bullscows.play.past import PastGames, Result
from bullscows.play.session import Session
from bullscows.play.start import Start
from bullscows.play.terminal import AsciiFilter, Driver
from bullscows.views.messages import abandon_question, describe_abandoned

_SECONDS_BETWEEN_RELOADS = 0.3


class PlayApp(App[None], inherit_bindings=False):
    CSS_PATH = "play.tcss"
    TITLE = "Bulls and Cows"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = [(0, "narrow"), (36, "wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "short"), (22, "tall")]  # noqa: RUF012

    def __init__(self, file: GameFile, unicode: bool = True) -> None:
        self.session = Session(file)
        self._ascii = [] if unicode else [AsciiFilter()]
        super().__init__(Driver, ansi_color=True)
        # The terminal's own colours suit its background, light or dark, and match the subcommands.
        self.theme = "ansi-dark"
        self.animation_level = "none"

    async def on_mount(self) -> None:
        await self.push_screen(Start("#continue"))
        self.set_interval(_SECONDS_BETWEEN_RELOADS, lambda: self.call_later(self._reload))

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._ascii]

    def bell(self) -> None:
        if self.session.state.settings.sound:
            super().bell()

    async def on_event(self, event: Event) -> None:
        """Finish with each key, click and paste before taking the next.

        Left alone, Textual queues what a key causes behind the keys that follow it, so a quick
        typist's keys would overtake each other, or reach a page that is about to close.
        """
        is_input = isinstance(event, Key | MouseUp | Paste) and not event.is_forwarded
        if not (is_input and isinstance(page := self.screen, Page)):
            return await super().on_event(event)
        if self.return_code is not None:
            return None  # The app is closing, and could not mount another page.
        self.app_focus = True
        bound = self.active_bindings.get(event.key) if isinstance(event, Key) else None
        if page.too_small and not (bound and bound.binding.priority):
            return None
        under = page.get_widgets_at(*event.screen_offset) if isinstance(event, MouseUp) else ()
        target = next((widget for widget, _ in under), self.focused or page)
        path = [node for node in target.ancestors_with_self if isinstance(node, Widget)]
        self.session.news = self.session.refusal = ""
        if isinstance(event, Key):
            event.stop()  # If it bubbled back here, it could match a binding of a later page.
        if bound:
            await self.run_action(bound.binding.action, bound.node)
        else:
            await super().on_event(event)
        await _drain(path)
        if self.session.refusal:
            self.bell()
        return await self._show()

    def begin(self, game: Game, level: Level | None = None) -> None:
        """Start a game, after asking if that gives up another. `level` is kept for next time."""

        def start(file: GameFile) -> State:
            state, abandoned = playing.start(file, game, level)
            self.session.news = describe_abandoned(abandoned) if abandoned else ""
            return state

        def proceed() -> None:
            if self.session.change(start):
                self.action_resume()

        self.session.reload()
        if (saved := self.session.state.game) and saved.underway:
            self.push_screen(Confirm("New game", abandon_question(saved), proceed))
        else:
            proceed()

    def action_resume(self) -> None:
        """Go to the saved game. A board that is still good keeps its cursor and its hint."""
        game = self.session.game
        while isinstance(page := self.screen, Page):
            if isinstance(page, Board if game else Start) and not page.outdated:
                return
            self.pop_screen()
        self.push_screen(Start() if game is None else Result(game) if game.over else Board(game))

    def action_new_game(self) -> None:
        self.push_screen(Start())

    def action_menu(self) -> None:
        self.push_screen(Menu())

    def action_past_games(self) -> None:
        self.push_screen(PastGames())

    def action_interrupt(self) -> None:
        self.exit(return_code=128 + signal.SIGINT)

    async def _reload(self) -> None:
        seen = self.session.state, self.session.file_error
        self.session.reload()
        if (self.session.state, self.session.file_error) != seen:
            await self._show()

    async def _show(self) -> None:
        if isinstance(self.screen, Page) and self.screen.outdated:
            self.action_resume()
            if isinstance(self.screen, Result):
                self.bell()
        if isinstance(page := self.screen, Page):
            await _drain([page])  # A new page takes no message until it is mounted.
            page.redraw()


async def _drain(widgets: Iterable[Widget]) -> None:
    """Wait until each widget in turn has handled its messages, or has closed."""
    for widget in widgets:
        handled = asyncio.get_running_loop().create_future()
        if widget.call_later(handled.set_result, None):
            await asyncio.wait([handled, widget.task], return_when=asyncio.FIRST_COMPLETED)
