"""The game file as the screen knows it. This module knows nothing of Textual."""

from bullscows.actions import playing as actions
from bullscows.core.errors import StorageError
from bullscows.core.rules import Code
from bullscows.game.game import Game
from bullscows.game.presets import Level
from bullscows.gamefile import GameFile
from bullscows.views.words import abandoned_words


class Session:
    """A change is saved before it is shown, so the screen never holds what the file lacks."""

    def __init__(self, file: GameFile) -> None:
        self._file = file
        self.state = file.read()
        self.news = ""
        """What happened besides what the player asked for."""
        self.refusal = ""
        """Why the last key did nothing."""
        self.trouble = ""
        """Why the file cannot be read, for as long as it cannot."""

    @property
    def game(self) -> Game | None:
        """The saved game, finished or not, if it is one that can be played here."""
        game = self.state.game
        return game if game and game.mode != "versus" else None

    def catch_up(self) -> None:
        """Take in what other commands did. If the file is unreadable, keep the last state seen."""
        before = self.state.game
        try:
            self.state, self.trouble = self._file.read(), ""
        except StorageError as error:
            self.trouble, self.refusal = str(error), ""
        self.news = _news(before, self.state.game) or self.news

    def start(self, game: Game, level: Level) -> None:
        self.state, abandoned = actions.start(self._file, game, remember=level)
        self.news = abandoned_words(abandoned) if abandoned else ""

    def guess(self, seen: Game, code: Code) -> None:
        self.state = actions.guess(self._file, [code], seen).state

    def save_draft(self, seen: Game, draft: str) -> None:
        self.state = actions.save_draft(self._file, draft, seen)

    def step_mark(self, seen: Game, symbol: str, place: int | None) -> None:
        self.state = actions.mark(self._file, symbol, place, "step", seen)

    def set_sound(self, on: bool) -> None:
        self.catch_up()
        self.state = actions.set_sound(self._file, on)


def continues(game: Game, earlier: Game) -> bool:
    return game.continues(earlier)


def _news(before: Game | None, after: Game | None) -> str:
    if after is None:
        return "The game is no longer in the file." if before else ""
    if before is None or not continues(after, before):
        return f"Another command started a {after.mode} game."
    if after.moves != before.moves and after.mode != "versus":
        return f"Another command played {after.answers[-1].guess}."
    return ""
