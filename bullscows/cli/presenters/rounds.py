"""The rounds that `guess` has played."""

from typing import NamedTuple

from bullscows.actions.boards import Board
from bullscows.actions.playing import Played, Round
from bullscows.cli.output import Output
from bullscows.cli.presenters.formats import Json, answer_json
from bullscows.views.messages import answer_line, describe_deal, describe_reply, describe_result


class RoundsPresenter(NamedTuple):
    played: Played
    board: Board

    def print_json(self, out: Output) -> None:
        for each in self.played.rounds:
            out.json_line(round_json(each))

    def print_plain(self, out: Output) -> None:
        game = self.board.game
        if self.played.dealt:
            out.message(describe_deal(game))
        for move, reply, _ in self.played.rounds:
            out.line(answer_line(game.rules, move.answer))
            if reply:
                out.message(describe_reply(game.rules, reply.answer))
        if game.over:
            out.message(describe_result(game))

    def print_picture(self, out: Output) -> None:
        draw_rounds(self.board, out)


def draw_rounds(board: Board, out: Output) -> None:
    from bullscows.views.board import after_move

    out.draw(after_move(board, out.width))


def round_json(played: Round) -> Json:
    move, reply, game = played
    secret = game.target_of(game.viewer) if game.over else None
    return {
        **answer_json(game.rules, move.answer),
        "status": game.status,
        "attempts_left": game.attempts_left,
        "computer": answer_json(game.rules, reply.answer) if reply else None,
        "secret": secret and game.rules.spell(secret),
        "player": move.player,
        "winner": game.winner,
    }
