"""A graded game: the codes left falling as bars, the best guesses ticked, the costliest named."""

import math
from collections.abc import Sequence

from rich.text import Text

from bullscows.coach.review import Grade
from bullscows.views.layout import beside, padded, stacked, width_of
from bullscows.views.messages import count
from bullscows.views.notepad import numbered
from bullscows.views.pen import ANSWER_MARGINS, Pen
from bullscows.views.theme import ACCENT, BAD, BAR, FADED, GOOD, STRONG, TICK

_LONGEST_BAR = 22
_SHORTEST_BAR = 8
_GAP = 2
_BARS_HEADING = "Codes left"


def review_view(grades: Sequence[Grade], pen: Pen) -> Text:
    answers = [grade.answer for grade in grades]
    codes = [code for grade in grades for code in (grade.answer.guess, grade.best)]
    pen = pen.fitted(codes, ANSWER_MARGINS + _GAP + len(_BARS_HEADING))
    labels = ["#", "", *range(1, len(grades) + 1)]
    heading, *rows = pen.answers(answers).split()
    pad = numbered(stacked([heading, Text("start", FADED), *rows]), labels)
    figures = _figures(grades, pen)
    room = pen.width - width_of(pad) - _GAP - len(f" {grades[0].before:,}")
    if (shared := room - width_of(figures) - _GAP) >= _SHORTEST_BAR:
        table = beside(beside(pad, _bars(grades, shared), _GAP), figures, _GAP)
    else:
        falling = beside(pad, _bars(grades, room), _GAP)
        heading, _, *rows = figures.split()  # The start has no figures.
        table = stacked([falling, numbered(stacked([heading, *rows]), ["#", *labels[2:]])], gap=1)
    return stacked([_title(grades, pen), table, _summary(grades, pen)], gap=1)


def _title(grades: Sequence[Grade], pen: Pen) -> Text:
    last, used = grades[-1], count(len(grades), "guess")
    if last.answer.wins:
        return Text(f"{pen.spell(last.answer.guess)} cracked in {used}", STRONG)
    return Text(f"{count(last.after, 'code')} left after {used}", STRONG)


def _bars(grades: Sequence[Grade], room: int) -> Text:
    """On a log scale, where a guess that tells twice as much falls twice as far."""
    start, longest = grades[0].before, max(2, min(room, _LONGEST_BAR))

    def bar(codes: int, style: str) -> Text:
        cells = 1 + round((longest - 1) * math.log(codes) / math.log(max(2, start)))
        return Text.assemble((BAR * cells, style), f" {codes:,}")

    bars = (bar(grade.after, GOOD if grade.answer.wins else ACCENT) for grade in grades)
    return stacked([Text(_BARS_HEADING, FADED), bar(start, FADED), *bars])


def _figures(grades: Sequence[Grade], pen: Pen) -> Text:
    costliest = _costliest(grades)
    best = [pen.code(grade.best) if grade.cost > 0 else Text(TICK, GOOD) for grade in grades]
    costs = [
        _figure(grade, _cost(grade.cost), BAD if grade is costliest else "") for grade in grades
    ]
    lucks = [_figure(grade, _luck(grade.luck), "") for grade in grades]
    picture = stacked([Text("Best", FADED), Text(), *best])
    for title, cells in ("Cost", costs), ("Luck", lucks):
        column = stacked(padded(cell, 6, "right") for cell in (Text(title, FADED), Text(), *cells))
        picture = beside(picture, column, gap=1)
    return picture


def _figure(grade: Grade, figure: str, style: str) -> Text:
    return Text.assemble(("~" * (not grade.proven) + figure, FADED if figure == "0" else style))


def _cost(cost: float) -> str:
    if 0 < cost < 0.005:
        return "<.01"
    return f"{cost:.2f}" if cost else "0"


def _luck(luck: float) -> str:
    return f"{luck:+.2f}" if round(luck, 2) else "0"


def _costliest(grades: Sequence[Grade]) -> Grade | None:
    grade = max(grades, key=lambda grade: grade.cost)
    return grade if grade.cost > 0 else None


def _summary(grades: Sequence[Grade], pen: Pen) -> Text:
    exact = all(grade.proven for grade in grades)
    about = "" if exact else "about "
    cost, luck = sum(grade.cost for grade in grades), sum(grade.luck for grade in grades)
    fate = f"{'luck saved' if luck >= 0 else 'bad luck cost'} {about}{abs(luck):.2f}"
    if costliest := _costliest(grades):
        number = grades.index(costliest) + 1
        lines = [
            Text.assemble(
                (f"Costliest: guess {number}, {pen.spell(costliest.answer.guess)}.", BAD),
                f" The best was {pen.spell(costliest.best)}.",
            ),
            Text(f"In all, your choices cost {about}{cost:.2f} guesses and {fate}."),
        ]
    else:
        praise = (
            "Every guess was a best one." if exact else "No guess looks worse than the best found."
        )
        lines = [Text.assemble((praise, GOOD), f" In guesses, {fate}.")]
    if not exact:
        lines.append(Text("~ marks an estimate.", FADED))
    return stacked(lines)
