"""Guesses that `score` has refereed."""

from typing import NamedTuple

from bullscows.actions.scoring import Scored
from bullscows.cli.output import Output


class ScoresPresenter(NamedTuple):
    scored: Scored

    def print_json(self, out: Output) -> None:
        for answer in self.scored.answers:
            out.json_line({"bulls": answer.bulls, "cows": answer.cows})

    def print_plain(self, out: Output) -> None:
        out.lines(f"{answer.bulls} {answer.cows}" for answer in self.scored.answers)

    def print_picture(self, out: Output) -> None:
        from bullscows.views.notepad import score_badges

        rules, answers = self.scored
        if len(answers) == 1 and not rules.palette.names:
            out.draw(score_badges(answers[0].score))
        else:
            out.draw(out.pen(rules).answers(answers))
