"""`guess` for a paper game. A move in another mode loads neither this nor the reader."""

from collections.abc import Sequence

from bullscows.actions import paper
from bullscows.actions.boards import Board, board_of
from bullscows.actions.source import Source
from bullscows.cli.answers.contradictions import explaining_contradictions
from bullscows.cli.answers.questions import Questioner
from bullscows.cli.answers.sources import Finder
from bullscows.cli.flags.options import RuleOptions
from bullscows.cli.flags.order import with_options
from bullscows.cli.output import Output
from bullscows.cli.presenters.paper import RecordedPresenter
from bullscows.cli.terminal.stdin import Input
from bullscows.core.errors import InputError
from bullscows.core.rules import Answer, read_code
from bullscows.game.game import Game
from bullscows.game.modes.paper import paper as paper_game
from bullscows.gamefile import GameFile
from bullscows.notation.model import Given, NotationError
from bullscows.notation.reading.arguments import read_arguments
from bullscows.notation.reading.questions import Question, asked
from bullscows.notation.reading.settle import Written
from bullscows.views.messages import count, describe_rules


def answers_if_any(typed: Sequence[str], game: Game | None) -> Sequence[Answer]:
    """The answers that were typed in place of guesses, or nothing if they are none."""
    # No guess holds a colon, so `682:1,0` is an answer whatever the saved game's rules are.
    has_colon = any(":" in text for text in typed)
    given = Given.of(game.rules) if game else Given()
    try:
        return read_arguments(typed, Given(palette=given.palette) if has_colon else given).answers
    except InputError:
        return ()


def answers_for(game: Game, typed: Sequence[str], stdin: Input, out: Output) -> Sequence[Answer]:
    """The answers that were typed. A person is asked for the score of a bare guess."""
    given = Given.of(game.rules)
    try:
        return read_arguments(typed, given).answers
    except NotationError as error:
        refusal = with_options(error, "start again with 'bullscows new --paper' and")
    try:
        guesses = [read_code(game.guess_rules, text) for text in typed]
    except InputError:
        raise refusal from None
    if not (out.terminal and stdin.terminal):
        raise refusal
    person = Questioner(out, stdin, given, explains=False)
    return [*filter(None, (asked(person, Question(refusal, guess), given) for guess in guesses))]


def record(game_file: GameFile, answers: Sequence[Answer], game: Game | None, out: Output) -> Board:
    """Record answers, in a new paper game if there is no game."""
    first = None
    if game is None:
        finder = Finder(RuleOptions(), out)
        first = paper_game(finder.source(Written(tuple(answers))).rules)
    amendments = paper.record(paper.Saved(game_file, first), answers)
    if first:
        rules = describe_rules(first.rules)
        out.message(f"Started a paper game: {rules}. For other rules, see 'bullscows new --paper'.")
    board = board_of(game_file.read())
    out.show(RecordedPresenter(amendments, board))
    if unrecorded := len(answers) - len(amendments):
        out.warn(f"The game ended with {count(unrecorded, 'answer')} left unrecorded.")
    return board


def refuse_if_slipped(game: Game, out: Output) -> None:
    with explaining_contradictions(out):
        paper.refuse_if_slipped(Source.of_game(game))
