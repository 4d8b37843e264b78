"""The notepad, whose lines scroll under headings that stay."""

from textual.app import ComposeResult
from textual.containers import Vertical

from bullscows.game.game import Game
from bullscows.play.picture import SCROLLBAR, Picture, Scroller, centred, height_of
from bullscows.views.layout import stacked, width_of
from bullscows.views.notepad import notepad


class Notepad(Vertical):
    def __init__(self, game: Game) -> None:
        super().__init__(id="notepad")
        self._headings, self._lines = Picture(classes="drawing"), Picture(classes="drawing")
        self.scroller = Scroller(self._lines)
        self._game, self._picture = game, notepad(game)
        self._drawn_width = 0

    @property
    def least_width(self) -> int:
        return width_of(self._picture) + SCROLLBAR

    @property
    def lines(self) -> int:
        """The height that shows every guess, the rule above them included."""
        return 1 + height_of(self._picture)

    def compose(self) -> ComposeResult:
        yield self._headings
        yield self.scroller

    def write(self, game: Game) -> None:
        # A thousand guesses take too long to draw again for every key.
        if game.moves != self._game.moves:
            self._game, self._picture, self._drawn_width = game, notepad(game), 0

    def draw(self, width: int) -> None:
        if width != self._drawn_width:
            self._drawn_width = width
            lines = list(centred(self._picture, width - SCROLLBAR).split())
            headings = len(self._game.players)
            self._headings.show(stacked(lines[:headings]))
            self._lines.show(stacked(lines[headings:]))
            self._follow()

    def on_resize(self) -> None:
        self._follow()

    def _follow(self) -> None:
        self.scroller.scroll_end(animate=False)
