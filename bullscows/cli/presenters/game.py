"""The saved game: as it begins, as it stands, and as it is given up."""

from typing import NamedTuple

from bullscows.actions.boards import Board
from bullscows.cli.output import Output
from bullscows.cli.presenters.formats import game_json
from bullscows.core.style import count_names
from bullscows.game.game import Game
from bullscows.views.messages import describe_result

# A mode is started by the command of its own name, but for these.
_STARTED_BY = {"solo": "new", "puzzle": "new --puzzle"}


class BoardPresenter(NamedTuple):
    board: Board

    def print_json(self, out: Output) -> None:
        out.json_line(game_json(self.board))

    def print_picture(self, out: Output) -> None:
        from bullscows.views.board import board

        out.draw(board(self.board, out.width))
        suggest_next(self.board, out)

    def print_plain(self, out: Output) -> None:
        self.print_picture(out)


class OpeningPresenter(BoardPresenter):
    def print_plain(self, out: Output) -> None:
        """A script needs no word that the game has begun."""

    def print_picture(self, out: Output) -> None:
        from bullscows.views.board import opening

        out.draw(opening(self.board, out.width))
        suggest_next(self.board, out)


class ResignationPresenter(BoardPresenter):
    def print_plain(self, out: Output) -> None:
        out.message(describe_result(self.board.game))


def suggest_next(board: Board, out: Output) -> None:
    if not out.terminal:
        return  # A script need not wait for the codes to be counted.
    game = board.game
    if board.number is not None:
        if game.answers and game.can_be_reviewed:
            out.suggest(f"review --past {board.number} --explain")
    elif game.over:
        out.suggest(*_ways_to_learn(game), _another_like(game))
    elif not game.viewer.takes_scores:
        out.suggest(guessing_command(game), *(["hint"] if game.clues else []))
    elif board.remaining == 0:
        out.suggest("solve", "undo")
    elif game.target_of(game.viewer):
        out.suggest("score THEIR-GUESS")
    else:
        theirs = ["score THEIR-GUESS"] if game.opponent else []
        out.suggest("solve -i", guessing_command(game), *theirs, "hint")


def guessing_command(game: Game, code: str = "CODE") -> str:
    counts = ",".join(count_names(game.style.order)).upper()
    return f"guess {code}:{counts}" if game.viewer.takes_scores else f"guess {code}"


def _another_like(game: Game) -> str:
    from bullscows.cli.flags.rules_line import paper_options

    if game.viewer.takes_scores:  # People keep to their house rules.
        return f"{'duel' if game.opponent else 'new'} {paper_options(game, game.rules)}"
    return _STARTED_BY.get(game.mode, game.mode)


def _ways_to_learn(game: Game) -> list[str]:
    if not game.can_be_reviewed:
        return ["solve --game --steps"]
    return ["review --explain"] if game.answers else []
