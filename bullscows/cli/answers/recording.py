"""The one way from typed words into a paper game, for `guess` and for `solve -i`."""

from collections.abc import Sequence
from dataclasses import replace

from bullscows.actions import paper
from bullscows.actions.boards import Board, board_of
from bullscows.actions.source import Source
from bullscows.cli.answers.contradictions import explaining_contradictions
from bullscows.cli.answers.doubts import code_may_repeat, mention_words
from bullscows.cli.answers.mending import restarting_command
from bullscows.cli.answers.questions import Questioner
from bullscows.cli.flags.order import with_options
from bullscows.cli.output import Output
from bullscows.cli.presenters.paper import RecordedPresenter
from bullscows.cli.terminal import stdin
from bullscows.core.errors import DeclinedError
from bullscows.core.rules import Answer, Code, is_code, read_code, with_pegs_joined
from bullscows.game.game import Game
from bullscows.game.modes.paper import Paper, as_paper, unruled
from bullscows.gamefile import GameFile
from bullscows.notation.implied import implied_rules, sign_of_repeats
from bullscows.notation.model import Given, NotationError
from bullscows.notation.reading.questions import Question, asked
from bullscows.notation.reading.settle import Written
from bullscows.notation.reading.typed import have_scores, read_typed
from bullscows.views.messages import count, describe_rules, describe_score


def take_answers(saved: Game | None, words: Sequence[str], out: Output) -> Board:
    """`guess`, once it knows that it has answers. With no game, they start one."""
    if saved:
        game = as_paper(saved)
        game.refuse_if_over()
        written = _scores_asked(game, words, out) or read(game, words)
    else:
        written = read(None, words)
        game = unruled(implied_rules(written.answers))
    state, amendments = save(out.game_file, game, written, out)
    board = board_of(state)
    if not saved:
        rules = describe_rules(board.game.rules)
        out.message(f"Started a paper game: {rules}. For other rules, see 'bullscows new --paper'.")
    out.show(RecordedPresenter(amendments, board))
    return board


def read(game: Paper | None, words: Sequence[str], named: Code | None = None) -> Written:
    """The answers in some words, by the rules of any game and by how its player writes."""
    given = Given.of(game.rules, game.style) if game else Given()
    try:
        return read_typed(words, given, named)
    except NotationError as error:
        raise with_options(error, "start again with 'bullscows new --paper' and") from None


def save(game_file: GameFile, game: Paper, written: Written, out: Output) -> paper.Amended:
    """Save answers that were read for a game, once any question about them is settled."""
    game = replace(game, style=written.style)
    if game.assumed and (sign := sign_of_repeats(written.answers, written.style.habits)):
        example = restarting_command(game, game.settled(True).rules, out.file)
        game = game.settled(code_may_repeat(sign, out, f"'{example}'"))
    if stdin.can_ask():
        _confirm_changes(game, written.answers)
    amended = paper.record(game_file, written.answers, game)
    if unrecorded := len(written.answers) - len(amended.amendments):
        out.warn(f"Your guessing ended with {count(unrecorded, 'answer')} left unrecorded.")
    mention_words(game.rules, amended.state.current_game().answers, out)
    return amended


def report_slip(game: Game, out: Output) -> None:
    with explaining_contradictions(out) as progress:
        paper.refuse_if_slipped(Source.of_game(game), progress)


def _confirm_changes(game: Paper, answers: Sequence[Answer]) -> None:
    """A new score where nothing needs mending may be the opening of another game."""
    for old, new in paper.needless_changes(game, answers):
        held = f"Earlier, {game.rules.spell(old.guess)} got {describe_score(old.score)}"
        if not stdin.confirm(f"{held}. Change that to {describe_score(new.score)}?"):
            raise DeclinedError(
                "Nothing was changed.", remedy="for a new game, run 'bullscows new --paper'"
            )


def _scores_asked(game: Paper, words: Sequence[str], out: Output) -> Written | None:
    """The answers to guesses that came with no score, if a person is there to give them."""
    given = Given.of(game.rules, game.style)
    guesses = with_pegs_joined(game.rules, words)
    are_guesses = all(is_code(game.guess_rules, word) for word in guesses)
    if not (out.terminal and stdin.on_terminal() and are_guesses) or have_scores(words, given):
        return None
    person, written = Questioner(out, given, explains=False), Written(style=game.style)
    for word in guesses:
        question = Question(
            NotationError("The guess has no score."), read_code(game.guess_rules, word)
        )
        if reply := asked(person, question, given._replace(style=written.style)):
            written = reply._replace(answers=written.answers + reply.answers)
    return written
