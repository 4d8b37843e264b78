"""Asking the solver and printing what it says, for `solve`, its dialogue and `review`."""

from collections.abc import Iterator
from typing import get_args

from bullscows.cli.output import Output
from bullscows.cli.progress import progress_bar
from bullscows.cli.sources import Source
from bullscows.core.errors import ContradictionError, NothingToDoError
from bullscows.core.rules import Answer
from bullscows.notation.model import Habit, Order
from bullscows.notation.scores import in_order
from bullscows.solver import Hint
from bullscows.solver.certainty import certain
from bullscows.solver.hints import hint_for
from bullscows.solver.position import Position
from bullscows.views.diagnosis import diagnosis_words
from bullscows.views.solver_output import (
    certain_json,
    diagnosis_json,
    grade_json,
    grade_lines,
    hint_json,
)
from bullscows.views.words import count

_MOST_DRAWN = 2000  # Drawing a longer list in colour would take seconds.


def position_of(source: Source, out: Output | None = None, counting: bool = False) -> Position:
    """The position that the answers lead to, or a refusal that helps to find the wrong one.

    With `out`, a refusal also prints the result that scripts get for it.
    """
    if len(position := Position.of(source.rules, source.answers)):
        return position
    from bullscows.solver.contradictions import diagnose

    diagnosis = diagnose(source.rules, source.answers)
    if out and out.json:
        out.value(diagnosis_json(diagnosis, source.palette))
    elif out and counting:
        out.line("0")
    orders = list(_fitting_orders(source))
    raise ContradictionError(diagnosis_words(diagnosis, source.answers, source.palette, orders))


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
    explain: bool = False,
    listed: bool = False,
) -> Hint:
    """Work the hint out and print it. `source` holds the answers to show above it."""
    palette = source.palette
    with progress_bar(out, "Thinking") as progress:
        hint = hint_for(position, possible_only=possible_only, progress=progress)
    if out.json:
        more = {"certain": certain_json(certain(position), palette)} if explain else {}
        codes = {"codes": spelled_codes(position, source)} if listed else {}
        out.value(hint_json(hint, position.answers, palette) | more | codes)
    elif out.terminal or explain:
        from bullscows.views.hint import explanation, hint_view, read_answers
        from bullscows.views.layout import stacked

        blocks = [hint_view(position, hint, possible_only, palette)]
        if source.answers:
            blocks.insert(0, read_answers(source.answers, source.texts, palette, out.width))
        if explain:
            blocks.append(explanation(position, hint, certain(position), palette, out.width))
        out.draw(stacked(blocks, gap=1))
    else:
        out.line(palette.spell(hint.guess))
    return hint


def print_review(source: Source, out: Output) -> None:
    """Grade answers that some code fits, and print the grades."""
    from bullscows.solver.review import review

    with progress_bar(out, "Reviewing") as progress:
        grades = review(source.rules, source.answers, progress)
    if ungraded := len(source.answers) - len(grades):
        out.warn(f"Left out {count(ungraded, 'answer')} after the win.")
    if out.json:
        out.value({"moves": [grade_json(grade, source.palette) for grade in grades]})
    elif out.terminal:
        from bullscows.views.review import review_view

        out.draw(review_view(grades, out.width, source.palette))
    else:
        out.lines(grade_lines(grades, source.palette))


def _fitting_orders(source: Source) -> Iterator[str]:
    """The other orders in which bare numbers would leave some code."""
    if Habit.BARE_NUMBERS not in source.habits:
        return
    for order in get_args(Order):
        answers = [Answer(it.guess, *in_order(order, *it.score)) for it in source.answers]
        if all(answer.cows >= 0 for answer in answers) and len(Position.of(source.rules, answers)):
            yield order
