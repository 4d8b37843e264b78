"""The game file: where it is, and how commands read and change it."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from bullscows.core.errors import UnusableFileError, quoted
from bullscows.game.game import Game
from bullscows.gamefile import disk
from bullscows.gamefile.decode import decode
from bullscows.gamefile.document import comments
from bullscows.gamefile.encode import encode
from bullscows.gamefile.sections import FormatError
from bullscows.gamefile.state import State

T = TypeVar("T")


class GameFile:
    """The file at `path`, else at `$BULLSCOWS_FILE`, else in the user's state folder."""

    def __init__(self, path: Path | None = None) -> None:
        named = path or os.environ.get("BULLSCOWS_FILE")
        self.path = Path(named) if named else _state_home() / "bullscows" / "game.toml"
        # A missing folder in a path that the user gave is probably a typing mistake.
        self._makes_folder = not named

    def read(self) -> State:
        """What the file holds now. Saves are atomic, so this needs no lock."""
        with self._refusing("read"):
            return decode(*disk.read(self.path))

    def update(self, change: Callable[[State], State]) -> State:
        """As `transact`, for a change whose only result is the new state."""
        return self.transact(lambda state: (changed := change(state), changed))

    def transact(self, change: Callable[[State], tuple[State, T]]) -> T:
        """Under the lock, save the state that `change` gives, and return its result.

        `change` may raise to refuse. It may be called twice, so it must have no other effect.
        """
        with self._refusing("save"):
            if not disk.exists(self.path):
                # Locking creates the file, so first see that there will be something to save.
                state, result = change(State())
                if state == State():
                    return result
                self._make_folder()
            with disk.locked(self.path) as (saved, replace):
                before = decode(*saved)
                state, result = change(before)
                if state != before:
                    content = encode(state, comments(saved.content, before.history.lines))
                    replace(_loadable(content, saved))
                return result

    def check_saving(self) -> None:
        """Refuse now what a save would refuse later, by writing the same content again."""
        with self._refusing("save"):
            self._make_folder()
            with disk.locked(self.path) as (saved, replace):
                decode(*saved)
                replace(saved.content)

    def _make_folder(self) -> None:
        if self._makes_folder:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)

    @contextmanager
    def _refusing(self, verb: str) -> Iterator[None]:
        name = quoted(str(self.path), limit=200)
        try:
            yield
        except FormatError as error:
            raise UnusableFileError(f"{name} {error}.", remedy=error.remedy) from None
        except OSError as error:
            cause = f"Cannot {verb} {name}: {error.strerror}."
            raise UnusableFileError(cause, remedy="put that right") from None


class UnsavedFile(GameFile):
    """A game file that is only in memory."""

    def __init__(self, game: Game) -> None:
        self._state = State(game=game)

    def read(self) -> State:
        return self._state

    def transact(self, change: Callable[[State], tuple[State, T]]) -> T:
        self._state, result = change(self._state)
        return result


def _loadable(content: bytes, old: disk.Saved) -> bytes:
    """The content, once it is known that the next command can load it."""
    try:
        decode(content, old.modified)
    except FormatError as error:
        raise FormatError(f"was not saved, since the new file {error}") from None
    return content


def _state_home() -> Path:
    # The XDG specification says to ignore a relative path.
    if (home := Path(os.environ.get("XDG_STATE_HOME", ""))).is_absolute():
        return home
    try:
        return Path.home() / ".local" / "state"
    except RuntimeError:
        raise UnusableFileError("There is no home folder.", remedy="set HOME") from None
