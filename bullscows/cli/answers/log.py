"""The file in which `solve -i --log` keeps its answers.

It may hold its owner's text too, and be open in an editor. So we only add lines and change our
own, and each change is first read back: it must give just the answers that the dialogue has.
"""

import csv
import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from bullscows.actions.paper import Amendment, Change
from bullscows.cli.answers import lines
from bullscows.cli.answers.sources import Finder
from bullscows.cli.flags.options import RuleOptions
from bullscows.cli.flags.order import with_options
from bullscows.cli.flags.rules_line import implied_rules, rules_line, with_rules_of
from bullscows.core.errors import InputError, StorageError, quoted
from bullscows.core.limits import MAX_GUESSES
from bullscows.core.rules import Answer, Rules
from bullscows.game.modes.paper import Paper, paper
from bullscows.gamefile import disk
from bullscows.notation.model import Given, NotationError
from bullscows.notation.reading.files import read_file
from bullscows.notation.reading.settle import Written
from bullscows.notation.reading.tables import Column, Header
from bullscows.views.messages import count


class Log:
    """A `Keeper`. It holds the file as we last saw it, and the answers in it."""

    def __init__(self, path: Path, finder: Finder) -> None:
        self._path, self._out = path, finder.out
        self._name = quoted(str(path), limit=200)
        self._content = self._on_disk()
        finder.obey(self._content)
        self._given = finder.given()
        self.written = self._read(self._content)
        self._tell_warnings()
        self._rules = Rules()
        self._our_lines: dict[Answer, str] = {}

    def start(self, rules: Rules) -> None:
        """Fix the rules, and write them down. A file that can take no answer is refused now."""
        answers = self.written.answers
        self._rules, self._given = rules, Given.of(rules)._replace(order=self._given.order)
        # An earlier dialogue is known by its plain lines, which hold nothing but the answer.
        self._our_lines = {answer: _plain_line(rules, answer) for answer in answers}
        if len(answers) < MAX_GUESSES:
            any_answer = Answer((rules.symbols * rules.length)[: rules.length], 0, 1)
            line = self._line(any_answer, len(answers) + 1)
            self._check(lines.with_added(self._content, line), [*answers, any_answer])
        stated = with_rules_of(self._content, RuleOptions()).over(implied_rules(answers))
        if stated != rules and (line_of_rules := rules_line(rules, answers)):
            self._write(lines.with_added(self._content, line_of_rules))

    def game(self) -> Paper:
        """The file is read again, since its owner may have changed it."""
        if (content := self._on_disk()) != self._content:
            try:
                written = self._read(content)
            except InputError as error:
                cause = f"The log {self._name} was changed, and must be mended. {error.cause}"
                raise InputError(cause, remedy=error.remedy) from None
            is_changed = written.answers != self.written.answers
            self._content, self.written = content, written
            if is_changed:
                held = count(len(written.answers), "answer")
                self._out.warn(f"The log was changed, and now holds {held}.")
                self._tell_warnings()
        return paper(self._rules, answers=self.written.answers)

    def keep(self, change: Change) -> list[Amendment]:
        amendments = change(self.game())
        content, our_lines = self._content, dict(self._our_lines)
        for old, new, number, game in amendments:
            line = self._line(new, number) if new else None
            if old is None and line:
                content = lines.with_added(content, line)
            elif old and old != new:
                content = lines.with_replaced(content, our_lines.pop(old, None), line)
            self._check(content, game.answers, old)
            if new and line and new != old:
                our_lines[new] = line
        self._write(content)
        self._our_lines = our_lines
        return amendments

    def _line(self, answer: Answer, number: int) -> str:
        header = self.written.header
        if header and not header.is_comment:
            return _row(header, self._rules, answer, number)
        return _plain_line(self._rules, answer)

    def _check(self, content: bytes, answers: Sequence[Answer], old: Answer | None = None) -> None:
        """Refuse a change after which the file would not hold just these answers."""
        with suppress(InputError):
            if list(self._read(content).answers) == list(answers):
                return
        if old:
            raise InputError(
                f"The answer to {self._rules.spell(old.guess)} stays in the log {self._name}: "
                "this dialogue did not write that line, so it may be your own text.",
                remedy="change or delete it in an editor, and the dialogue will follow",
            )
        raise InputError(
            f"The log {self._name} is left as it is: a line added to it would not be read rightly.",
            remedy="name another log, and give this file as the argument",
        )

    def _write(self, content: bytes) -> None:
        """An addition is appended, so that an editor or `tail -f` keeps the same file."""
        is_addition = content.startswith(self._content)
        with self._refusing("write"), disk.locked(self._path, is_addition) as (saved, write):
            if saved.content != self._content:
                raise InputError(f"The log {self._name} has just been changed.", remedy="try again")
            write(content.removeprefix(self._content) if is_addition else content)
        self._content, self.written = content, self._read(content)

    def _tell_warnings(self) -> None:
        for warning in self.written.warnings:
            self._out.warn(str(with_options(warning)))

    def _read(self, content: bytes) -> Written:
        try:
            return read_file(content, self._given)
        except NotationError as error:
            raise with_options(error) from None

    def _on_disk(self) -> bytes:
        with self._refusing("read"):
            return disk.read(self._path).content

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
