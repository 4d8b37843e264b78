"""The saved game: as it begins, as it stands, and as it is given up."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from bullscows.cli.output import Output
from bullscows.cli.presenters.formats import game_json
from bullscows.game.game import Game
from bullscows.game.stats import best_of
from bullscows.gamefile.state import State
from bullscows.views.messages import describe_result

# A mode is started by the command of its own name, but for these.
_STARTED_BY = {"solo": "new", "puzzle": "new --puzzle"}


class OpeningPresenter(NamedTuple):
    state: State
    file: Path | None

    def print_json(self, out: Output) -> None:
        _print_game(self.state, out)

    def print_plain(self, out: Output) -> None:
        """A script needs no word that the game has begun."""

    def print_picture(self, out: Output) -> None:
        from bullscows.views.board import opening

        game = self.state.current_game()
        out.draw(opening(game, out.width))
        suggest_next(game, out, self.file)


class BoardPresenter(NamedTuple):
    state: State
    file: Path | None

    def print_json(self, out: Output) -> None:
        _print_game(self.state, out)

    def print_picture(self, out: Output) -> None:
        from bullscows.actions.duels import opponent_remaining
        from bullscows.views.board import board

        state, game = self.state, self.state.current_game()
        marks, best = state.notes.marks(game), best_of(state.stats, game)
        out.draw(board(game, marks, best, out.width, opponent_remaining(game)))
        suggest_next(game, out, self.file)

    def print_plain(self, out: Output) -> None:
        self.print_picture(out)


class ExtractPresenter(NamedTuple):
    """Some lines about the game, for which the JSON is the whole game."""

    state: State
    lines: Sequence[str]

    def print_json(self, out: Output) -> None:
        _print_game(self.state, out)

    def print_plain(self, out: Output) -> None:
        out.lines(self.lines)

    def print_picture(self, out: Output) -> None:
        self.print_plain(out)


class ResignationPresenter(BoardPresenter):
    def print_plain(self, out: Output) -> None:
        out.message(describe_result(self.state.current_game()))


def suggest_next(game: Game, out: Output, file: Path | None) -> None:
    if game.over:
        out.suggest(*_ways_to_learn(game), _STARTED_BY.get(game.mode, game.mode), file=file)
    else:
        out.suggest("guess CODE", *(["hint"] if game.clues else []), file=file)


def _ways_to_learn(game: Game) -> list[str]:
    if not game.can_be_reviewed:
        return ["solve --game --steps"]
    return ["review --explain"] if game.answers else []


def _print_game(state: State, out: Output) -> None:
    out.json_line(game_json(state.current_game(), state.notes))
