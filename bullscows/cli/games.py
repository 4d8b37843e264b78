"""What the commands that start, end or show a game do alike."""

from pathlib import Path

from bullscows.actions import playing
from bullscows.cli.output import Output
from bullscows.cli.stdin import Input
from bullscows.core.errors import NothingToDoError
from bullscows.game.game import Game
from bullscows.game.presets import Level
from bullscows.game.stats import best_of
from bullscows.gamefile import GameFile
from bullscows.gamefile.state import State
from bullscows.views.game_formats import game_json
from bullscows.views.messages import abandon_question, describe_abandoned

# A mode is started by the command of its own name, and resumed by `show`, but for these.
_STARTED_BY = {"solo": "new"}
_RESUMED_BY = {"versus": "versus --continue"}


def confirm_abandoning(game: Game | None, stdin: Input, force: bool) -> None:
    if game and game.underway:
        confirm_giving_up(game, stdin, force, abandon_question(game))


def confirm_giving_up(game: Game, stdin: Input, force: bool, question: str) -> None:
    if not force and stdin.can_ask and not stdin.confirm(question):
        command = _RESUMED_BY.get(game.mode, "show")
        raise NothingToDoError(
            "Kept the unfinished game.", remedy=f"'bullscows {command}' returns to it"
        )


def start(game_file: GameFile, game: Game, out: Output, remember: Level | None = None) -> State:
    state, abandoned = playing.start(game_file, game, remember)
    if abandoned:
        out.warn(describe_abandoned(abandoned))
    return state


def announce(state: State, out: Output, file: Path | None) -> None:
    game = state.current_game()
    if out.json:
        out.value(game_json(game, state.notes))
    elif out.terminal:
        from bullscows.views.board import opening

        out.draw(opening(game))
        suggest_next(game, out, file)


def draw_board(state: State, out: Output, file: Path | None) -> None:
    from bullscows.views.board import board

    game = state.current_game()
    out.draw(board(game, state.notes.marks(game), best_of(state.stats, game), out.width))
    suggest_next(game, out, file)


def compare_retry(game: Game, out: Output) -> None:
    if game.retry and not out.json:
        from bullscows.views.coach import describe_retry

        if words := describe_retry(game):
            out.remark(words)


def suggest_next(game: Game, out: Output, file: Path | None) -> None:
    if game.over:
        review = ["review --explain"] if game.answers else []
        out.suggest(*review, _STARTED_BY.get(game.mode, game.mode), file=file)
    else:
        out.suggest("guess CODE", file=file)
