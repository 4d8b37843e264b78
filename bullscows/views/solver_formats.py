"""Hints, checked marks, diagnoses and grades for scripts. Keys may be added, never changed."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from bullscows.core.palette import NO_NAMES, Palette
from bullscows.core.rules import Answer, Score, conflicts
from bullscows.game.notes import Checked, Fact, Marks
from bullscows.views.diagnosis import fitting_options
from bullscows.views.game_formats import Json, answer_json, marks_json, tab_lines

if TYPE_CHECKING:
    from bullscows.actions.hints import Advice
    from bullscows.coach.contradictions import Diagnosis
    from bullscows.coach.review import Grade
    from bullscows.solver.weighing import Trial


def advice_json(advice: "Advice", answers: Iterable[Answer], palette: Palette) -> Json:
    hint, within, chance = advice
    return {
        "guess": palette.spell(hint.guess),
        "possible": hint.possible,
        "remaining": hint.remaining,
        "expected": hint.expected,
        "proven": hint.proven,
        "answers": [answer_json(palette.spell_answer(answer)) for answer in answers],
        **({} if within is None else {"within": within, "chance": chance}),
    }


def trial_json(trial: "Trial", answers: Iterable[Answer], palette: Palette) -> Json:
    return {
        "guess": palette.spell(trial.guess),
        "possible": trial.possible,
        "conflicts": conflicts(answers, trial.guess),
        "expected": trial.expected,
        "cost": trial.cost,
        "worst": trial.worst,
        "proven": trial.proven,
    }


def fact_json(fact: Fact) -> Json:
    return {"symbol": fact.symbol, "place": fact.place, "state": fact.state}


def checked_json(checked: Checked) -> Json:
    wrong, unproven = checked
    return {"wrong": list(map(fact_json, wrong)), "unproven": list(map(fact_json, unproven))}


def checked_lines(checked: Checked) -> list[str]:
    rows = [{"mark": kind, **row} for kind, rows in checked_json(checked).items() for row in rows]
    return tab_lines(("mark", "symbol", "place", "state"), rows)


def explanation_json(certain: Marks, reasons: Mapping[Fact, list[int]], palette: Palette) -> Json:
    rows = ({palette.spell(symbol): row[symbol] for symbol in row} for row in certain.rows)
    return {
        "certain": marks_json(Marks(tuple(rows))),
        "reasons": [
            fact_json(fact) | {"symbol": palette.spell(fact.symbol), "answers": numbers}
            for fact, numbers in reasons.items()
        ],
    }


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
    rows = [grade_json(grade, palette) for grade in grades]
    return tab_lines(rows[0], rows)
