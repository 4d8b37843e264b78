"""The app: which page is shown, and what happens around every action."""

import signal
from collections.abc import Mapping, Sequence
from typing import ClassVar

from textual.actions import ActionParseResult
from textual.app import App
from textual.binding import BindingType
from textual.dom import DOMNode
from textual.filter import LineFilter, NoColor

from bullscows.actions.dealing import deal_duel, deal_solo
from bullscows.core.errors import BullsCowsError
from bullscows.core.rules import Code
from bullscows.game.presets import SOLO, Level, Mode
from bullscows.play.board import Board
from bullscows.play.confirm import Confirm
from bullscows.play.menu import Menu
from bullscows.play.page import Page, bind
from bullscows.play.results import Results
from bullscows.play.review import Review
from bullscows.play.secret import Secret
from bullscows.play.session import Session
from bullscows.play.settings import Settings
from bullscows.play.terminal import AsciiFilter, CarefulDriver, bow_out

_SECONDS_BETWEEN_LOOKS = 0.3


class PlayApp(App[None], inherit_bindings=False):
    CSS_PATH = "play.tcss"
    TITLE = "Bulls and Cows"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("ctrl+c", "interrupt"),
        bind("ctrl+q,ctrl+d", "quit"),
        bind("ctrl+z", "suspend_process"),
    ]

    def __init__(self, session: Session, unicode: bool = True, colour: bool = True) -> None:
        self._plainer: list[LineFilter] = [] if unicode else [AsciiFilter()]
        if not colour:
            self._plainer.append(NoColor())
        super().__init__(CarefulDriver, ansi_color=True)
        # The terminal's own colours suit its background, light or dark, and match the subcommands.
        self.theme = "ansi-dark"
        self.session = session
        self._last_board: Board | None = None

    def on_mount(self) -> None:
        self.push_screen(Settings(self.session))
        self.set_interval(_SECONDS_BETWEEN_LOOKS, self.look)

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._plainer]

    def bell(self) -> None:
        if self.session.state.settings.sound:
            super().bell()

    def look(self) -> None:
        """Show what other commands have done to the game file."""
        seen = self.session.state, self.session.trouble
        self.session.catch_up()
        if (self.session.state, self.session.trouble) != seen:
            self._show()

    async def run_action(
        self,
        action: "str | ActionParseResult",
        default_namespace: DOMNode | None = None,
        namespaces: Mapping[str, DOMNode] | None = None,
    ) -> bool:
        """Every key and click comes through here, so a refusal is handled in this one place."""
        self.session.news = self.session.refusal = ""
        try:
            await super().run_action(action, default_namespace, namespaces)
        except BullsCowsError as refusal:
            self.session.refusal = str(refusal)
            self.session.catch_up()
            self.bell()
        self._show()
        return True

    def action_resume(self) -> None:
        if (game := self.session.game) and game.over:
            self.switch_screen(Results(self.session, game))
        elif game:
            self._last_board = Board(self.session, game, self._last_board)
            self.switch_screen(self._last_board)
        elif not isinstance(self.screen, Settings):
            self.action_settings()

    def action_settings(self, duel: Level | None = None) -> None:
        self.switch_screen(Settings(self.session, "Play", duel))

    def action_menu(self) -> None:
        self.switch_screen(Menu(self.session))

    def action_review(self) -> None:
        if game := self.session.game:
            self.switch_screen(Review(self.session, game))

    def action_play(self, mode: Mode, level: Level) -> None:
        if mode == "duel":
            self.switch_screen(Secret(self.session, level))
        else:
            self.action_start(level)

    def action_start(self, level: Level, yours: Code = "", force: bool = False) -> None:
        """Start a solo game or, given your code, a duel."""
        # The question comes last of all, so that it covers a move made elsewhere a moment ago.
        self.session.catch_up()
        if (saved := self.session.state.game) and saved.underway and not force:
            start = f"app.start('{level}', '{yours}', True)"
            self.switch_screen(Confirm(self.session, saved, start))
        else:
            self.session.start(deal_duel(level, yours) if yours else deal_solo(SOLO[level]), level)
            self.action_resume()

    def action_interrupt(self) -> None:
        bow_out(self, signal.SIGINT)

    def _show(self) -> None:
        if not isinstance(page := self.screen, Page):
            return
        if not page.outdated:
            page.catch_up()
            page.redraw()
            return
        self.action_resume()
        if isinstance(self.screen, Results):
            self.bell()
