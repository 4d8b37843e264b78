"""`solve -i`: a game on paper, one answer at a time."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from bullscows.actions.advice import Advice, Wishes, advise
from bullscows.actions.codes import refuse_if_none_fits
from bullscows.actions.reviews import review_game
from bullscows.actions.source import NoCodeFitsError, Source
from bullscows.cli.contradictions import examined_contradiction, explaining_contradictions
from bullscows.cli.log import Log
from bullscows.cli.order import with_options
from bullscows.cli.output import Output, Presenter
from bullscows.cli.presenters.advice import AdvicePresenter
from bullscows.cli.presenters.codes import CodesPresenter
from bullscows.cli.presenters.review import ReviewPresenter
from bullscows.cli.progress import progress_bar
from bullscows.cli.sources import Finder
from bullscows.cli.stdin import Input
from bullscows.cli.streams import write_err
from bullscows.core.errors import ContradictionError, InputError
from bullscows.core.limits import MAX_GUESSES
from bullscows.core.rules import Code, Rules, any_symbols, read_code
from bullscows.core.text import fold
from bullscows.notation.model import Given, NotationError
from bullscows.notation.reading.replies import read_reply
from bullscows.notation.reading.settle import Written
from bullscows.views.messages import count, describe_score

_HELP = """\
  1 2, 1B2C, nothing   the score that the suggested guess got
  GUESS SCORE          another guess that you played, and its score
  list                 the codes that still fit
  why                  what is certain, and how the guess splits the codes
  try CODE             how a guess of your own compares, before you play it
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
        self._log = Log(log, finder.order.given(finder.rule_options)) if log else None
        written = finder.read(arguments)
        if self._log:
            self._warn_of(self._log.written)
            written = self._log.followed_by(written)
        self._source = finder.source(written)
        with explaining_contradictions(self._out):
            refuse_if_none_fits(self._source)
        self._last_guess = within and len(written.answers) + within
        # What each answer showed of the writer's habits, so that `undo` can take that back too.
        self._habits = [written.habits] * (len(written.answers) + 1)

    def run(self) -> None:
        source, out = self._source, self._out
        source.refuse_if_won()
        if self._log:
            self._log.start(source.rules, source.answers)
        if self._stdin.can_ask:
            out.message("Type the score of each guess, as in 1 2 or 1B2C; or ? for more.")
        advice = self._suggest()
        while not self._source.won:
            suggested = advice.hint.guess
            line = self._line(suggested)
            word = fold(line)
            if word in ("", "quit", "q", "exit"):
                return
            try:
                if self._log:
                    self._log.catch_up(self._follow_edit)
                if self._source.won:
                    break
                if self._source is not advice.source:
                    advice = self._advise()
                advice = self._reply(line, suggested, advice)
            except (InputError, ContradictionError) as error:
                out.warn(str(error))
                self._repeat(advice)
        self._finish()

    def _line(self, guess: Code) -> str:
        """The next line that is not blank; nothing at the end of input."""
        prompt = f"Answer to {self._source.rules.spell(guess)}: "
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

    def _follow_edit(self, written: Written) -> None:
        """Go on from the answers that the log holds since its owner changed it."""
        rules, habits = self._source.rules, self._source.habits
        if written.answers and self._finder.source(written).rules != rules:
            raise InputError(
                "The log now holds guesses of another game.", remedy="mend it, or start again"
            )
        held = count(len(written.answers), "answer")
        self._out.warn(f"The log was changed, and now holds {held}.")
        self._warn_of(written)
        self._source = self._possible(Source(rules, written.answers, written.sources, habits))
        self._habits = [habits] * (len(written.answers) + 1)

    def _reply(self, line: str, suggested: Code, advice: Advice) -> Advice:
        """Act on one line, and give the advice that now stands. A refusal changes nothing.

        A bare score is that of `suggested`, the guess that was showing when it was typed.
        """
        word = fold(line)
        if word in ("?", "help"):
            self._out.warn(_HELP)
            self._repeat(advice)
        elif word == "list":
            codes = CodesPresenter(advice.left, preview=True)
            self._show_aside(codes, AdvicePresenter(advice, with_codes=True), advice)
        elif word == "why":
            explained = AdvicePresenter(self._advise(explain=True))
            self._show_aside(explained, explained, advice)
        elif (idea := _idea(word, self._source.rules)) is not None:
            weighed = AdvicePresenter(self._advise(ideas=[idea]))
            self._show_aside(weighed, weighed, advice)
        else:
            self._source = self._undone() if word == "undo" else self._answered(line, suggested)
            self._habits[len(self._source.answers) :] = [self._source.habits]
            if not self._source.won:
                return self._suggest()
        return advice

    def _possible(self, source: Source) -> Source:
        """The source, or a refusal if no code fits it."""
        try:
            refuse_if_none_fits(source)
        except NoCodeFitsError:
            raise examined_contradiction(source, self._out).refusal() from None
        return source

    def _undone(self) -> Source:
        source = self._source
        if not source.answers:
            raise InputError("There is nothing to undo.")
        if self._log:
            self._log.take_back()
        *answers, last = source.answers
        self._out.message(
            f"Took back {source.rules.spell(last.guess)}: {describe_score(last.score)}."
        )
        return source._replace(answers=answers, texts=source.texts[:-1], habits=self._habits[-2])

    def _answered(self, line: str, suggested: Code) -> Source:
        source, rules = self._source, self._source.rules
        if len(source.answers) >= MAX_GUESSES:
            raise InputError(f"A list has at most {MAX_GUESSES:,} answers.", remedy="undo one")
        given = Given(rules.length, rules.symbols, self._finder.order.order, rules.palette)
        try:
            reply = read_reply(line, suggested, given, source.habits)
        except NotationError as error:
            raise with_options(error, "start again with") from None
        self._finder.warn_of_mastermind(reply)
        answers, texts = [*source.answers, *reply.answers], [*source.texts, line]
        source = self._possible(source._replace(answers=answers, texts=texts, habits=reply.habits))
        if self._log:
            self._log.add(rules, reply.answers)
        return source

    def _warn_of(self, written: Written) -> None:
        for warning in written.warnings:
            self._out.warn(str(with_options(warning)))

    def _advise(self, ideas: Sequence[str] = (), explain: bool = False) -> Advice:
        left = (self._last_guess or 0) - len(self._source.answers)
        wishes = Wishes(self._possible_only, left if left > 0 else None, ideas, explain=explain)
        with progress_bar(self._out, "Thinking") as progress:
            return advise(self._source, wishes, progress)

    def _suggest(self) -> Advice:
        advice = self._advise()
        self._out.show(AdvicePresenter(advice))
        return advice

    def _repeat(self, advice: Advice) -> None:
        """A person has the prompt to remind them, and a new picture would bury the message."""
        if not self._out.terminal:
            self._out.show(AdvicePresenter(advice))

    def _show_aside(self, aside: Presenter, in_json: Presenter, advice: Advice) -> None:
        """Show something beside the suggestion, in a way that leaves a program its one line."""
        if self._out.json:
            self._out.show(in_json)
        elif self._out.terminal:
            self._out.show(aside)
        else:
            _StandardError(plain=True).show(aside)
            self._repeat(advice)

    def _finish(self) -> None:
        source = self._source
        code = source.rules.spell(next(answer.guess for answer in source.answers if answer.wins))
        self._out.message(f"Cracked: {code}, in {count(len(source.answers), 'guess')}.")
        if self._out.terminal:
            with progress_bar(self._out, "Reviewing") as progress:
                review = review_game(source, progress, explain=True)
            self._out.show(ReviewPresenter(review))


def _idea(line: str, rules: Rules) -> str | None:
    """The code of `try CODE`, as typed, if that is what the line is."""
    word, _, code = " ".join(line.split()).partition(" ")
    if word != "try":
        return None
    # In a game of three letters, `try 1 0` is a guess and its score.
    if _is_guess(word, rules) and not _is_guess(code, rules):
        return None
    if not code:
        raise InputError("There is no code to try.", remedy="give it on the same line")
    return code


def _is_guess(text: str, rules: Rules) -> bool:
    try:
        read_code(any_symbols(rules), text)
    except InputError:
        return False
    return True


class _StandardError(Output):
    def write(self, text: str) -> None:
        write_err(text)
