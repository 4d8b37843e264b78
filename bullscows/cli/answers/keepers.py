"""Where `solve -i` keeps its paper game: in the game file, in a log, or only while it runs."""

from collections.abc import Sequence
from pathlib import Path

from bullscows.actions import paper
from bullscows.actions.source import Source
from bullscows.cli.answers.contradictions import explaining_contradictions
from bullscows.cli.answers.log import Log
from bullscows.cli.answers.sources import Finder
from bullscows.core.errors import InputError
from bullscows.game.modes.paper import paper as paper_game
from bullscows.gamefile import GameFile
from bullscows.notation.model import Habit


def opened(
    finder: Finder, arguments: Sequence[str], saved: bool, log: Path | None, file: Path | None
) -> tuple[paper.Keeper, Habit]:
    """The keeper of a game that can go on, and the habits that its answers show."""
    keeper, habits = (
        (paper.Saved(GameFile(file)), Habit.NONE) if saved else _written(finder, arguments, log)
    )
    game = keeper.game()
    if saved:
        finder.from_game(game, None)  # It refuses rule options that are not the game's.
    elif not log:  # A slip in a game that is kept can be mended in the dialogue.
        with explaining_contradictions(finder.out):
            paper.refuse_if_slipped(Source(game.rules, game.answers, habits=habits))
    if game.crackers:
        Source.of_game(game).refuse_if_won()
    return keeper, habits


def _written(
    finder: Finder, arguments: Sequence[str], path: Path | None
) -> tuple[paper.Keeper, Habit]:
    """The game of the log and of the arguments, and the habits that the arguments show."""
    if list(arguments) == ["-"]:
        raise InputError(
            "-i reads its dialogue from standard input.", remedy="give the answers as arguments"
        )
    log = Log(path, finder) if path else None
    written = finder.read(arguments)
    if log is None:
        game = paper_game(finder.source(written).rules, answers=written.answers)
        return paper.Unsaved(game), written.habits
    held = log.written.answers
    log.start(finder.source(written._replace(answers=held or written.answers)).rules)
    # A score in the log may have been mended since these arguments were first given.
    known = {answer.guess for answer in held}
    new = [answer for answer in written.answers if answer.guess not in known]
    if any(answer not in (*held, *new) for answer in written.answers):
        finder.out.warn(
            "Where the log and the arguments score a guess differently, the log counts."
        )
    paper.record(log, new)
    # The log's own 1B2C does not tell what the player means by a bare B.
    return log, written.habits
