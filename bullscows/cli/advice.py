"""Asking the solver and printing what it says, for `solve`, its dialogue and `review`."""

from collections.abc import Iterator, Sequence
from typing import get_args

from bullscows.actions.hints import advise
from bullscows.cli.output import Output
from bullscows.cli.progress import progress_bar
from bullscows.cli.sources import Source
from bullscows.coach.certainty import certain
from bullscows.coach.lessons import lessons
from bullscows.coach.reasons import reasons
from bullscows.coach.review import Grade, review
from bullscows.core.errors import ContradictionError, NothingToDoError
from bullscows.core.progress import stage
from bullscows.core.rules import Answer, Code
from bullscows.game.notes import facts_of
from bullscows.notation.model import Habit, Order
from bullscows.notation.scores import in_order
from bullscows.solver import Hint
from bullscows.solver.position import Position
from bullscows.solver.weighing import weigh
from bullscows.views.diagnosis import describe_diagnosis
from bullscows.views.game_formats import tab_lines
from bullscows.views.messages import count, verdict
from bullscows.views.solver_formats import (
    advice_json,
    diagnosis_json,
    explanation_json,
    grade_json,
    grade_lines,
    trial_json,
)

_MOST_DRAWN = 2000  # Drawing a longer list in colour would take seconds.


def position_of(source: Source, out: Output | None = None, counting: bool = False) -> Position:
    """The position that the answers lead to, or a refusal that helps to find the wrong one.

    With `out`, a refusal also prints the result that scripts get for it.
    """
    if len(position := Position.of(source.rules, source.answers)):
        return position
    from bullscows.coach.contradictions import diagnose

    with progress_bar(out or Output(), "Checking the answers") as progress:
        diagnosis = diagnose(source.rules, source.answers, progress)
    if out and out.json:
        out.value(diagnosis_json(diagnosis, source.palette))
    elif out and counting:
        out.line("0")
    orders = list(_fitting_orders(source))
    raise ContradictionError(describe_diagnosis(diagnosis, source.answers, source.palette, orders))


def refuse_if_won(source: Source) -> None:
    if wins := [source.palette.spell(answer.guess) for answer in source.answers if answer.wins]:
        raise NothingToDoError(f"The answers already hold a win: the code is {wins[0]}.")


def spelled_codes(position: Position, source: Source) -> list[str]:
    return sorted(map(source.palette.spell, position.space.texts(position.codes)))


def print_codes(position: Position, source: Source, out: Output, listed: bool) -> None:
    codes = {"codes": spelled_codes(position, source)} if listed else {}
    if out.json:
        out.value({"remaining": len(position), **codes})
    elif (
        listed
        and source.palette.in_colour
        and source.palette.names
        and len(position) <= _MOST_DRAWN
    ):
        from bullscows.views.hint import codes_left

        out.draw(codes_left(position, source.palette, most=_MOST_DRAWN))
    else:
        out.lines(codes["codes"] if listed else [str(len(position))])


def print_hint(
    position: Position,
    source: Source,
    out: Output,
    *,
    possible_only: bool,
    within: int | None = None,
    ideas: Sequence[Code] = (),
    explain: bool = False,
    listed: bool = False,
) -> Hint:
    """Work the hint out and print it. `source` holds the answers to show above it."""
    palette, answers = source.palette, position.answers
    with progress_bar(out, "Thinking") as progress:
        first, second = (stage(progress, at, 1 + bool(ideas)) for at in range(2))
        advice = advise(position, source.game, within, possible_only=possible_only, progress=first)
        trials = weigh(position, ideas, second) if ideas else []
    known = certain(position) if explain else None
    forced = reasons(position, facts_of(known)) if known else {}
    opponent = source.game.opponent_remaining if source.game else None
    tried = [trial_json(trial, answers, palette) for trial in trials]
    if out.json:
        value = advice_json(advice, answers, palette)
        value |= {} if opponent is None else {"opponent_remaining": opponent}
        value |= {"tried": tried} if tried else {}
        value |= explanation_json(known, forced, palette) if known else {}
        out.value(value | ({"codes": spelled_codes(position, source)} if listed else {}))
    elif out.terminal or explain:
        from bullscows.views.hint import explanation, hint_view, read_answers
        from bullscows.views.layout import stacked
        from bullscows.views.reasoning import reasons_view, trials_view

        blocks = [read_answers(answers, source.texts, palette, out.width)] if answers else []
        blocks.append(hint_view(position, advice, possible_only, palette, opponent))
        if trials:
            blocks.append(trials_view(trials, answers, palette, advice.within))
        if known:
            blocks.append(explanation(position, advice.hint, known, palette, out.width))
            blocks.append(reasons_view(forced, palette, out.width))
        out.draw(stacked(blocks, gap=1))
    else:
        out.lines(
            [palette.spell(advice.hint.guess), *(tab_lines(tried[0], tried) if tried else ())]
        )
    return advice.hint


def print_review(source: Source, out: Output, explain: bool = False) -> list[Grade]:
    """Grade answers that some code fits, and print the grades."""
    palette = source.palette
    with progress_bar(out, "Reviewing") as progress:
        grades = review(source.rules, source.answers, progress)
    if ungraded := len(source.answers) - len(grades):
        out.warn(f"Left out {count(ungraded, 'answer')} after the win.")
    limit = source.game.attempt_limit if source.game else None
    taught = lessons(source.rules, grades, limit) if explain else []
    if out.json:
        moves = [grade_json(grade, palette) for grade in grades]
        for move, lesson in zip(moves, taught, strict=False):
            name = verdict(lesson.grade.cost, last=lesson.last, possible=lesson.played.possible)
            move |= {"conflicts": lesson.conflicts, "verdict": name}
        out.value({"moves": moves})
    elif explain:
        from bullscows.views.coach import explained_review

        out.draw(explained_review(taught, out.width, palette))
    elif out.terminal:
        from bullscows.views.review import review_view

        out.draw(review_view(grades, out.width, palette))
    else:
        out.lines(grade_lines(grades, palette))
    return grades


def _fitting_orders(source: Source) -> Iterator[str]:
    """The other orders in which bare numbers would leave some code."""
    if Habit.BARE_NUMBERS not in source.habits:
        return
    for order in get_args(Order):
        answers = [Answer(it.guess, *in_order(order, *it.score)) for it in source.answers]
        if all(answer.cows >= 0 for answer in answers) and len(Position.of(source.rules, answers)):
            yield order
