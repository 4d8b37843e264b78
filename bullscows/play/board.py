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
from bullscows.actions.advice import Advice, Request, advise
from bullscows.actions.duels import opponent_remaining
from bullscows.actions.nudges import Nudge, next_nudge
from bullscows.actions.source import Source
from bullscows.core.rules import Code, symbol_noun
from bullscows.game.game import Game
from bullscows.game.margin import Marks
from bullscows.play.dialogs import Confirm
from bullscows.play.entry import EntryPage
from bullscows.play.hint import HintPage
from bullscows.play.messages import HOW_TO_SOLVE, describe_advice, describe_keys, legend
from bullscows.play.page import LEAST_SIZE, MENU, Keys, Meta, Picture, Scroller
from bullscows.play.session import Session
from bullscows.views.board import standing, title
from bullscows.views.grid import CELLS, Cell, bands, grid, row_labels
from bullscows.views.layout import stacked, width_of
from bullscows.views.notepad import steady_notepad
from bullscows.views.nudges import describe_nudge

# Columns.
_MARGINS, _GAP, _NARROWEST_PAD, _USUAL_SIDE = 2, 3, 30, 50
# Lines. A grid needs its title, its headings and a row.
_LEAST_GRID, _LEAST_ROUNDS = 3, 3
# Lines. So many rounds come before the grid where the two share a column.
_ROUNDS_STACKED, _ROUNDS_UNDER = 10, 5


class BoardPage(EntryPage):
    """Nothing takes the focus: symbols always go to the guess, and arrows always to the grid."""

    BINDINGS: ClassVar[Keys] = [
        MENU,
        Binding("question_mark,f1", "hint", "Hint", key_display="?"),
        Binding("enter", "send", "Guess"),
        Binding("space", "mark", "Mark"),
        Binding("exclamation_mark,f2", "advise", "Best guess", key_display="!"),
        Binding("right", "move(0, 1)", "Move", key_display="Arrows"),
        Binding("left", "move(0, -1)"),
        Binding("up", "move(-1, 0)"),
        Binding("down", "move(1, 0)"),
        Binding("pageup", "turn_pages(-1)", "Scroll", key_display="PgUp"),
        Binding("pagedown", "turn_pages(1)"),
        Binding("home", "turn_pages(-1000)"),
        Binding("end", "turn_pages(1000)"),
        Binding("tab", "take_advice"),
    ]

    def __init__(self, session: Session, game: Game) -> None:
        super().__init__(session)
        self.game, self.rules = game, game.guess_rules
        self._cursor = Cell(0, game.rules.symbols[0])
        self._help: Advice | Nudge | None = None
        self._marking = False
        """Whether the player's last key was for the grid, which must then be in sight."""
        self._uses_mouse = False
        self._drawn_for: tuple[Game, int] | None = None
        self._notepad_width = self._grid_width = 0
        # Work left until after a refresh may run once the page has closed, when a query would fail.
        self._marks = Scroller(Picture(id="grid"), id="marks", classes="section")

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
            yield self._marks
            with VerticalGroup(id="guess", classes="section") as section:
                section.border_title = Text(f" Your guess{describe_keys(self.rules)} ")
                yield from self.entry("Guess")

    def draw(self) -> None:
        game, margin = self.session.state.current_game(), self.session.state.margin
        if game != self.game or not self._drawn_for:
            self._follow(game)
        if self._drawn_for != (game, self.app.size.width):
            self._draw_notepad()
        self.typed, marks = margin.draft, margin.marks(game)

        side = self._share_columns()
        cells = grid(game.rules, marks, self._grid_width, self._cursor)
        self.picture("grid").show(cells)
        share = self._share_stacked_lines if self.has_class("stacked") else self._share_lines
        lines, least = share(marks, side, len(cells.split()) + 1)
        self._marks.display = lines >= _LEAST_GRID
        self._marks.styles.height = max(0, lines)
        self.least_size = Size(max(LEAST_SIZE.width, self._notepad_width), least)
        self.call_after_refresh(self._settle_marks)

    def remark(self) -> Text:
        if isinstance(self._help, Advice):
            return describe_advice(self._help)
        if self._help:
            return Text(describe_nudge(self._help, HOW_TO_SOLVE))
        wide = not self.has_class("stacked")
        return legend(symbol_noun(self.rules), "    ") if wide else Text()

    def retype(self, typed: str) -> None:
        self._marking = False
        if typed != self.typed:
            self.session.change(lambda file: playing.save_draft(file, typed, self.game))

    def send(self, code: Code) -> None:
        self._marking = False
        typed = self.rules.spell(code)

        def play() -> None:
            self.session.change(lambda file: playing.guess(file, [typed], self.game).state)

        if any(answer.guess == code for answer in self.game.evidence):
            question = f"You have the answer to {typed} already. Guess it again?"
            self.app.push_screen(Confirm(self.session, "Guess", question, play, "No", "Yes"))
        else:
            play()

    async def click(self, widget: Widget, meta: Meta) -> None:
        self._uses_mouse = True
        if widget.id == "grid" and "cell" in meta:
            self._cursor = Cell(*meta["cell"])
            self.action_mark()
        elif widget.id == "message":
            self.action_take_advice()
        else:
            await super().click(widget, meta)

    def on_resize(self) -> None:
        self.call_after_refresh(self._scroll_to_cursor)

    def action_move(self, down: int, right: int) -> None:
        """Past an edge the cursor comes round again."""
        rules, (row, symbol) = self.game.rules, self._cursor
        symbol = rules.symbols[(rules.symbols.index(symbol) + right) % len(rules.symbols)]
        self._cursor = Cell((row + down) % (rules.length + 1), symbol)
        self._marking = True
        self._scroll_to_cursor()

    def action_mark(self) -> None:
        """A grid that has made way for the guesses comes back first, so no mark is made unseen."""
        self._marking = True
        if not self._marks.display:
            return
        row, symbol = self._cursor
        self.session.change(lambda file: playing.mark(file, symbol, row or None, "step", self.game))

    def action_turn_pages(self, pages: int) -> None:
        rounds = self.query_one("#rounds")
        lines = pages * max(1, rounds.size.height - 1)
        rounds.scroll_relative(y=lines, animate=False, immediate=True)

    def action_hint(self) -> None:
        self._marking = False
        game, margin = self.game, self.session.state.margin
        self.think("hint", partial(next_nudge, game, margin), self._give_nudge)

    def action_advise(self) -> None:
        self._marking = False
        if not isinstance(self._help, Advice):
            job = partial(advise, Source.of_game(self.game), Request())
            self.think("hint", job, self._give_advice)

    def action_take_advice(self) -> None:
        if isinstance(self._help, Advice):
            self.retype(self._help.hint.guess)

    def _give_nudge(self, nudge: Nudge) -> None:
        game = self.game
        if nudge.kind == "none" or self.session.change(
            lambda file: playing.note_hint(file, game, nudge.told, nudge.pointed)
        ):
            self._help = nudge
            if self.cuts_short(self.remark()):
                self._help = None
                self.app.push_screen(HintPage(self.session, nudge))

    def _give_advice(self, advice: Advice) -> None:
        if self.session.change(lambda file: playing.note_hint(file, self.game)):
            self._help = advice

    def _follow(self, game: Game) -> None:
        """Draw what only a move changes. A thousand guesses are too slow to draw for each key."""
        self.game, self._help = game, None
        self.workers.cancel_node(self)
        if game.retry and game.attempts_used == game.retry.kept + 1:
            self.tell_how_retry_compares(game)
        heading = title(game)
        heading.no_wrap, heading.overflow = True, "ellipsis"
        self.picture("title").show(heading)
        self.picture("standing").show(standing(game, None, opponent_remaining(game)).split()[-1])

    def _draw_notepad(self) -> None:
        game, width = self._drawn_for = self.game, self.app.size.width
        beside_pad = width - _MARGINS - _GAP - _NARROWEST_PAD - 1  # Less a scroll bar.
        if width_of(picture := steady_notepad(game, beside_pad)) > beside_pad:
            picture = steady_notepad(game, width - 1)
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

    def _share_lines(self, marks: Marks, width: int, wanted: int) -> tuple[int, int]:
        """Draw the pad beside the notepad. Gives the grid's lines, and the page's least height."""
        under, height = self.has_class("under"), self.app.size.height
        wanted += not under  # A blank line parts it from the pad.
        around = 5  # The heading, a short message and the footer.
        entry = 1 + self.draw_entry(marks, width, height - around - 1 - wanted)
        taken = around + max(entry, 2 + _ROUNDS_UNDER if under else 0)
        self.remove_class("crowded")
        return min(wanted, height - taken - max(0, self.message_lines - 2)), taken + _LEAST_GRID

    def _share_stacked_lines(self, marks: Marks, width: int, wanted: int) -> tuple[int, int]:
        """The same in one column, where lines go to the pad, then the guesses, then the grid.

        A long message takes the place of the title and the pad before that of any guess, unless
        the player may need the pad to go on.
        """
        height, rounds = self.app.size.height, len(self.game.evidence) + 1
        # The title, the standing, the notepad's headings, the rule over the entry, and the footer.
        around = 4 + len(self.game.players) + (not self.has_class("short"))
        entry = self.draw_entry(marks, width, height - around - 1 - _ROUNDS_STACKED - wanted)
        least = around + entry + 1 + _LEAST_GRID + 1
        free = height - around - entry - self.message_lines
        needs_pad = self._uses_mouse or self.has_class("boxed")
        crowded = self.message_lines > 1 and (free < rounds or self._marking) and not needs_pad
        self.set_class(crowded, "crowded")
        if crowded:
            free += entry  # Its first line stays, and the title's is gained.
        lines = free - min(rounds, _ROUNDS_STACKED)
        if self._marking:
            lines = max(lines, free - _LEAST_ROUNDS, _LEAST_GRID)
        return min(wanted, lines), least

    def _scroll_to_cursor(self) -> None:
        rules, (row, symbol) = self.game.rules, self._cursor
        band = next(at for at, run in enumerate(bands(rules, self._grid_width)) if symbol in run)
        top, height = band * (rules.length + 3), rules.length + 2
        # The whole band if it fits, and in any case the cursor's line of it.
        for region in Region(0, top, 1, height), Region(0, top + 1 + row, 1, 1):
            self._marks.scroll_to_region(region, animate=False, immediate=True)

    def _settle_marks(self) -> None:
        """A grid that scrolls may hide its headings, so its title names the cursor's cell."""
        if self._marking:
            self._scroll_to_cursor()
        row, symbol = self._cursor
        key = f"{CELLS['out'][0]} out, {CELLS['in'][0]} in"
        cell = f"{self.rules.spell(symbol)}, {row_labels(self.rules)[row].lower()}"
        self._marks.border_title = Text(
            f" Your marks: {cell if self._marks.max_scroll_y else key} "
        )
