"""The answers of a paper game that were recorded, changed or taken back."""

from collections.abc import Sequence
from typing import NamedTuple

from bullscows.actions.boards import Board, board_of
from bullscows.actions.paper import Amended, Amendment
from bullscows.actions.playing import Round
from bullscows.actions.scoring import Scored
from bullscows.cli.output import Output
from bullscows.cli.presenters.rounds import draw_rounds, round_json
from bullscows.cli.presenters.scores import ScoresPresenter
from bullscows.game.game import YOU, Move
from bullscows.views.messages import answer_line, describe_result, describe_score


class RecordedPresenter(NamedTuple):
    amendments: Sequence[Amendment]
    board: Board

    def print_json(self, out: Output) -> None:
        for player, old, new, _, game in self.amendments:
            if new:
                value = round_json(Round(Move(player, new), None, game))
                out.json_line(value | {"replaced": old and old.score._asdict()})

    def print_plain(self, out: Output) -> None:
        game = self.board.game
        out.lines(answer_line(game.rules, it.new) for it in self.amendments if it.new)
        tell_of(self.amendments, out)
        if game.over:
            out.message(describe_result(game))

    def print_picture(self, out: Output) -> None:
        draw_rounds(self.board, out)
        tell_of(self.amendments, out)


def show_friends_guess(amended: Amended, out: Output, with_guess: bool = False) -> None:
    """What `score` prints, for a guess that is kept."""
    board = board_of(amended.state)
    answers = [it.new for it in amended.amendments if it.new]
    if not out.terminal:
        out.show(ScoresPresenter(Scored(board.game.rules, answers), with_guess))
        return
    from bullscows.views.notepad import what_to_tell

    draw_rounds(board, out)
    tell_of(amended.amendments, out)
    out.draw(what_to_tell(answers[0].score))


def tell_of(amendments: Sequence[Amendment], out: Output) -> None:
    """Say what was changed or taken back. An answer that was only added speaks for itself."""
    for player, old, new, number, game in amendments:
        if not old:
            continue
        noun = "answer" if player == YOU else "your friend's guess"
        held = f"{noun} {number}, {game.rules.spell(old.guess)}: {describe_score(old.score)}"
        if not new:
            out.remark(f"Took back {held}.")
        elif new == old:
            out.remark(f"Nothing changed: that is {held}.")
        else:
            out.remark(f"Changed {held}, to {describe_score(new.score)}.")
