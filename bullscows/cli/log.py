"""The file in which `solve -i --log` keeps its answers.

It may hold its owner's text too, and be open in an editor. So we only add lines and take back our
own, and each change is first read back: it must give just the answers that the dialogue has.
"""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import TypeAlias

from bullscows.cli.order import with_options
from bullscows.cli.rules_line import implied_rules
from bullscows.core.errors import InputError, StorageError, quoted
from bullscows.core.limits import MAX_GUESSES
from bullscows.core.rules import Answer, Rules
from bullscows.core.text import decoded
from bullscows.gamefile import disk
from bullscows.notation.model import Given, NotationError
from bullscows.notation.reading.files import read_file
from bullscows.notation.reading.settle import Written
from bullscows.notation.reading.tables import Column, Header

_ENCODINGS = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
_Lock: TypeAlias = Callable[
    [Path], AbstractContextManager[tuple[disk.Saved, Callable[[bytes], None]]]
]
_MARK = "\ufeff"
_LINE_END = re.compile("\r\n|\n|\r")


class Log:
    """The file as we last saw it, and the answers in it."""

    def __init__(self, path: Path, given: Given) -> None:
        self._path, self._given = path, given
        self._name = quoted(str(path), limit=200)
        self._our_lines: defaultdict[Answer, list[str]] = defaultdict(list)
        self._content = self._on_disk()
        self.written = self._read(self._content)

    def followed_by(self, more: Written) -> Written:
        """The log's answers, and then those of `more` that it does not hold yet."""
        old = self.written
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

    def start(self, rules: Rules, answers: Sequence[Answer]) -> None:
        """Bring the file up to these answers, once it is known that it can take one more."""
        new = answers[len(self.written.answers) :]
        if len(answers) < MAX_GUESSES:
            any_guess = (rules.symbols * rules.length)[: rules.length]
            self._lines_for(rules, [*new, Answer(any_guess, 0, 1)])
        # An earlier dialogue is known by its plain lines, which hold nothing but the answer.
        for answer in self.written.answers:
            self._our_lines[answer].append(_plain_line(rules, answer))
        self.add(rules, new)

    def add(self, rules: Rules, answers: Sequence[Answer]) -> None:
        lines = self._lines_for(rules, answers)
        addition = _addition(self._content, lines)
        with self._changing(self._content + addition, disk.locked_to_append) as append:
            append(addition)
        for answer, line in zip(answers, lines, strict=True):
            self._our_lines[answer].append(line)

    def take_back(self) -> None:
        """Remove the line of the latest answer, or refuse if that line may be the owner's."""
        *earlier, latest = self.written.answers
        for line in reversed(self._our_lines[latest]):
            content = _without(self._content, line)
            if self._holds(content, earlier):
                with self._changing(content, disk.locked) as replace:
                    replace(content)
                self._our_lines[latest].remove(line)
                return
        raise InputError(
            f"The latest answer, {quoted(self.written.sources[-1])}, stays in the log "
            f"{self._name}: this dialogue did not write that line, so it may be your own text.",
            remedy="delete it in an editor, and the dialogue will follow",
        )

    def catch_up(self, accept: Callable[[Written], None]) -> None:
        """Read the file again if it was changed. `accept` gets other answers, and may refuse."""
        content = self._on_disk()
        if content == self._content:
            return
        try:
            written = self._read(content)
        except InputError as error:
            raise InputError(
                f"The log {self._name} was changed, and must be mended before the next reply. "
                + error.cause,
                remedy=error.remedy,
            ) from None
        if written.answers != self.written.answers:
            accept(written)
        self._content, self.written = content, written

    def _lines_for(self, rules: Rules, new: Sequence[Answer]) -> list[str]:
        """Lines for the new answers: rows if the file is a table, and else plain lines."""
        old, header = self.written.answers, self.written.header
        if header and not header.is_comment:
            numbered = enumerate(new, start=len(old) + 1)
            lines = [_row(header, rules, answer, number) for number, answer in numbered]
        else:
            lines = [_plain_line(rules, answer) for answer in new]
        if self._holds(self._content + _addition(self._content, lines), [*old, *new]):
            return lines
        raise InputError(
            f"The log {self._name} is left as it is: a line added to it would not be read rightly.",
            remedy="name another log, and give this file as the argument",
        )

    def _holds(self, content: bytes, answers: Sequence[Answer]) -> bool:
        try:
            return list(self._read(content).answers) == list(answers)
        except InputError:
            return False

    def _read(self, content: bytes) -> Written:
        try:
            return read_file(content, self._given)
        except NotationError as error:
            raise with_options(error) from None

    def _on_disk(self) -> bytes:
        with self._refusing("read"):
            return disk.read(self._path).content

    @contextmanager
    def _changing(self, content: bytes, lock: _Lock) -> Iterator[Callable[[bytes], None]]:
        """Lock the file for a change to `content`. Gives a function that replaces the file."""
        with self._refusing("write"), lock(self._path) as (saved, replace):
            if saved.content != self._content:
                raise InputError(f"The log {self._name} has just been changed.", remedy="try again")
            yield replace
        self._content, self.written = content, self._read(content)

    @contextmanager
    def _refusing(self, verb: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise StorageError(f"Cannot {verb} the log {self._name}: {error.strerror}.") from None


def _plain_line(rules: Rules, answer: Answer) -> str:
    """The counts are named, so that no option changes their meaning."""
    return f"{rules.spell(answer.guess)} {answer.bulls}B{answer.cows}C"


def _row(header: Header, rules: Rules, answer: Answer, number: int) -> str:
    """An answer as a new row under a header. A column that is not ours stays empty."""
    guess, bulls, cows = answer
    values = {
        Column.TURN: number,
        Column.GUESS_OR_TURN: number,
        Column.BULLS: bulls,
        Column.COWS: cows,
        Column.TOTAL: bulls + cows,
    }
    cells = [str(values.get(column, "")) for column in header.columns]
    place_of_guess = (header.places(Column.GUESS) or header.places(Column.GUESS_OR_TURN))[-1]
    cells[place_of_guess] = rules.spell(guess)
    if len(header.places_of_score) == 1:
        cells[header.places_of_score[0]] = f"{bulls}B{cows}C"
    if header.delimiter in "|│":
        return f" {header.delimiter} ".join(cells).strip()
    row = io.StringIO()
    csv.writer(row, delimiter=header.delimiter, lineterminator="").writerow(cells)
    return row.getvalue()


def _encoding(content: bytes) -> str:
    """The encoding of a file, by a name that adds no byte order mark."""
    text = decoded(content)
    fitting = (it for it in _ENCODINGS if content in (text.encode(it), (_MARK + text).encode(it)))
    return next(fitting, "utf-8")  # Some bytes are no text, and are left as they are.


def _addition(content: bytes, lines: Sequence[str]) -> bytes:
    """The bytes that add lines to a file, in its own encoding and with its own line ends."""
    text = decoded(content)
    end = first[0] if (first := _LINE_END.search(text)) else "\n"
    if lines and text and not text.endswith(("\n", "\r")):
        lines = ["", *lines]
    return "".join(line + end for line in lines).encode(_encoding(content))


def _without(content: bytes, line: str) -> bytes:
    """A file without its last copy of a whole line, if it has one."""
    encoding = _encoding(content)
    text = content.decode(encoding, "surrogateescape")
    copies = list(re.finditer(rf"(?<![^\r\n{_MARK}]){re.escape(line)}(\r\n|\n|\r|\Z)", text))
    if not copies:
        return content
    rest = text[: copies[-1].start()] + text[copies[-1].end() :]
    return rest.encode(encoding, "surrogateescape")
