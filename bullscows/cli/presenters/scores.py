"""Guesses that `score` has refereed."""

from typing import NamedTuple

from bullscows.actions.scoring import Scored
from bullscows.cli.output import Output
from bullscows.cli.presenters.formats import answer_json
from bullscows.views.messages import answer_line


class ScoresPresenter(NamedTuple):
    scored: Scored
    with_guesses: bool

    def print_json(self, out: Output) -> None:
        rules, answers = self.scored
        for answer in answers:
            score = {"bulls": answer.bulls, "cows": answer.cows}
            out.json_line(answer_json(rules, answer) if self.with_guesses else score)

    def print_plain(self, out: Output) -> None:
        rules, answers = self.scored
        if self.with_guesses:
            out.lines(answer_line(rules, answer) for answer in answers)
        else:
            out.lines(f"{answer.bulls} {answer.cows}" for answer in answers)

    def print_picture(self, out: Output) -> None:
        from bullscows.views.notepad import score_badges

        rules, answers = self.scored
        if self.with_guesses:
            self.print_plain(out)
        elif len(answers) == 1 and not rules.palette.names:
            out.draw(score_badges(answers[0].score))
        else:
            out.draw(out.pen(rules).answers(answers))
