"""What every screen has: a body, a line for messages, and the keys that work there."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import ClassVar, NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.screen import Screen

from bullscows.play.picture import Picture, centred_lines, clickable
from bullscows.play.session import Session
from bullscows.views.layout import stacked
from bullscows.views.theme import ACCENT, BAD, FADED, STRONG

TALLEST_FRAME = 32
"""In a taller terminal a page keeps to the middle, so that the eye need not travel."""


class Tip(NamedTuple):
    """An entry in the bar of keys. With an action it can be clicked too."""

    key: str
    purpose: str
    action: str = ""


def bind(keys: str, action: str) -> Binding:
    # Other bindings wait for the key to bubble up, and keys typed in a burst overtake each other.
    return Binding(keys, action, priority=True)


class Page(Screen[None], inherit_bindings=False):
    AUTO_FOCUS: ClassVar[str | None] = ""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._due = False
        self.frame = Vertical(id="frame")
        self.frame.styles.max_height = TALLEST_FRAME
        self._message = Picture(id="message")
        self._tips = Picture(id="tips")

    @abstractmethod
    def body(self) -> ComposeResult:
        """The widgets above the message line."""

    @abstractmethod
    def draw(self) -> None:
        """Bring the body up to date with the session and the size of the terminal."""

    @abstractmethod
    def tips(self) -> Iterable[Tip]:
        """The keys that work at this moment."""

    def remark(self) -> Text:
        """What the message line says when there is no news."""
        return Text()

    @property
    def outdated(self) -> bool:
        """Whether the saved game has moved on, and another page must take over."""
        return False

    def catch_up(self) -> None:
        """Take in the session's state, which has not made the page `outdated`."""

    def compose(self) -> ComposeResult:
        with self.frame:
            with Vertical(id="body"):
                yield from self.body()
            yield self._message
            yield self._tips

    def on_mount(self) -> None:
        self._draw_all()

    def on_resize(self) -> None:
        self._draw_all()

    def redraw(self) -> None:
        """Draw soon, and only once for a burst of keys."""
        if not self._due:
            self._due = True
            self.call_later(self._draw_all)

    def _draw_all(self) -> None:
        self._due = False
        self.draw()
        width = self.app.size.width
        self._message.show(centred_lines(self._urgent_or(self.remark()), width))
        self._tips.show(centred_lines(_bar(self.tips(), width), width))

    def _urgent_or(self, remark: Text) -> Text:
        if problem := self.session.trouble or self.session.refusal:
            return Text(problem, BAD)
        return Text(self.session.news, ACCENT) if self.session.news else remark


def _bar(tips: Iterable[Tip], width: int) -> Text:
    """The tips in as few lines as will hold them, none broken across two."""
    lines: list[Text] = []
    for key, purpose, action in tips:
        entry = clickable(Text.assemble((key, STRONG), (f" {purpose}", FADED)), action)
        if lines and len(longer := Text.assemble(lines[-1], "   ", entry)) <= width:
            lines[-1] = longer
        else:
            lines.append(entry)
    return stacked(lines)
