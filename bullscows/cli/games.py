"""What the commands that start or end a game do alike."""

from bullscows.actions import playing
from bullscows.cli.output import Output
from bullscows.cli.stdin import Input
from bullscows.core.errors import NothingToDoError
from bullscows.game.game import Game
from bullscows.game.presets import Level, Mode
from bullscows.gamefile import GameFile
from bullscows.gamefile.state import State
from bullscows.views.messages import abandon_question, describe_abandoned

# A game is resumed by `show`, but for these modes.
_RESUMED_BY = {"versus": "versus --continue"}


def resuming_command(mode: Mode) -> str:
    return f"bullscows {_RESUMED_BY.get(mode, 'show')}"


def confirm_abandoning(game: Game | None, stdin: Input, force: bool) -> None:
    if game and game.underway:
        confirm_giving_up(game, stdin, force, abandon_question(game))


def confirm_giving_up(game: Game, stdin: Input, force: bool, question: str) -> None:
    if not force and stdin.can_ask and not stdin.confirm(question):
        command = resuming_command(game.mode)
        raise NothingToDoError("Kept the unfinished game.", remedy=f"'{command}' returns to it")


def start(game_file: GameFile, game: Game, out: Output, remember: Level | None = None) -> State:
    state, abandoned = playing.start(game_file, game, remember)
    if abandoned:
        out.warn(describe_abandoned(abandoned))
    return state


def tell_how_retry_compares(game: Game, out: Output) -> None:
    """This can take a while, so it comes after the move is shown. JSON has no place for it."""
    if not game.retry or out.json:
        return
    from bullscows.actions.retries import compare_retry
    from bullscows.cli.progress import progress_bar
    from bullscows.views.lessons import describe_comparison

    with progress_bar(out, "Comparing") as progress:
        comparison = compare_retry(game, progress)
    if comparison:
        out.remark(describe_comparison(comparison))
