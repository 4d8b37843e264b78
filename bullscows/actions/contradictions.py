"""Why does no code fit these answers?"""

from typing import NamedTuple, get_args

from bullscows.actions.source import Source
from bullscows.coach.contradictions import Diagnosis, diagnose
from bullscows.core.progress import Progress
from bullscows.core.rules import Answer
from bullscows.core.style import Habit, Order, in_order
from bullscows.solver.fitting import fits


class Contradiction(NamedTuple):
    source: Source
    diagnosis: Diagnosis
    orders: list[Order]
    """The other orders in which the bare numbers of the scores would leave some code."""


def examine(source: Source, progress: Progress) -> Contradiction:
    diagnosis = diagnose(source.rules, source.answers, progress)
    orders = get_args(Order) if Habit.BARE_NUMBERS in source.habits else ()
    return Contradiction(source, diagnosis, [it for it in orders if _fits_in_order(source, it)])


def _fits_in_order(source: Source, order: Order) -> bool:
    answers = [Answer(answer.guess, *in_order(order, *answer.score)) for answer in source.answers]
    return all(answer.cows >= 0 for answer in answers) and fits(source.rules, answers)
