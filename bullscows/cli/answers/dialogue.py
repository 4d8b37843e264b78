"""`solve -i`: a paper game, one answer at a time."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

from bullscows.actions import paper
from bullscows.actions.advice import Advice, Request, advise
from bullscows.actions.codes import codes_left
from bullscows.actions.reviews import review_game
from bullscows.actions.secrets import MisscoredError
from bullscows.actions.source import NoCodeFitsError, Source
from bullscows.cli.answers import recording
from bullscows.cli.answers.diagnoses import diagnosed
from bullscows.cli.answers.mending import Mending
from bullscows.cli.output import Output, Presenter
from bullscows.cli.presenters.advice import AdvicePresenter
from bullscows.cli.presenters.codes import CodesPresenter
from bullscows.cli.presenters.paper import show_friends_guess, tell_of
from bullscows.cli.presenters.review import ReviewPresenter
from bullscows.cli.progress import progress_bar
from bullscows.cli.terminal import stdin
from bullscows.cli.terminal.streams import write_err
from bullscows.core.errors import InputError, NothingToDoError, RulesInDoubtError, TooManyCodesError
from bullscows.core.rules import Code, is_code
from bullscows.core.style import count_names
from bullscows.core.text import fold
from bullscows.game.game import Game
from bullscows.gamefile import GameFile
from bullscows.views.messages import count, describe_result

_HELP = """\
  1 2, 1B2C, nothing   the score that the suggested guess got
  GUESS SCORE          another guess that you played, or a new score for an earlier one
  list                 the codes that still fit
  why                  what is certain, and how the guess splits the codes
  try CODE             how a guess of your own compares, before you play it
  score CODE           what to tell a friend who is after your code, in 'duel --paper'
  undo, undo CODE      take back the latest answer, or the one to that guess
  quit                 end the dialogue"""


class Dialogue:
    """Suggests and listens until the game or the input ends.

    In a pipe, each line read gets one suggestion back, so a program can talk through two pipes.
    Whatever else was asked for goes to standard error, or into the suggestion's JSON.
    """

    def __init__(
        self,
        game_file: GameFile,
        request: Request,
        out: Output,
        on_change: Callable[[Game], None] = lambda game: None,
    ) -> None:
        self._file, self._request, self._on_change = game_file, request, on_change
        self._out = out
        self._game = paper.game_in(game_file.read())
        self._answers_at_start = self._game.attempts_used
        self._advice: Advice | None = None

    def run(self) -> None:
        if self._game.over and not self._game.resigned:
            self._source().refuse_if_won()
        self._game.refuse_if_over()
        if stdin.can_ask():
            counts = " and ".join(count_names(self._game.style.order))
            self._out.message(f"Type the {counts} of each guess, as in 2 1; or ? for more.")
        with self._explaining_slips():
            self._suggest()
        while not self._game.over and fold(line := self._line()) not in ("", "quit", "q", "exit"):
            self._game = paper.game_in(self._file.read())
            try:
                with self._explaining_slips():
                    self._reply(line)
            except RulesInDoubtError:
                raise  # A program that was asked again would only give the same reply.
            except (InputError, NothingToDoError) as error:
                self._refuse(str(error))
        if self._game.over:
            self._finish()
        elif not (self._advice or self._has_cracked):
            raise NoCodeFitsError(self._source())

    @contextmanager
    def _explaining_slips(self) -> Iterator[None]:
        try:
            yield
        except (NoCodeFitsError, MisscoredError) as error:
            mending = Mending(self._game, self._out.file, in_dialogue=True)
            message, _ = diagnosed(error, mending, self._out)
            self._refuse(message)

    @property
    def _has_cracked(self) -> bool:
        return self._game.target_of(self._game.viewer) is not None

    @property
    def _showing(self) -> Code | None:
        """The guess that was last suggested. A game that opens with a slip has none yet."""
        return self._advice.hint.guess if self._advice else None

    def _line(self) -> str:
        """The next line that is not blank; nothing at the end of input."""
        guess = self._showing
        otherwise = "Type score and your friend's guess: " if self._has_cracked else "Correction: "
        prompt = f"Answer to {self._game.rules.spell(guess)}: " if guess else otherwise
        if not (stdin.can_ask() and self._out.terminal):
            return next(filter(str.strip, stdin.lines(prompt)), "").strip()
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

    def _reply(self, line: str) -> None:
        word, _, rest = " ".join(fold(line).split()).partition(" ")
        # In a game of words, `try 1 0` and `undo 1 0` are guesses with their scores.
        rules = self._game.guess_rules
        if is_code(rules, word) and rest and not is_code(rules, rest):
            word = ""
        match word, rest:
            case _ if self._game.over:
                pass  # It was ended elsewhere, while we waited.
            case (("?" | "help"), ""):
                self._refuse(_HELP)
            case "list", "":
                with progress_bar(self._out, "Thinking") as progress:
                    left = codes_left(self._source(), progress)
                self._show_aside(self._advise(), CodesPresenter(left, preview=True))
            case "why", "":
                self._show_aside(self._advise(explain=True))
            case "try", code:
                self._show_aside(self._advise(ideas=[code]))
            case "score", code if self._game.opponent or is_code(rules, code):
                self._score(code)
            case "undo", code:
                self._go_on(paper.take_back(self._file, code or None))
            case _:
                # A bare score is that of the guess that was showing when it was typed.
                written = recording.read(self._game, [line], self._showing)
                self._go_on(recording.save(self._file, self._game, written, self._out))

    def _score(self, typed: str) -> None:
        amended = paper.score_friend(self._file, typed)
        show_friends_guess(amended, self._out)
        aim, self._game = self._game.attempts_left, paper.game_in(amended.state)
        # A new picture would bury what there is to tell, so it comes only with a new aim.
        if not self._out.terminal or self._game.attempts_left != aim:
            self._suggest()

    def _go_on(self, amended: paper.Amended) -> None:
        self._game = paper.game_in(amended.state)
        self._on_change(self._game)
        tell_of(amended.amendments, self._out)
        self._suggest()

    def _suggest(self) -> None:
        with progress_bar(self._out, "Thinking") as progress:
            paper.refuse_if_slipped(self._source(), progress)
        if self._has_cracked:
            self._advice = None
        elif not self._game.over:
            self._advice = self._advise()
            self._out.show(AdvicePresenter(self._advice))

    def _source(self) -> Source:
        return Source.of_game(self._game)

    def _advise(self, ideas: Sequence[str] = (), explain: bool = False) -> Advice:
        request = self._request.after(self._game.attempts_used - self._answers_at_start)
        request = request._replace(ideas=ideas, explain=explain)
        with progress_bar(self._out, "Thinking") as progress:
            return advise(self._source(), request, progress)

    def _refuse(self, message: str) -> None:
        self._out.warn(message)
        self._repeat()

    def _repeat(self) -> None:
        """A person has the prompt to remind them, and a new picture would bury the message."""
        if self._advice and self._advice.source.answers != self._game.answers:
            with suppress(NoCodeFitsError, NothingToDoError, TooManyCodesError):
                self._advice = self._advise()
        if self._advice and not self._out.terminal:
            self._out.show(AdvicePresenter(self._advice))

    def _show_aside(self, advice: Advice, codes: Presenter | None = None) -> None:
        """Show something beside the suggestion, in a way that leaves a program its one line."""
        aside = codes or AdvicePresenter(advice)
        if self._out.json:
            self._out.show(AdvicePresenter(advice, with_codes=bool(codes)))
        elif self._out.terminal:
            self._out.show(aside)
        else:
            _StandardError(plain=True).show(aside)
            self._repeat()

    def _finish(self) -> None:
        game = self._game
        if game.opponent or not game.revealed_secret:
            self._out.message(describe_result(game))
            return
        code = game.rules.spell(game.revealed_secret)
        self._out.message(f"Cracked: {code}, in {count(game.attempts_used, 'guess')}.")
        if self._out.terminal:
            with suppress(TooManyCodesError):
                with progress_bar(self._out, "Reviewing") as progress:
                    review = review_game(self._source(), progress, explain=True)
                self._out.show(ReviewPresenter(review))


class _StandardError(Output):
    def write(self, text: str) -> None:
        write_err(text)
