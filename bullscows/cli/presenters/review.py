"""A graded game."""

from typing import NamedTuple

from bullscows.actions.reviews import Review
from bullscows.cli.output import Output
from bullscows.cli.presenters.formats import Json, answer_json, tab_lines
from bullscows.coach.review import Grade
from bullscows.core.rules import Rules
from bullscows.views.messages import count, describe_side


class ReviewPresenter(NamedTuple):
    review: Review

    def print_json(self, out: Output) -> None:
        self._introduce(out)
        moves = self._rows()
        for move, lesson in zip(moves, self.review.lessons, strict=False):
            move |= {"conflicts": lesson.conflicts, "verdict": lesson.verdict}
        out.json_line({"moves": moves})

    def print_plain(self, out: Output) -> None:
        self._introduce(out)
        if self.review.lessons:  # They are for a person to read, even in a pipe.
            self._draw_grades(out)
        else:
            rows = self._rows()
            out.lines(tab_lines(rows[0], rows))

    def print_picture(self, out: Output) -> None:
        from bullscows.views.lessons import describe_comparison

        review = self.review
        self._introduce(out)
        self._draw_grades(out)
        if review.comparison:
            out.remark(describe_comparison(review.comparison))
        if review.worth_retrying:
            out.suggest(f"new --retry {review.source.number}")

    def _introduce(self, out: Output) -> None:
        review, game = self.review, self.review.source.game
        if game and review.side and len(game.players) > 1:
            out.remark(describe_side(game, review.side))
        if review.ungraded:
            out.warn(f"Left out {count(review.ungraded, 'answer')} after the win.")

    def _draw_grades(self, out: Output) -> None:
        from bullscows.views.lessons import explained_review
        from bullscows.views.review import review_view

        review, pen = self.review, out.pen(self.review.source.rules)
        if review.lessons:
            out.draw(explained_review(review.lessons, pen))
        else:
            out.draw(review_view(review.grades, pen))

    def _rows(self) -> list[Json]:
        return [_grade_json(self.review.source.rules, grade) for grade in self.review.grades]


def _grade_json(rules: Rules, grade: Grade) -> Json:
    return {
        **answer_json(rules, grade.answer),
        "before": grade.before,
        "after": grade.after,
        "best": rules.spell(grade.best),
        "cost": grade.cost,
        "luck": grade.luck,
        "proven": grade.proven,
    }
