"""Where `solve -i` keeps its paper game: in the game file, in a log, or only while it runs."""

from collections.abc import Sequence
from pathlib import Path

from bullscows.actions import paper
from bullscows.actions.source import Source
from bullscows.cli.contradictions import explaining_contradictions
from bullscows.cli.log import Log
from bullscows.cli.presenters.paper import tell_of
from bullscows.cli.sources import Finder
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
    source = finder.from_game(game, None) if saved else Source(game.rules, game.answers, (), habits)
    with explaining_contradictions(finder.out, file):
        paper.refuse_if_slipped(source)
    source.refuse_if_won()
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
    new = [answer for answer in written.answers if answer not in held]
    tell_of(paper.record(log, new), finder.out)
    # The log's own 1B2C does not tell what the player means by a bare B.
    return log, written.habits
