"""What `new`, `duel` and `versus` do alike as they replace the game in the file."""

from pathlib import Path

from bullscows import actions
from bullscows.cli.output import Output
from bullscows.cli.stdin import Input
from bullscows.core.errors import NothingToDoError
from bullscows.game.game import Game
from bullscows.game.presets import Level
from bullscows.gamefile import GameFile
from bullscows.views.shapes import game_json
from bullscows.views.words import abandon_question, abandoned_words, next_command


def confirm_abandoning(game: Game | None, stdin: Input, force: bool) -> None:
    asks = not force and stdin.can_ask
    if asks and game and game.underway and not stdin.confirm(abandon_question(game)):
        command = "versus --continue" if game.mode == "versus" else "show"
        raise NothingToDoError(f"Kept the unfinished game; 'bullscows {command}' returns to it.")


def start(game_file: GameFile, game: Game, out: Output, remember: Level | None = None) -> None:
    if abandoned := actions.start(game_file, game, remember).abandoned:
        out.warn(abandoned_words(abandoned))


def announce(game: Game, out: Output, file: Path | None) -> None:
    if out.json:
        out.value(game_json(game))
    elif out.terminal:
        from bullscows.views.board import opening

        out.draw(opening(game))
        out.suggest(next_command(game), file)
