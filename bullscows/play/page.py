"""What every screen has: a body, a line for messages, a footer, and a least size."""

import asyncio
from abc import abstractmethod
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, ClassVar, TypeAlias, TypeVar

from rich.console import Group
from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import ScrollableContainer, Vertical
from textual.geometry import Size
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Button, Static
from textual.worker import get_current_worker

from bullscows.actions.retries import Comparison, compare_retry
from bullscows.core.errors import BullsCowsError
from bullscows.core.progress import Progress
from bullscows.game.game import Game
from bullscows.play.footer import footer
from bullscows.play.session import Session
from bullscows.views.lessons import describe_comparison
from bullscows.views.theme import ACCENT, BAD, ELLIPSIS, FADED

T = TypeVar("T")
Keys: TypeAlias = list[BindingType]
Meta: TypeAlias = Mapping[str, Any]
"""What a picture says of one of its characters, such as the symbol on a key of the pad."""

LEAST_SIZE = Size(32, 12)
_LONGEST_MESSAGE = 5  # Lines, as in the style sheet.

QUIT = Binding("q,Q", "app.quit", "Quit")
BACK = Binding("escape", "app.pop_screen", "Back", key_display="Esc")
MENU = Binding("escape", "app.menu", "Menu", key_display="Esc")


class Picture(Static):
    """Text from the shared views."""

    _shown = Text()

    def show(self, text: Text) -> None:
        if (text, text.style) != (self._shown, self._shown.style):
            self._shown = text
            # In a group, rich draws the text, and it looks as it does from the other commands.
            self.update(Group(text))


class Scroller(ScrollableContainer, can_focus=False, inherit_bindings=False):
    """Scrolls by the wheel, and leaves every key to the page."""


class Command(Button):
    """A button for one of the actions that keys are bound to."""

    BINDINGS: ClassVar[Keys] = [Binding("enter,space", "press", "Select")]

    async def action_press(self) -> None:  # type: ignore[override]
        """Run the action in this turn. A plain button would leave it in a queue."""
        if self.action and self.display:
            await self.app.run_action(self.action, self.parent)


class Page(Screen[None], inherit_bindings=False):
    AUTO_FOCUS: ClassVar[str | None] = ""
    BINDINGS: ClassVar[Keys] = [
        Binding("ctrl+q,ctrl+d", "app.quit", priority=True),
        Binding("ctrl+c", "app.interrupt", priority=True),
        Binding("ctrl+z", "app.suspend_process", priority=True),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.done = False
        """Set when the page has served its purpose: the app then goes to the saved game."""
        self.least_size = LEAST_SIZE
        self._percent = 0
        self._footer = Picture(id="footer")

    @abstractmethod
    def body(self) -> ComposeResult:
        """The widgets above the message line."""

    def draw(self) -> None:
        """Bring the body up to date with the session and the size of the terminal."""

    def remark(self) -> Text:
        """What the message line says when there is no news."""
        return Text()

    def write(self, text: str) -> None:
        """Take the character of a key that has no binding."""

    def paste(self, text: str) -> None:
        """Take pasted text."""

    async def click(self, widget: Widget, meta: Meta) -> None:
        """Take a click on a widget of this page."""
        if isinstance(widget, Command):
            await widget.action_press()
        elif widget.id == "footer" and (bound := self.active_bindings.get(meta.get("key", ""))):
            await self.app.run_action(bound.binding.action, bound.node)

    @property
    def outdated(self) -> bool:
        """Whether the saved game has moved on, so that another page must take over."""
        return False

    @property
    def too_small(self) -> bool:
        return any(has < needs for has, needs in zip(self.app.size, self.least_size, strict=True))

    @property
    def message_lines(self) -> int:
        """The lines that the message takes, which is never less than one."""
        lines = self._message().wrap(self.app.console, self.app.size.width)
        return min(len(lines), _LONGEST_MESSAGE)

    def cuts_short(self, message: Text) -> bool:
        """Whether a message is too long for its place."""
        return len(message.wrap(self.app.console, self.app.size.width)) > _LONGEST_MESSAGE

    def compose(self) -> ComposeResult:
        with Vertical(id="frame"):
            with Vertical(id="body"):
                yield from self.body()
            yield Static(id="message")
        yield self._footer
        yield Static(id="too-small")

    def on_mount(self) -> None:
        self.bindings_updated_signal.subscribe(self, lambda _: self._draw_footer())
        self.redraw()

    def on_resize(self) -> None:
        self.redraw()

    def picture(self, name: str) -> Picture:
        return self.query_one(f"#{name}", Picture)

    def redraw(self) -> None:
        if self.outdated or self not in self.app.screen_stack:
            return
        self.draw()
        self.query_one("#message", Static).update(self._message())
        self._draw_footer()
        cover = self.query_one("#too-small", Static)
        cover.display = self.too_small
        if self.too_small:
            cover.update("Too small: this needs {}x{}. Ctrl-Q quits.".format(*self.least_size))

    @work(exclusive=True)
    async def think(
        self, noun: str, job: Callable[[Progress], T], done: Callable[[T], None]
    ) -> None:
        """Run the solver in a thread, in place of the page's last job. `noun` names the result."""
        worker = get_current_worker()

        def progress(fraction: float) -> None:
            # A thread cannot be killed, and quitting waits for it, so it stops itself here.
            if worker.is_cancelled:
                raise asyncio.CancelledError
            if self._percent != (percent := int(100 * fraction)):
                self._percent = percent
                self.call_later(self.redraw)

        self._percent = 0
        try:
            done(await asyncio.to_thread(job, progress))
        except BullsCowsError as error:
            self.session.refusal = f"No {noun}. {error}"

    def on_worker_state_changed(self) -> None:
        self.redraw()

    def tell_how_retry_compares(self, game: Game) -> None:
        def tell(comparison: Comparison | None) -> None:
            self.session.news = describe_comparison(comparison) if comparison else ""

        self.think("comparison", partial(compare_retry, game), tell)

    def _draw_footer(self) -> None:
        bindings = (active.binding for active in self.active_bindings.values())
        self._footer.show(footer(bindings, self.app.size.width))

    def _message(self) -> Text:
        if problem := self.session.file_error or self.session.refusal:
            return Text(problem, BAD)
        if any(job.node is self and job.is_running for job in self.workers):
            return Text(f"Thinking{ELLIPSIS} {self._percent}%", FADED)
        return Text(self.session.news, ACCENT) if self.session.news else self.remark()
