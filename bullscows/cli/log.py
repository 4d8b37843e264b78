"""The file in which `solve -i --log` keeps its answers."""

from pathlib import Path

from bullscows.actions.source import Source
from bullscows.cli.paper import implied_rules
from bullscows.cli.sources import Finder
from bullscows.core.errors import InputError, StorageError, quoted
from bullscows.gamefile import disk
from bullscows.notation.model import Written
from bullscows.notation.text import decoded_lines, printable


class Log:
    """An answer on each line, with its counts named, so that no option changes their meaning."""

    def __init__(self, path: Path, finder: Finder) -> None:
        self._path = path
        try:
            data = disk.read(path).content
        except OSError as error:
            raise self._failure("read", error) from None
        self._written = finder.parse(data)
        # The file is rewritten, so whatever else its owner has put in it is kept as comments.
        self._comments = [
            line if line.startswith("#") else f"# {line}"
            for line in decoded_lines(data)
            if line.strip() and printable(line) not in self._written.sources
        ]

    def followed_by(self, more: Written) -> Written:
        """The log's answers, and then those of `more` that it does not hold yet."""
        old = self._written
        if len({implied_rules(each.answers) for each in (old, more) if each.answers}) > 1:
            raise InputError(
                "The log and the arguments hold guesses of different games.",
                remedy="name another log",
            )
        new = [at for at, answer in enumerate(more.answers) if answer not in old.answers]
        return Written(
            (*old.answers, *(more.answers[at] for at in new)),
            (*old.sources, *(more.sources[at] for at in new)),
            # The log's own 1B2C does not tell what the player means by a bare B.
            habits=more.habits,
        )

    def save(self, source: Source) -> None:
        spell = source.rules.spell
        answers = [f"{spell(guess)} {bulls}B{cows}C" for guess, bulls, cows in source.answers]
        lines = [*self._comments, *answers]
        try:
            with disk.locked(self._path) as (_, replace):
                replace("".join(f"{line}\n" for line in lines).encode())
        except OSError as error:
            raise self._failure("write", error) from None

    def _failure(self, verb: str, error: OSError) -> StorageError:
        name = quoted(str(self._path), limit=200)
        return StorageError(f"Cannot {verb} the log {name}: {error.strerror}.")
