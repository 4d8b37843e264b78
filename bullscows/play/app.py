"""The app: input in the order in which it came, and the way from page to page.

Textual gives each widget a queue of its own, so a quick typist's keys would overtake each other, or
reach a page that is about to close. Here all that can change the page takes its turn in one queue.
A turn calls the page directly, and so it is complete before the next begins.
"""

import asyncio
import signal
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from functools import partial

from textual import on, work
from textual.app import App
from textual.events import Click, Event, Key, MouseDown, MouseEvent, MouseUp, Paste
from textual.filter import LineFilter
from textual.widget import Widget

from bullscows.game.presets import Mode
from bullscows.gamefile import GameFile
from bullscows.play.board import BoardPage
from bullscows.play.dialogs import Menu, begin
from bullscows.play.page import Page
from bullscows.play.past import PastGames, Result, RetryDealt
from bullscows.play.session import Session
from bullscows.play.start import Start
from bullscows.play.terminal import AsciiFilter, Driver, stop_job

_SECONDS_BETWEEN_RELOADS = 0.3


class PlayApp(App[None], inherit_bindings=False):
    CSS_PATH = "play.tcss"
    TITLE = "Bulls and Cows"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = [(0, "narrow"), (36, "wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "short"), (22, "tall")]  # noqa: RUF012

    def __init__(
        self, file: GameFile, resuming_command: Callable[[Mode], str], unicode: bool = True
    ) -> None:
        self.session = Session(file, resuming_command)
        self.turns: asyncio.Queue[Callable[[], Awaitable[None]]] = asyncio.Queue()
        self._pressed: Widget | None = None
        self._ascii = [] if unicode else [AsciiFilter()]
        super().__init__(Driver, ansi_color=True)
        # The terminal's own colours suit its background, light or dark, and match the subcommands.
        self.theme = "ansi-dark"
        self.animation_level = "none"

    @property
    def page(self) -> Page:
        assert isinstance(self.screen, Page)
        return self.screen

    def first_page(self) -> Page:
        return Start(self.session, "#continue")

    async def on_mount(self) -> None:
        await self.push_screen(self.first_page())
        self._take_turns()
        self.set_interval(_SECONDS_BETWEEN_RELOADS, partial(self.turns.put_nowait, self._reload))

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._ascii]

    def bell(self) -> None:
        if self.session.state.settings.sound:
            super().bell()

    async def on_event(self, event: Event) -> None:
        if not isinstance(event, Key | Paste | MouseEvent) or event.is_forwarded:
            await super().on_event(event)
        elif isinstance(event, MouseEvent):
            self.turns.put_nowait(partial(self._use_mouse, event))
        else:
            self.turns.put_nowait(partial(self._use_keyboard, event))

    @on(RetryDealt)
    def _queue_retry(self, dealt: RetryDealt) -> None:
        self.turns.put_nowait(partial(self._begin_retry, dealt))

    def action_resume(self) -> None:
        """Go to the saved game. A board that is still good keeps its cursor and its hint."""
        game = self.session.game
        while isinstance(page := self.screen, Page):
            if isinstance(page, BoardPage if game else Start) and not page.outdated:
                return
            self.pop_screen()
        if game is None:
            self.push_screen(Start(self.session))
        elif game.over:
            self.push_screen(Result(self.session, game))
        else:
            self.push_screen(BoardPage(self.session, game))

    def action_new_game(self) -> None:
        self.push_screen(Start(self.session))

    def action_menu(self) -> None:
        self.push_screen(Menu(self.session))

    def action_past_games(self) -> None:
        self.push_screen(PastGames(self.session))

    def action_suspend_process(self) -> None:
        with self.suspend():
            stop_job()

    def action_interrupt(self) -> None:
        self.exit(return_code=128 + signal.SIGINT)

    @work
    async def _take_turns(self) -> None:
        await self.page.wait_for_refresh()
        while True:
            turn = await self.turns.get()
            if self.return_code is None:  # An app that is closing could not mount another page.
                await turn()
            self.turns.task_done()

    async def _use_keyboard(self, event: Key | Paste) -> None:
        self.app_focus = True
        bound = self.active_bindings.get(event.key) if isinstance(event, Key) else None
        if self.page.too_small and not (bound and bound.binding.priority):
            return
        async with self._answering() as page:
            if bound:
                await self.run_action(bound.binding.action, bound.node)
            elif isinstance(event, Paste):
                page.paste(event.text)
            else:
                page.write(event.character or "")

    async def _use_mouse(self, event: MouseEvent) -> None:
        if isinstance(event, MouseDown):
            # The last turn may have hidden or moved a widget, and Textual lays them out later.
            self.page.refresh(layout=True)
            await self.page.wait_for_refresh()
        # Textual sees to hovering, focusing and scrolling. Its clicks would act out of turn.
        with self.prevent(Click):
            await super().on_event(event)
        under = next((widget for widget, _ in self.page.get_widgets_at(*event.screen_offset)), None)
        if isinstance(event, MouseDown):
            self._pressed = under
        elif isinstance(event, MouseUp) and not self.page.too_small:
            async with self._answering() as page:
                if under and under is self._pressed:
                    await page.click(under, page.get_style_at(*event.screen_offset).meta)

    async def _begin_retry(self, dealt: RetryDealt) -> None:
        if dealt.page is self.page:
            begin(dealt.page, dealt.game)
            await self._show(dealt.page)

    async def _reload(self) -> None:
        seen = self.session.state, self.session.file_error
        self.session.reload()
        if (self.session.state, self.session.file_error) != seen:
            await self._show(self.page)

    @asynccontextmanager
    async def _answering(self) -> AsyncIterator[Page]:
        """Clear the last message before the player acts, and show the outcome afterwards."""
        page = self.page
        self.session.news = self.session.refusal = ""
        yield page
        if self.session.refusal:
            self.bell()
        await self._show(page)

    async def _show(self, before: Page) -> None:
        """End a turn that began on the page `before`."""
        if self.page.done:
            self.action_resume()
        elif self.page.outdated:
            self.action_resume()
            if isinstance(self.page, Result):
                self.bell()
        if self.page is not before:
            await self.page.wait_for_refresh()  # Until then it has no layout and no focus.
        self.page.redraw()
