"""The page on which a game is played."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.geometry import Region, Size

from bullscows.actions.playing import ready_computer
from bullscows.core.rules import symbol_noun
from bullscows.game.game import Game
from bullscows.play.grid import Cell, band_height, cursor_lines, full_width, grid
from bullscows.play.hint import Adviser
from bullscows.play.keyboard import TypingPage
from bullscows.play.pad import Entry, pad
from bullscows.play.page import Tip, bind
from bullscows.play.picture import SCROLLBAR, Picture, Scroller, height_of, section
from bullscows.play.session import Session, continues
from bullscows.play.table import TablePage
from bullscows.play.words import legend
from bullscows.views.board import standing
from bullscows.views.grid import CELLS

# The rule over the grid, the rule over the pad, and a blank line between the two.
_TRIM = 3
_NOTES_TITLE = f"Your notes: {CELLS['out'][0]} out, {CELLS['in'][0]} in"


class Board(TablePage, TypingPage):
    """There are no modes: symbols always go to the guess, and arrows always to the grid."""

    BINDINGS: ClassVar[list[BindingType]] = [
        bind("up", "move(-1, 0)"),
        bind("down", "move(1, 0)"),
        bind("left", "move(0, -1)"),
        bind("right", "move(0, 1)"),
        bind("space", "mark_here"),
        bind("question_mark,f1", "hint"),
        bind("tab", "take_hint"),
    ]

    def __init__(self, session: Session, game: Game, earlier: "Board | None" = None) -> None:
        """If an `earlier` board showed this game, its cursor and its hint carry over."""
        super().__init__(session, game)
        self.cursor = Cell()
        self._adviser = Adviser(self)
        if earlier and continues(game, earlier.game):
            self.cursor = earlier.cursor
            self._adviser.take_over(earlier._adviser, game)
        self._grid = Picture(id="grid", classes="drawing")
        self._notes = section(_NOTES_TITLE, Scroller(self._grid, id="notes"))
        self._pad = section("Your guess", Picture(id="pad", classes="drawing"))
        self._grid_width = full_width(game.rules)

    @property
    def entry(self) -> Entry:
        return Entry(self.game.guess_rules, self.session.state.notes.draft)

    def retype(self, typed: str) -> None:
        if typed != self.session.state.notes.draft:
            self.session.save_draft(self.game, typed)

    def catch_up(self) -> None:
        super().catch_up()
        self._adviser.follow(self.game)

    def on_mount(self) -> None:
        self._adviser.resume(self.game)
        if self.game.mode == "duel":
            self.run_worker(ready_computer, group="computer", thread=True)

    def on_resize(self) -> None:
        self.call_after_refresh(self._show_cursor)

    def side(self) -> ComposeResult:
        yield self._notes
        yield self._pad

    def draw_side(self, room: Size) -> int:
        """The pad always shows. Lines to spare go to the grid, to boxed keys, and then to air."""
        rules, marks = self.game.rules, self.session.state.notes.marks(self.game)
        draw_grid = partial(grid, rules, marks, self.cursor)
        draw_pad = partial(pad, self.entry, marks.symbols, "Guess", room.width)

        def spare(*pictures: Text) -> int:
            return room.height - _TRIM - sum(map(height_of, pictures))

        width = room.width
        notes, keys = draw_grid(width), draw_pad(boxed=True)
        if spare(notes, keys) < 0:
            keys = draw_pad(boxed=False)
        if spare(notes, keys) < 0:
            width -= SCROLLBAR
            notes = draw_grid(width)
        elif spare(notes, keys) > 0:
            keys = Text("\n") + keys
        # Over a stacked side, the notepad has better use for the lines.
        if spare(notes, notes, keys) >= 0 and not self.has_class("stacked"):
            notes = draw_grid(width, airy=True)
        self._grid_width = width
        self._grid.show(notes)
        self._pad.show(keys)
        # A grid that has to scroll shows a band at a time.
        shown = height_of(notes) if width == room.width else band_height(rules)
        self._notes.styles.max_height = 1 + shown
        return shown + height_of(keys) + _TRIM

    def corner(self) -> Text:
        if self.game.attempt_limit:
            return standing(self.game, None)
        word = "Round" if self.game.mode == "duel" else "Attempt"
        return Text(f"{word} {self.game.attempts_used + 1:,}")

    def remark(self) -> Text:
        noun = symbol_noun(self.game.rules)
        return self._adviser.words() or legend(noun, self.app.size.width)

    def tips(self) -> Iterator[Tip]:
        if not self.game.moves:
            yield Tip(f"{symbol_noun(self.game.rules).capitalize()}s", "Type")
        yield Tip("Enter", "Guess", "send")
        yield Tip("Arrows", "Move")
        yield Tip("Space", "Mark", "mark_here")
        yield Tip("?", "Hint", "hint")
        if self.game.moves:
            yield Tip("PgUp", "Scroll", "turn_pages(-1)")
        yield Tip("Esc", "Menu", "app.menu")

    def action_send(self) -> None:
        self.session.guess(self.game, self.entry.code())

    def action_move(self, down: int, right: int) -> None:
        self.cursor = self.cursor.moved(self.game.rules, down, right)
        self._show_cursor()

    def action_mark(self, row: int, column: int) -> None:
        self.cursor = Cell(row, column)
        self.action_mark_here()

    def action_mark_here(self) -> None:
        row, column = self.cursor
        self.session.step_mark(self.game, self.game.rules.symbols[column], row or None)

    def action_hint(self) -> None:
        self._adviser.ask(self.game)

    def action_take_hint(self) -> None:
        if hint := self._adviser.hint:
            self.retype(hint.guess)

    def _show_cursor(self) -> None:
        top, line = cursor_lines(self.game.rules, self.cursor, self._grid_width)
        # The whole band if it fits, and in any case the cursor's line of it.
        for region in Region(0, top, 1, band_height(self.game.rules)), Region(0, line, 1, 1):
            self._notes.scroll_to_region(region, animate=False, immediate=True)
