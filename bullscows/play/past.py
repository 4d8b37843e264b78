"""Finished games: the result, the list of past ones, and the ways to a review and a retry."""

from abc import abstractmethod
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.message import Message
from textual.widget import Widget
from textual.widgets import OptionList

from bullscows.actions.boards import Board
from bullscows.actions.past_games import list_games
from bullscows.actions.retries import deal_retry
from bullscows.actions.reviews import Review, review_game
from bullscows.actions.source import Source
from bullscows.actions.steps import work_out
from bullscows.core.errors import BullsCowsError
from bullscows.game.game import Game
from bullscows.game.stats import best_of
from bullscows.play.page import BACK, MENU, QUIT, Keys, Meta, Page, Picture
from bullscows.play.session import Session
from bullscows.views.advice import answers_view
from bullscows.views.board import board, title
from bullscows.views.history import history_view
from bullscows.views.layout import flowed, stacked, width_of
from bullscows.views.lessons import explained_review
from bullscows.views.notepad import notepad
from bullscows.views.pen import Pen
from bullscows.views.result import result
from bullscows.views.statistics import statistics
from bullscows.views.steps import walkthrough_view
from bullscows.views.theme import FADED

_WIDEST, _CARD_WIDTH = 90, 36
_MOST_LISTED = 200

REVIEW = Binding("r,R", "review", "Review")
RETRY = Binding("t,T", "retry", "Retry")


@dataclass
class RetryDealt(Message):
    """The retry that a page asked for is ready to begin."""

    page: Page
    game: Game


class CoachPage(Page):
    """A page from which a past game can be reviewed or retried: by default, the latest."""

    def __init__(self, session: Session, number: int | None = None) -> None:
        super().__init__(session)
        self.number = number or self.session.state.history.latest
        self.filled_width = 0

    def fill(self, width: int) -> None:
        """Draw what changes only with the width, and may be too long to draw for each key."""

    def draw(self) -> None:
        if self.filled_width != (width := min(_WIDEST, self.app.size.width - 1)):
            self.filled_width = width
            self.fill(width)

    def open(self, sheet: type["PastPage"]) -> None:
        try:
            self.app.push_screen(sheet(self.session, self.number))
        except BullsCowsError as error:
            self.session.refusal = str(error)

    def action_review(self) -> None:
        self.open(ReviewPage)

    def action_retry(self) -> None:
        def announce(game: Game) -> None:
            self.post_message(RetryDealt(self, game))

        history = self.session.state.history
        self.think("retry", partial(deal_retry, history, self.number, None), announce)


class PicturePage(CoachPage):
    """One picture that scrolls."""

    AUTO_FOCUS = "VerticalScroll"

    @abstractmethod
    def text(self, width: int) -> Text:
        """The picture."""

    def body(self) -> ComposeResult:
        yield VerticalScroll(Picture(id="sheet"))

    def fill(self, width: int) -> None:
        self.picture("sheet").show(stacked(self.text(width).wrap(self.app.console, width)))


class Result(PicturePage):
    """The saved game, once it is over."""

    BINDINGS: ClassVar[Keys] = [
        MENU,
        Binding("enter,n", "app.new_game", "New game"),
        REVIEW,
        RETRY,
        Binding("p,P", "app.past_games", "Past games"),
        QUIT,
    ]

    def __init__(self, session: Session, game: Game) -> None:
        super().__init__(session)
        self._game = game

    @property
    def outdated(self) -> bool:
        return self.session.game != self._game

    def on_mount(self) -> None:
        if self._game.retry:
            self.tell_how_retry_compares(self._game)

    def text(self, width: int) -> Text:
        game, state = self._game, self.session.state
        story = stacked([result(game, best_of(state.stats, game)), notepad(game, width)], gap=1)
        if records := {key: each for key, each in state.stats.items() if key == game.category}:
            card = statistics(records, state.history, min(width, _CARD_WIDTH))
            story = flowed(story, card, width, gap=4)
        return stacked([title(game), story], gap=1)


class PastPage(PicturePage):
    """A past game as it ended."""

    BINDINGS: ClassVar[Keys] = [BACK, REVIEW, RETRY, QUIT]

    def __init__(self, session: Session, number: int) -> None:
        super().__init__(session, number)
        self.past = session.state.history.game(number)

    def text(self, width: int) -> Text:
        game, margin, best = self.past
        return board(Board(game, margin, best), width)


class ReviewPage(PastPage):
    """The review of a past game, or the steps of one whose guesses are not graded."""

    BINDINGS: ClassVar[Keys] = [BACK.with_key("enter,r,R")]

    def __init__(self, session: Session, number: int) -> None:
        super().__init__(session, number)
        game = self.past.game
        self._steps = None if game.can_be_reviewed else work_out(Source.of_game(game))
        self._review: Review | None = None

    def on_mount(self) -> None:
        def keep(review: Review) -> None:
            self._review, self.filled_width = review, 0

        game = self.past.game
        if game.answers and game.can_be_reviewed:
            self.think("review", partial(review_game, Source.of_game(game), explain=True), keep)

    def text(self, width: int) -> Text:
        game = self.past.game
        pen = Pen(game.rules, width)
        if steps := self._steps:
            return stacked([answers_view(steps.source, pen), walkthrough_view(steps, pen)], gap=1)
        whose = f"{game.viewer.name}'s" if game.hot_seat else "your"
        subject = f"a review of {whose} guesses" if game.answers else "no guess to review"
        heading = Text(f"Game {self.number}: {subject}. {game.ending} {game.disclosure}", FADED)
        if not self._review:
            return heading
        return stacked([heading, explained_review(self._review.lessons, pen)], gap=1)


class GameList(OptionList):
    BINDINGS: ClassVar[Keys] = [Binding("enter", "screen.replay")]


class PastGames(CoachPage):
    AUTO_FOCUS = "OptionList"
    BINDINGS: ClassVar[Keys] = [BACK, REVIEW, RETRY, QUIT]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        listing = list_games(self.session.state.history, _MOST_LISTED)
        self._games = list(reversed(listing.games))

    def body(self) -> ComposeResult:
        yield Picture(id="columns")
        yield GameList()

    def fill(self, width: int) -> None:
        table = history_view(self._games, False, width)
        heading, *rows = table.split()
        self.picture("columns").show(heading)
        self.query_one("#body").styles.width = width_of(table) + 1
        games = self.query_one(OptionList)
        highlighted = games.highlighted or 0
        games.set_options(rows).highlighted = highlighted

    def remark(self) -> Text:
        return Text("Enter shows a game as it ended.", FADED)

    def draw(self) -> None:
        super().draw()
        self._follow_highlight()

    async def click(self, widget: Widget, meta: Meta) -> None:
        if isinstance(widget, GameList) and "option" in meta:
            widget.highlighted = meta["option"]
            self._follow_highlight()
            self.action_replay()

    def action_replay(self) -> None:
        if self._games:
            self.open(PastPage)

    def _follow_highlight(self) -> None:
        if (row := self.query_one(GameList).highlighted) is not None:
            self.number = self._games[row].summary.number
