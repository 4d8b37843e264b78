"""The game file as the screen knows it. This module knows nothing of Textual."""

from collections.abc import Callable

from bullscows.core.errors import BullsCowsError, StorageError
from bullscows.game.game import Game
from bullscows.game.presets import Mode
from bullscows.gamefile import GameFile
from bullscows.gamefile.state import State


class Session:
    """A change is saved before it is shown, so the screen never holds what the file lacks."""

    def __init__(self, file: GameFile, resuming_command: Callable[[Mode], str]) -> None:
        self._file = file
        self.resuming_command = resuming_command
        """The command that goes on with a game of a mode that this app cannot host."""
        self.state = file.read()
        self.news = ""
        """What happened besides what the player asked for."""
        self.refusal = ""
        """Why the last key did nothing."""
        self.file_error = ""
        """Why the file cannot be read, for as long as it cannot."""

    @property
    def game(self) -> Game | None:
        """The saved game, finished or not, if this app can host it."""
        game = self.state.game
        return game if game and _can_host(game) else None

    def change(self, action: Callable[[GameFile], State]) -> bool:
        """Run an action on the file, and say whether it was accepted."""
        try:
            self.state = action(self._file)
        except BullsCowsError as error:
            self.refusal = str(error)
            self.reload()
            return False
        return True

    def reload(self) -> None:
        """Take in what other commands did. If the file is unreadable, keep the last state seen."""
        before = self.state.game
        try:
            self.state, self.file_error = self._file.read(), ""
        except StorageError as error:
            self.file_error, self.refusal = str(error), ""
        self.news = _news(before, self.state.game) or self.news


def _can_host(game: Game) -> bool:
    return not (game.hot_seat or game.viewer.takes_scores)


def _news(before: Game | None, after: Game | None) -> str:
    if after is None:
        return "The game is no longer in the file." if before else ""
    if before and before.mode == after.mode and not _can_host(after):
        return ""
    if before is None or not after.continues(before):
        return f"Another command started a {after.mode} game."
    if after.moves != before.moves:
        return f"Another command played {after.rules.spell(after.answers[-1].guess)}."
    return ""
