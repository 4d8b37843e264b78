"""Hints, diagnoses and grades for scripts. Keys may be added, never changed."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from bullscows.core.palette import NO_NAMES, Palette
from bullscows.core.rules import Answer, Score
from bullscows.game.marks import Marks
from bullscows.solver import Hint
from bullscows.views.diagnosis import fitting_options
from bullscows.views.shapes import Json, answer_json, marks_json

if TYPE_CHECKING:
    from bullscows.solver.contradictions import Diagnosis
    from bullscows.solver.review import Grade


def hint_json(hint: Hint, answers: Iterable[Answer], palette: Palette = NO_NAMES) -> Json:
    return {
        "guess": palette.spell(hint.guess),
        "possible": hint.possible,
        "remaining": hint.remaining,
        "expected": hint.expected,
        "proven": hint.proven,
        "answers": [answer_json(palette.spell_answer(answer)) for answer in answers],
    }


def certain_json(certain: Marks, palette: Palette) -> Json:
    rows = ({palette.spell(symbol): row[symbol] for symbol in row} for row in certain.rows)
    return marks_json(Marks(tuple(rows)))


def diagnosis_json(diagnosis: "Diagnosis", palette: Palette) -> Json:
    return {
        "remaining": 0,
        "suspects": [
            {
                "answer": number,
                "guess": palette.spell(answer.guess),
                "fixes": [{"bulls": b, "cows": c, "remaining": left} for (b, c), left in fixes],
            }
            for number, answer, fixes in diagnosis.suspects
        ],
        "would_fit": fitting_options(diagnosis, palette),
        "exchanged": diagnosis.exchanged,
        "recheck": diagnosis.recheck,
    }


def misscored_json(number: int, answer: Answer, right: Score) -> Json:
    return {"answer": number, "guess": answer.guess, "bulls": right.bulls, "cows": right.cows}


def grade_json(grade: "Grade", palette: Palette = NO_NAMES) -> Json:
    return {
        **answer_json(palette.spell_answer(grade.answer)),
        "before": grade.before,
        "after": grade.after,
        "best": palette.spell(grade.best),
        "cost": grade.cost,
        "luck": grade.luck,
        "proven": grade.proven,
    }


def grade_lines(grades: Iterable["Grade"], palette: Palette = NO_NAMES) -> list[str]:
    """A header and tab-separated rows."""
    rows = [
        grade_json(grade, palette)
        | {"cost": f"{grade.cost:.3f}", "luck": f"{grade.luck:z.3f}"}
        | {"proven": "yes" if grade.proven else "no"}
        for grade in grades
    ]
    return ["\t".join(rows[0]), *("\t".join(map(str, row.values())) for row in rows)]
