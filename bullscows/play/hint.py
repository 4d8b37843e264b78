"""The hint key: asking the solver, and saying what it found."""

from functools import partial

from rich.text import Text

from bullscows.core.errors import BullsCowsError
from bullscows.core.rules import Answer
from bullscows.game.game import Game
from bullscows.play.page import Page
from bullscows.play.picture import clickable
from bullscows.play.thinking import think
from bullscows.solver import Hint
from bullscows.solver.progress import Progress
from bullscows.views.theme import ACCENT, ELLIPSIS, FADED, STRONG
from bullscows.views.words import count


class Adviser:
    """A hint belongs to the answers that it was asked for, and is dropped after any other."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._asked: tuple[Answer, ...] | None = None
        self.hint: Hint | None = None

    def ask(self, game: Game) -> None:
        if self._asked is None:
            self._asked = game.answers
            self.resume(game)

    def take_over(self, other: "Adviser", game: Game) -> None:
        if other._asked == game.answers:
            self._asked, self.hint = other._asked, other.hint

    def resume(self, game: Game) -> None:
        """Think about a hint that was asked for and has not come."""
        if self._asked == game.answers and self.hint is None:
            think(self._page, partial(_hint, game), partial(self._arrive, game.answers))

    def follow(self, game: Game) -> None:
        if self._asked not in (None, game.answers):
            self._asked = self.hint = None
            self._page.workers.cancel_node(self._page)

    def words(self) -> Text:
        if self.hint:
            return hint_words(self.hint)
        return Text() if self._asked is None else Text(f"Thinking{ELLIPSIS}", FADED)

    def _arrive(self, answers: tuple[Answer, ...], outcome: Hint | BullsCowsError) -> None:
        if answers != self._asked:
            return
        if isinstance(outcome, BullsCowsError):
            self._asked, self._page.session.refusal = None, f"No hint. {outcome.cause}"
        else:
            self.hint = outcome
        self._page.redraw()


def hint_words(hint: Hint) -> Text:
    codes = count(hint.remaining, "code")
    if hint.remaining == 1:
        reason = "It is the only code that fits."
    elif hint.possible:
        reason = f"It is one of the {codes} that fit."
    else:
        reason = f"It cannot be the code, but it sorts out the {codes} that fit."
    offer = Text.assemble("Try ", (hint.guess, f"{STRONG} {ACCENT}"), " (Tab types it).")
    return Text.assemble(clickable(offer, "take_hint"), f" {reason}")


def _hint(game: Game, progress: Progress) -> Hint:
    # The solver brings in NumPy, which need not hold up the first screen.
    from bullscows.solver.hints import hint_for
    from bullscows.solver.position import Position

    return hint_for(Position.of(game.rules, game.answers), progress=progress)
