"""`bullscows history`"""

from itertools import islice
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from bullscows.actions.coaching import Listed, graded_games
from bullscows.cli import options
from bullscows.cli.examples import Example
from bullscows.cli.output import Output
from bullscows.cli.progress import progress_bar
from bullscows.gamefile import GameFile
from bullscows.gamefile.history import PastGame
from bullscows.views.game_formats import game_json, history_json, history_lines
from bullscows.views.messages import count

_PLAYED = "bullscows new --secret 4271 && bullscows guess 0123 4567 4271"

EXAMPLES = (
    Example("List your latest games", "bullscows history"),
    Example("Tell skill from luck, and see the trend", f"{_PLAYED}\nbullscows history --grade"),
    Example("Look at the first game again", f"{_PLAYED}\nbullscows history 1"),
)

_USUAL_COUNT = 20


def history(
    number: Annotated[
        int | None, Argument(metavar="[N]", help="Show this game as it stood at its end.")
    ] = None,
    last: Annotated[
        int | None, Option("-n", metavar="N", min=0, help="List the last N games; 20 by default.")
    ] = None,
    every: Annotated[bool, Option("--all", help="List every game that is kept.")] = False,
    grade: Annotated[
        bool, Option("--grade", help="Add each game's cost and luck, and the trend of the cost.")
    ] = False,
    file: options.File = None,
    *,
    out: Output,
) -> None:
    """List your finished games.

    The last 10,000 are kept, of every mode, and each keeps its number. A game is practice if it was
    a retry, or if its code was chosen with --secret or --computer-secret. Practice, and games that
    were given up, stay out of the trend.
    """
    options.at_most_one({"N": number is not None, "-n": last is not None, "--all": every})
    options.at_most_one({"N": number is not None, "--grade": grade})
    past = GameFile(file).read().history
    if number is not None:
        return _show(number, past.game(number), out, file)

    found = list(
        islice(past.summaries(), None if every else _USUAL_COUNT if last is None else last)
    )
    if damaged := found.count(None):
        out.warn(f"Left out {count(damaged, 'damaged game')}; see 'man 5 bullscows'.")
    games = [Listed(summary) for summary in reversed(found) if summary]
    if grade:
        with progress_bar(out, "Grading") as progress:
            games = graded_games(past, games, progress)
        for game in games:
            if game.refusal:
                out.warn(f"Game {game.summary.number} is not graded. {game.refusal.cause}")
    if out.json:
        out.value(history_json(games, grade))
    elif out.terminal:
        from bullscows.views.history import history_view

        out.draw(history_view(games, grade, out.width))
        if games:
            worst = max(reversed(games), key=lambda game: game.cost or 0).summary.number
            grading = [] if grade else ["history --grade"]
            out.suggest(*grading, f"review --past {worst} --explain", file=file)
    else:
        out.lines(history_lines(games, grade))
    return None


def _show(number: int, past: PastGame, out: Output, file: Path | None) -> None:
    game, notes, best = past
    if out.json:
        out.value(game_json(game, notes))
    else:
        from bullscows.views.board import board

        out.draw(board(game, notes.marks(game), best, out.width))
        out.suggest(f"review --past {number} --explain", file=file)
