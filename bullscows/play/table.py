"""What the board and the results share: the title, the notepad, and a side next to it or under."""

from abc import abstractmethod
from typing import ClassVar, NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Container, Vertical
from textual.geometry import Size

from bullscows.game.game import Game
from bullscows.play.grid import full_width
from bullscows.play.notepad import Notepad
from bullscows.play.page import TALLEST_FRAME, Page, bind
from bullscows.play.picture import Picture, section, wrapped
from bullscows.play.session import Session, continues
from bullscows.views.board import title
from bullscows.views.layout import padded, stacked

# Widths, in columns.
_MARGINS = 2
_GAP = 3
_NOTEPAD_SLACK = 10
_NARROW_SIDE, _USUAL_SIDE, _WIDE_SIDE = 28, 37, 47  # Ten digits, in cells of 2, 3 and 4.

# Heights, in lines. Below this one, a narrow side is better than a stack.
_TALL = 34
# The title, the messages and the tips; when stacked they wrap, and the notepad needs lines too.
_LINES_AROUND, _LINES_AROUND_STACKED = 5, 16


class Plan(NamedTuple):
    """How a terminal is shared out. `side` is the most room that the side may take."""

    stacked: bool
    width: int
    notepad_width: int
    side: Size


def plan(terminal: Size, notepad: int, side: int) -> Plan:
    """The plan for a notepad that needs one width, and a side that would like another."""
    usable = terminal.width - _MARGINS
    beside = usable - notepad - 1
    if beside < (_USUAL_SIDE if terminal.height >= _TALL else _NARROW_SIDE):
        width = min(terminal.width, max(usable, notepad))
        room = Size(width, terminal.height - _LINES_AROUND_STACKED)
        return Plan(True, width, width, room)
    gap = _GAP if beside - _GAP >= _USUAL_SIDE else 1
    side = min(max(side, _WIDE_SIDE), usable - notepad - gap)
    notepad = min(notepad + _NOTEPAD_SLACK, usable - side - gap)
    room = Size(side, min(terminal.height, TALLEST_FRAME) - _LINES_AROUND)
    return Plan(False, notepad + gap + side, notepad, room)


class TablePage(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("pageup", "turn_pages(-1)"),
        bind("pagedown", "turn_pages(1)"),
        bind("home", "turn_pages(-1000)"),
        bind("end", "turn_pages(1000)"),
        bind("escape", "app.menu"),
    ]

    def __init__(self, session: Session, game: Game) -> None:
        super().__init__(session)
        self.game = game
        """The game as this page last heard of it."""
        self.notepad = section("Notepad", Notepad(game))
        self._title = Picture(id="title", classes="drawing")
        self._table = Container(id="table")
        self._side = Vertical(id="side")

    @abstractmethod
    def side(self) -> ComposeResult:
        """The widgets of the side."""

    @abstractmethod
    def draw_side(self, room: Size) -> int:
        """Fill the side, and give the lines that it would like."""

    def corner(self) -> Text:
        """What stands at the right of the title."""
        return Text()

    @property
    def outdated(self) -> bool:
        now = self.session.game
        return not (now and continues(now, self.game) and now.over == self.game.over)

    def body(self) -> ComposeResult:
        yield self._title
        with self._table:
            yield self.notepad
            with self._side:
                yield from self.side()

    def catch_up(self) -> None:
        self.game = self.session.state.current_game()

    def draw(self) -> None:
        self.notepad.write(self.game)
        stack, width, notepad_width, room = plan(
            self.app.size, self.notepad.least_width, full_width(self.game.rules)
        )
        self.set_class(stack, "stacked")
        self.frame.styles.max_height = "100%" if stack else TALLEST_FRAME
        self._title.styles.width = self._table.styles.width = width
        self._title.show(self._heading(width))
        self.notepad.styles.width = notepad_width
        self.notepad.draw(notepad_width)
        lines = self.draw_side(room)
        self._side.styles.width = room.width
        self._side.styles.height = min(lines, room.height) if stack else "100%"

    def action_turn_pages(self, pages: int) -> None:
        self.notepad.scroller.turn_pages(pages)

    def _heading(self, width: int) -> Text:
        left, right = title(self.game), self.corner()
        if len(left) + _GAP + len(right) <= width:
            return padded(left, width - len(right)) + right
        return stacked([*wrapped(left, width), *filter(None, [right])])
