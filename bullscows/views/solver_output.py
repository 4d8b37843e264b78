"""Hints, diagnoses and grades for scripts. Keys may be added, never changed."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from bullscows.core.rules import Answer, Score
from bullscows.solver import Hint
from bullscows.views.diagnosis import fitting_options
from bullscows.views.shapes import Json, answer_json

if TYPE_CHECKING:
    from bullscows.solver.contradictions import Diagnosis
    from bullscows.solver.review import Grade


def hint_json(hint: Hint, answers: Iterable[Answer]) -> Json:
    return {**hint._asdict(), "answers": [answer_json(answer) for answer in answers]}


def diagnosis_json(diagnosis: "Diagnosis") -> Json:
    return {
        "remaining": 0,
        "suspects": [
            {
                "answer": number,
                "guess": answer.guess,
                "fixes": [{**score._asdict(), "remaining": left} for score, left in fixes],
            }
            for number, answer, fixes in diagnosis.suspects
        ],
        "would_fit": fitting_options(diagnosis),
        "exchanged": diagnosis.exchanged,
        "recheck": diagnosis.recheck,
    }


def misscored_json(number: int, answer: Answer, right: Score) -> Json:
    return {"answer": number, "guess": answer.guess, **right._asdict()}


def grade_json(grade: "Grade") -> Json:
    fields = grade._asdict()
    return {**answer_json(fields.pop("answer")), **fields}


def grade_lines(grades: Iterable["Grade"]) -> list[str]:
    """A header and tab-separated rows."""
    rows = [
        grade_json(grade)
        | {"cost": f"{grade.cost:.3f}", "luck": f"{grade.luck:z.3f}"}
        | {"proven": "yes" if grade.proven else "no"}
        for grade in grades
    ]
    return ["\t".join(rows[0]), *("\t".join(map(str, row.values())) for row in rows)]
