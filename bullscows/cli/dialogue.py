"""`solve -i`: a game on paper, one answer at a time."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from bullscows.cli import advice
from bullscows.cli.log import Log
from bullscows.cli.output import Output
from bullscows.cli.paper import with_options
from bullscows.cli.sources import Finder, Source
from bullscows.cli.stdin import Input
from bullscows.core.errors import ContradictionError, InputError
from bullscows.core.limits import MAX_GUESSES
from bullscows.core.rules import Code, fold
from bullscows.notation import read_reply
from bullscows.notation.model import Given, NotationError
from bullscows.views.messages import count, describe_score

if TYPE_CHECKING:
    from rich.console import RenderableType

_MOST_LISTED = 200
_HELP = """\
  1 2, 1B2C, nothing   the score that the suggested guess got
  GUESS SCORE          another guess that you played, and its score
  list                 the codes that still fit
  why                  what is certain, and how the guess splits the codes
  undo                 take the latest answer back
  quit                 end the dialogue"""


class Dialogue:
    """Suggests and listens until a win or the end of input.

    In a pipe, each line read gets one suggestion back, so a program can talk through two pipes.
    Whatever else was asked for goes to standard error, or into the suggestion's JSON.
    """

    def __init__(
        self,
        finder: Finder,
        arguments: Sequence[str],
        log: Path | None,
        possible_only: bool,
        within: int | None,
    ) -> None:
        if list(arguments) == ["-"]:
            raise InputError(
                "-i reads its dialogue from standard input.", remedy="give the answers as arguments"
            )
        self._finder, self._out, self._possible_only = finder, finder.out, possible_only
        self._stdin = Input()
        self._log = Log(log, finder) if log else None
        written = finder.read(arguments)
        if self._log:
            written = self._log.followed_by(written)
        self._source = finder.source(written)
        self._position = advice.position_of(self._source, self._out)
        self._last_guess = within and len(written.answers) + within
        # What each answer showed of the writer's habits, so that `undo` can take that back too.
        self._habits = [written.habits] * (len(written.answers) + 1)

    def run(self) -> None:
        source, out = self._source, self._out
        advice.refuse_if_won(source)
        if self._log:
            self._log.save(source)
        if self._stdin.can_ask:
            out.message("Type the score of each guess, as in 1 2 or 1B2C; or ? for more.")
        guess = self._suggest(out)
        while (line := self._line(guess)) and (word := fold(line)) not in ("quit", "q", "exit"):
            try:
                guess = self._reply(line, word, guess)
            except (InputError, ContradictionError) as error:
                out.warn(str(error))
                self._repeat()
            if self._position.won:
                self._finish()
                return

    def _line(self, guess: Code) -> str:
        """The next line that is not blank; nothing at the end of input."""
        prompt = f"Answer to {self._source.palette.spell(guess)}: "
        if not (self._stdin.can_ask and self._out.terminal):
            return next(filter(str.strip, self._stdin.lines(prompt)), "").strip()
        with suppress(ImportError):
            import readline  # noqa: F401  Importing it gives `input` line editing and a history.
        while True:
            try:
                if line := input(prompt).strip():
                    return line
            except UnicodeError:
                self._out.warn("That line is not text in this terminal's encoding.")
            except EOFError:
                self._out.warn("")
                return ""

    def _reply(self, line: str, word: str, guess: Code) -> Code:
        """Act on one line, and give the guess that now stands. A refusal changes nothing."""
        if word in ("?", "help"):
            self._out.warn(_HELP)
            self._repeat()
            return guess
        if word in ("list", "why"):
            self._show(word)
            return guess
        source = self._undone() if word == "undo" else self._answered(line, guess)
        self._position, self._source = advice.position_of(source), source
        self._habits[len(source.answers) :] = [source.habits]
        if self._log:
            self._log.save(source)
        return guess if self._position.won else self._suggest(self._out)

    def _undone(self) -> Source:
        source = self._source
        if not source.answers:
            raise InputError("There is nothing to undo.")
        *answers, last = source.answers
        self._out.message(
            f"Took back {source.palette.spell(last.guess)}: {describe_score(last.score)}."
        )
        return source._replace(answers=answers, texts=source.texts[:-1], habits=self._habits[-2])

    def _answered(self, line: str, guess: Code) -> Source:
        source, rules = self._source, self._source.rules
        if len(source.answers) >= MAX_GUESSES:
            raise InputError(f"A list has at most {MAX_GUESSES:,} answers.", remedy="undo one")
        given = Given(rules.length, rules.symbols, self._finder.paper.order, source.palette)
        try:
            reply = read_reply(line, guess, given, source.habits)
        except NotationError as error:
            raise with_options(error, "start again with") from None
        for warning in reply.warnings:
            self._out.warn(str(warning))
        self._finder.warn_of_mastermind(reply)
        return source._replace(
            answers=[*source.answers, *reply.answers],
            texts=[*source.texts, line],
            habits=reply.habits,
        )

    def _suggest(self, out: Output, explain: bool = False, listed: bool = False) -> Code:
        left = (self._last_guess or 0) - len(self._source.answers)
        hint = advice.print_hint(
            self._position,
            self._source,
            out,
            possible_only=self._possible_only,
            within=left if left > 0 else None,
            explain=explain,
            listed=listed,
        )
        return hint.guess

    def _repeat(self) -> None:
        """A person has the prompt to remind them, and a new picture would bury the message."""
        if not self._out.terminal:
            self._suggest(self._out)

    def _show(self, word: str) -> None:
        """`list` or `why`"""
        out = self._out if self._out.terminal or self._out.json else _StandardError(plain=True)
        if word == "why" or out.json:
            self._suggest(out, explain=word == "why", listed=word == "list")
        elif out.terminal:
            from bullscows.views.hint import codes_left

            out.draw(codes_left(self._position, self._source.palette, most=_MOST_LISTED))
        else:
            out.warn("\n".join(advice.spelled_codes(self._position, self._source)))
        if not out.json:
            self._repeat()

    def _finish(self) -> None:
        source = self._source
        code = source.palette.spell(source.answers[-1].guess)
        self._out.message(f"Cracked: {code}, in {count(len(source.answers), 'guess')}.")
        if self._out.terminal:
            advice.print_review(source, self._out, explain=True)


class _StandardError(Output):
    def draw(self, picture: "RenderableType") -> None:
        from bullscows.cli.canvas import rendered

        self.warn(rendered(picture, terminal=False).rstrip())
