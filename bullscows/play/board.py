"""The page on which a game is played."""

from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Vertical, VerticalGroup
from textual.geometry import Region, Size
from textual.widget import Widget

from bullscows.actions import playing
from bullscows.actions.advice import Advice, Wishes, advise
from bullscows.actions.duels import opponent_remaining
from bullscows.actions.source import Source
from bullscows.core.rules import Code, symbol_noun
from bullscows.game.game import Game
from bullscows.play.entry import EntryPage
from bullscows.play.messages import describe_advice, legend
from bullscows.play.page import LEAST_SIZE, MENU, Keys, Meta, Picture, Scroller
from bullscows.play.session import Session
from bullscows.views.board import standing, title
from bullscows.views.grid import CELLS, Cell, bands, grid, row_labels
from bullscows.views.layout import stacked, width_of
from bullscows.views.notepad import steady_notepad

# Columns.
_MARGINS, _GAP, _NARROWEST_PAD, _USUAL_SIDE = 2, 3, 30, 50
# Lines. The first are those of the heading, the message and the footer.
_AROUND, _NOTEPAD_SHARE, _LEAST_GRID = 5, 7, 3


class Board(EntryPage):
    """Nothing takes the focus: symbols always go to the guess, and arrows always to the grid."""

    BINDINGS: ClassVar[Keys] = [
        MENU,
        Binding("question_mark,f1", "hint", "Hint"),
        Binding("enter", "send", "Guess", key_display="Enter"),
        Binding("space", "mark", "Mark", key_display="Space"),
        Binding("right", "move(0, 1)", "Move", key_display="Arrows"),
        Binding("left", "move(0, -1)", show=False),
        Binding("up", "move(-1, 0)", show=False),
        Binding("down", "move(1, 0)", show=False),
        Binding("pageup", "turn_pages(-1)", "Scroll", key_display="PgUp"),
        Binding("pagedown", "turn_pages(1)", show=False),
        Binding("home", "turn_pages(-1000)", show=False),
        Binding("end", "turn_pages(1000)", show=False),
        Binding("tab", "take_hint", show=False),
    ]

    def __init__(self, session: Session, game: Game) -> None:
        super().__init__(session)
        self.game, self.rules = game, game.guess_rules
        self._cursor = Cell(0, game.rules.symbols[0])
        self._advice: Advice | None = None
        self._notepad_width = self._grid_width = 0
        # Work left until after a refresh may run once the page has closed, when a query would fail.
        self._notes = Scroller(Picture(id="grid"), id="notes", classes="section")

    @property
    def outdated(self) -> bool:
        now = self.session.game
        return not (now and now.continues(self.game) and not now.over)

    def body(self) -> ComposeResult:
        yield Container(Picture(id="title"), Picture(id="standing"), id="heading")
        with Container(id="table"):
            with Vertical(id="notepad", classes="section") as section:
                section.border_title = " Notepad "
                yield Picture(id="columns")
                yield Scroller(Picture(id="guesses"), id="rounds")
            yield self._notes
            with VerticalGroup(id="guess", classes="section") as section:
                section.border_title = " Your guess "
                yield from self.entry("Guess")

    def draw(self) -> None:
        game, notes = self.session.state.current_game(), self.session.state.notes
        if game != self.game or not self._notepad_width:
            self._follow(game)
        self.typed, marks = notes.draft, notes.marks(game)

        side = self._share_columns()
        cells = grid(game.rules, marks, self._grid_width, self._cursor)
        self.picture("grid").show(cells)

        # Lines go to the pad first, then to a little of the notepad, and then to the grid.
        stack, under = self.has_class("stacked"), self.has_class("under")
        wanted = len(cells.split()) + (1 if stack or under else 2)
        taken = _AROUND + 1 + (2 + len(game.players)) * stack
        spare = self.app.size.height - taken - wanted - _NOTEPAD_SHARE * stack
        taken = max(taken + self.draw_entry(marks, side, spare), _AROUND + _NOTEPAD_SHARE * under)
        self.least_size = Size(max(LEAST_SIZE.width, self._notepad_width), taken + _LEAST_GRID)
        self._notes.styles.height = max(0, min(wanted, self.app.size.height - taken))
        self.call_after_refresh(self._title_notes)

    def remark(self) -> Text:
        if self._advice:
            return describe_advice(self._advice)
        wide = not self.has_class("stacked")
        return legend(symbol_noun(self.rules), "    ") if wide else Text()

    def retype(self, typed: str) -> None:
        if typed != self.typed:
            self.session.change(lambda file: playing.save_draft(file, typed, self.game))

    def send(self, code: Code) -> None:
        self.session.change(lambda file: playing.guess(file, [code], self.game).state)

    async def click(self, widget: Widget, meta: Meta) -> None:
        if widget.id == "grid" and "cell" in meta:
            self._cursor = Cell(*meta["cell"])
            self.action_mark()
        elif widget.id == "message":
            self.action_take_hint()
        else:
            await super().click(widget, meta)

    def on_resize(self) -> None:
        self.call_after_refresh(self.action_move, 0, 0)

    def action_move(self, down: int, right: int) -> None:
        """Past an edge the cursor comes round again."""
        rules, (row, symbol) = self.game.rules, self._cursor
        symbol = rules.symbols[(rules.symbols.index(symbol) + right) % len(rules.symbols)]
        self._cursor = Cell((row + down) % (rules.length + 1), symbol)
        band = next(at for at, run in enumerate(bands(rules, self._grid_width)) if symbol in run)
        top, height = band * (rules.length + 3), rules.length + 2
        # The whole band if it fits, and in any case the cursor's line of it.
        for region in Region(0, top, 1, height), Region(0, top + 1 + self._cursor.row, 1, 1):
            self._notes.scroll_to_region(region, animate=False, immediate=True)

    def action_mark(self) -> None:
        row, symbol = self._cursor
        self.session.change(lambda file: playing.mark(file, symbol, row or None, "step", self.game))

    def action_turn_pages(self, pages: int) -> None:
        rounds = self.query_one("#rounds")
        lines = pages * max(1, rounds.size.height - 1)
        rounds.scroll_relative(y=lines, animate=False, immediate=True)

    def action_hint(self) -> None:
        if not self._advice:
            self.think("hint", partial(advise, Source.of_game(self.game), Wishes()), self._offer)

    def action_take_hint(self) -> None:
        if self._advice:
            self.retype(self._advice.hint.guess)

    def _offer(self, advice: Advice) -> None:
        self._advice = advice

    def _follow(self, game: Game) -> None:
        """Draw what only a move changes. A thousand guesses are too slow to draw for each key."""
        self.game, self._advice = game, None
        self.workers.cancel_node(self)
        if game.retry and game.attempts_used == game.retry.kept + 1:
            self.tell_how_retry_compares(game)
        self.picture("title").show(title(game))
        self.picture("standing").show(standing(game, None, opponent_remaining(game)).split()[-1])
        picture = steady_notepad(game, 44)
        lines, headings = list(picture.split()), len(game.players)
        self.picture("columns").show(stacked(lines[:headings]))
        self.picture("guesses").show(stacked(lines[headings:]))
        self.query_one("#rounds").anchor()
        self._notepad_width = width_of(picture) + 1

    def _share_columns(self) -> int:
        """Put the pad and the grid beside the notepad if they fit there. Gives the pad's width."""
        width, left = self.app.size.width - _MARGINS, self._notepad_width + _GAP
        stack = width - left < _NARROWEST_PAD
        under = not stack and len(bands(self.rules, width - left - 1)) > 1
        if stack:
            width, left = self.app.size.width, 0
        elif not under:
            width = min(width, left + max(_USUAL_SIDE, 10 + 3 * len(self.rules.symbols)))
        self.set_class(stack, "stacked").set_class(under, "under")
        self.query_one("#body").styles.width = width
        self.query_one("#notepad").styles.width = width if stack else self._notepad_width
        self._grid_width = (width if under else width - left) - 1  # Less a scroll bar.
        return width - left

    def _title_notes(self) -> None:
        """A grid that scrolls may hide its headings, so its title names the cursor's cell."""
        row, symbol = self._cursor
        key = f"{CELLS['out'][0]} out, {CELLS['in'][0]} in"
        cell = f"{symbol}, {row_labels(self.rules)[row].lower()}"
        self._notes.border_title = f" Your notes: {cell if self._notes.max_scroll_y else key} "
