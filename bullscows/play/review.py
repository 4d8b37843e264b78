"""The page that grades each guess of a finished game."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType

from bullscows.core.errors import BullsCowsError
from bullscows.game.game import Game
from bullscows.play.page import Page, Tip, bind
from bullscows.play.picture import SCROLLBAR, Picture, Scroller, centred, centred_lines, section
from bullscows.play.session import Session
from bullscows.play.thinking import think
from bullscows.solver.progress import Progress
from bullscows.views.review import review_view
from bullscows.views.theme import BAD, ELLIPSIS, FADED

if TYPE_CHECKING:
    from bullscows.solver.review import Grade

_WIDEST = 78


class Review(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("escape,enter,r,R", "app.resume"),
        bind("q,Q", "app.quit"),
        bind("up,pageup", "turn_pages(-1)"),
        bind("down,pagedown,space", "turn_pages(1)"),
    ]

    def __init__(self, session: Session, game: Game) -> None:
        super().__init__(session)
        self._game = game
        self._outcome: list[Grade] | BullsCowsError | None = None
        self._percent = 0
        self._sheet = Picture(id="review")
        self._scroller = section("Review", Scroller(self._sheet))

    def on_mount(self) -> None:
        think(self, partial(_grades, self._game), self._arrive, self._advance)

    @property
    def outdated(self) -> bool:
        return self.session.game != self._game

    def body(self) -> ComposeResult:
        yield self._scroller

    def draw(self) -> None:
        self._scroller.styles.width = width = min(self.app.size.width, _WIDEST)
        self._sheet.show(self._picture(width - SCROLLBAR))

    def tips(self) -> Iterator[Tip]:
        yield Tip("Up/Down", "Scroll")
        yield Tip("Esc", "Back", "app.resume")
        yield Tip("Q", "Quit", "app.quit")

    def action_turn_pages(self, pages: int) -> None:
        self._scroller.turn_pages(pages)

    def _picture(self, width: int) -> Text:
        if self._outcome is None:
            waiting = f"Grading your guesses{ELLIPSIS} {self._percent:>2}%"
            return centred_lines(Text(waiting, FADED), width)
        if isinstance(self._outcome, BullsCowsError):
            return centred_lines(Text(f"No review. {self._outcome.cause}", BAD), width)
        return centred(review_view(self._outcome, width), width)

    def _advance(self, done: float) -> None:
        """Called in the solver's thread, far more often than the figure changes."""
        if (percent := int(100 * done)) != self._percent:
            self._percent = percent
            self.call_later(self.redraw)

    def _arrive(self, outcome: "list[Grade] | BullsCowsError") -> None:
        self._outcome = outcome
        self.redraw()


def _grades(game: Game, progress: Progress) -> "list[Grade]":
    from bullscows.solver.review import review

    return review(game.rules, game.answers, progress=progress)
