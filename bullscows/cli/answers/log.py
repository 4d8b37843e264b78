"""The copy of a dialogue's answers that `solve -i --log` keeps."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bullscows.cli.flags.rules_line import rules_line
from bullscows.core.errors import InputError, StorageError, quoted
from bullscows.core.text import decoded
from bullscows.game.game import Game
from bullscows.gamefile import disk

# An answer, a line of rules with no comment outside its quotes, or nothing.
_OUR_LINE = re.compile(r"""[^\s#]+ \d+B\d+C|# rules: --(?:"'"|'[^']*'|[^#'"])*+|""")


class Log:
    """It is written whole, so a file with anything that a dialogue did not write is refused."""

    def __init__(self, path: Path) -> None:
        self._path, self._name = path, quoted(str(path), limit=200)
        with self._refusing("read"):
            self.content = disk.read(path).content
        if not all(_OUR_LINE.fullmatch(it.strip()) for it in decoded(self.content).splitlines()):
            remedy = "to go on from its answers, run 'bullscows new --paper FILE'"
            cause = f"The log {self._name} holds more than a dialogue writes, and is left as it is."
            raise InputError(cause, remedy=remedy)

    def write(self, game: Game) -> None:
        # The counts are named, so that no option changes their meaning.
        lines = [
            f"{game.rules.spell(guess)} {bulls}B{cows}C" for guess, bulls, cows in game.answers
        ]
        text = "".join(f"{it}\n" for it in [rules_line(game.rules, game.answers), *lines] if it)
        with self._refusing("write"), disk.locked(self._path) as (saved, replace):
            if saved.content != self.content:
                cause = f"The log {self._name} was changed meanwhile, and is left as it is."
                raise StorageError(cause, remedy="start again, and give the last reply once more")
            self.content = text.encode(errors="surrogateescape")
            if self.content != saved.content:
                replace(self.content)

    @contextmanager
    def _refusing(self, verb: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise StorageError(f"Cannot {verb} the log {self._name}: {error.strerror}.") from None
