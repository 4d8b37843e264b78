"""Which paper game `solve -i` is about: the saved one, or one that only the dialogue holds."""

from collections.abc import Sequence
from pathlib import Path

from bullscows.actions import paper, playing
from bullscows.actions.advice import Request
from bullscows.actions.source import Source
from bullscows.cli.answers.contradictions import explaining_contradictions
from bullscows.cli.answers.dialogue import Dialogue
from bullscows.cli.answers.log import Log
from bullscows.cli.answers.mending import restarting_command
from bullscows.cli.answers.sources import Finder
from bullscows.cli.terminal import stdin
from bullscows.core.errors import InputError
from bullscows.game.game import Game
from bullscows.game.modes.paper import Paper
from bullscows.gamefile import UnsavedFile
from bullscows.notation.reading.settle import Written


def talk(
    finder: Finder, arguments: Sequence[str], request: Request, saved: bool, log: Path | None
) -> None:
    if list(arguments) == ["-"]:
        raise InputError(
            "-i reads its dialogue from standard input.", remedy="give the answers as arguments"
        )
    if log:
        _talk_with_log(Log(log), finder, arguments, request)
        return
    out, written = finder.out, finder.read(arguments)
    if not (saved or out.file or stdin.on_terminal()):
        Dialogue(UnsavedFile(_new_game(finder, written)), request, out).run()
        return

    game_file = out.game_file
    state = game_file.read()
    if saved:
        finder.from_game(paper.game_in(state), None)  # It refuses other rule options.
    elif not (game := paper.under_way(state)):
        playing.start(game_file, _new_game(finder, written), seen=state)
    elif not (paper.holds(game, written.answers, written.style) and finder.agrees_with(game.rules)):
        _talk_aside(game, _new_game(finder, written), finder, request)
        return
    if written.style.order:
        paper.set_order(game_file, written.style.order)
    Dialogue(game_file, request, out).run()


def _new_game(finder: Finder, written: Written) -> Paper:
    """A game to go on with. A slip in its answers is mended on the command line that gave them."""
    game = finder.game(written)
    source = Source.of_game(game)._replace(game=None)
    with explaining_contradictions(finder.out) as progress:
        paper.refuse_if_slipped(source, progress)
    source.refuse_if_won()
    return game


def _talk_aside(saved: Game, game: Paper, finder: Finder, request: Request) -> None:
    out, unsaved = finder.out, UnsavedFile(game)
    out.warn(f"This dialogue is not saved: the file holds {saved.description} that is not over.")
    try:
        Dialogue(unsaved, request, out).run()
    finally:
        if (left := paper.game_in(unsaved.read())).answers and not left.over:
            command = restarting_command(left, left.rules, out.file)
            out.warn(f"To save these answers in place of that game, run:\n  {command}")


def _talk_with_log(log: Log, finder: Finder, arguments: Sequence[str], request: Request) -> None:
    held = finder.notes(log.content).answers
    written = finder.read(arguments)
    # A score in the log may have been mended since these arguments were first given.
    known = {answer.guess for answer in held}
    answers = (*held, *(answer for answer in written.answers if answer.guess not in known))
    if not set(written.answers) <= set(answers):
        finder.out.warn("Where the log and the arguments differ on a score, the log counts.")
    game = finder.game(written._replace(answers=answers))
    log.write(game)
    Dialogue(UnsavedFile(game), request, finder.out, on_change=log.write).run()
