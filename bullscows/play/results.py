"""The page for a finished game: the notepad as it ended, the result and the records."""

from collections.abc import Iterator
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.geometry import Size

from bullscows.game.game import Game
from bullscows.game.stats import record_of
from bullscows.play.page import Tip, bind
from bullscows.play.picture import SCROLLBAR, Picture, Scroller, height_of, section
from bullscows.play.session import Session
from bullscows.play.table import TablePage
from bullscows.views.result import result
from bullscows.views.statistics import record_card

# The rules over the result and the statistics, and a blank line between the two.
_TRIM = 3


class Results(TablePage):
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("enter,n", "app.settings"),
        bind("r,R", "app.review"),
        bind("q,Q", "app.quit"),
        bind("up", "scroll_records(-1)"),
        bind("down", "scroll_records(1)"),
    ]

    def __init__(self, session: Session, game: Game) -> None:
        super().__init__(session, game)
        self._result = section("Result", Picture(id="result"))
        self._card = Picture(classes="drawing")
        self._records = section("Statistics", Scroller(self._card))

    def side(self) -> ComposeResult:
        yield self._result
        yield self._records

    def draw_side(self, room: Size) -> int:
        game, stats = self.game, self.session.state.stats
        assert game.difficulty is not None
        outcome = result(game, record_of(stats, game).best)
        category = game.mode, game.difficulty
        card = record_card(category, record_of(stats, game), [], room.width - SCROLLBAR)
        # The notepad will not grow again, so a stacked result can stand right under it.
        self.notepad.styles.max_height = (
            self.notepad.lines + 1 if self.has_class("stacked") else None
        )
        self._result.show(outcome)
        self._card.show(card)
        return height_of(outcome) + height_of(card) + _TRIM

    def tips(self) -> Iterator[Tip]:
        yield Tip("Enter", "New game", "app.settings")
        yield Tip("R", "Review", "app.review")
        yield Tip("Esc", "Menu", "app.menu")
        yield Tip("Q", "Quit", "app.quit")

    def action_scroll_records(self, lines: int) -> None:
        self._records.scroll_relative(y=lines, animate=False, immediate=True)
