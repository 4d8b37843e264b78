"""From a turn to its answer: the guess must be of the game, and the score have one meaning."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bullscows.core.errors import InputError
from bullscows.core.limits import MAX_GUESSES
from bullscows.core.rules import Answer, Score
from bullscows.core.style import Habit, Style
from bullscows.notation.grammar.framing import Scoring, restates, scoring_of
from bullscows.notation.model import Given, NotationError
from bullscows.notation.reading import refusals
from bullscows.notation.reading.passages import Turn


class Written(NamedTuple):
    """The answers of a list, and the user's own text for each."""

    answers: tuple[Answer, ...] = ()
    sources: tuple[str, ...] = ()
    warnings: tuple[NotationError, ...] = ()
    style: Style = Style()
    """How its writer writes, as far as is now known."""


def check_count(count: int) -> None:
    if count > MAX_GUESSES:
        cause = f"The list is over the limit of {MAX_GUESSES:,} answers."
        raise InputError(cause, remedy="give fewer")


def habits_of(turns: Iterable[Turn]) -> Habit:
    """All that the scores of a list show."""
    habits = Habit.NONE
    for turn in turns:
        if turn.scoring:
            habits |= turn.scoring.meanings[0].shows
    return habits


def style_after(known: Style, turns: Sequence[Turn]) -> Style:
    """What was known of a writer, and what these turns show."""
    habits = known.habits | habits_of(turns)
    latest = dict.fromkeys(known.dashes, True) | {it.guess: _is_lone_dash(it) for it in turns}
    dashes = [guess for guess, is_dash in latest.items() if is_dash]
    return Style(known.order, habits, () if Habit.DASH_IS_COW in habits else tuple(dashes))


def _is_lone_dash(turn: Turn) -> bool:
    needs = [meaning.needs for meaning in turn.scoring.meanings] if turn.scoring else []
    return needs == [Habit.NONE, Habit.DASH_IS_COW]


def answer_of(turn: Turn, game: Given, habits: Habit) -> Answer:
    """The answer that a turn makes, or the refusal that says why it makes none."""
    if fault := turn.fault or refusals.stray(turn, game):
        raise fault
    if not turn.scoring:
        raise refusals.other_game(turn, game) or refusals.unreadable(turn, game)
    score = _one_meaning(turn, turn.scoring, habits)
    if restates(turn.scoring, len(turn.guess)):
        again = scoring_of(turn.scoring.remark, len(turn.guess), turn.passage.order)
        if not again or again.meanings[0].score != score:
            raise turn.passage.error("the remark holds another score", "keep only the true one")
    if score.cows < 0:
        raise turn.passage.error("the total is less than the bulls", "check the order")
    if sum(score) > len(turn.guess):
        cause = f"the bulls and cows add up to more than {len(turn.guess)}, the length of the guess"
        options = {}
        if Habit.BARE_NUMBERS in habits_of([turn]) and max(score) <= len(turn.guess):
            options["order"] = "total-bulls" if score.bulls >= score.cows else "bulls-total"
        raise turn.passage.error(cause, "count each symbol once", **options)
    return Answer(turn.guess, *score)


def _one_meaning(turn: Turn, scoring: Scoring, habits: Habit) -> Score:
    """The meaning that the habits of the list call for, or else the one that needs none."""
    called_for = {it.score for it in scoring.meanings if it.needs and it.needs in habits}
    scores = called_for or {it.score for it in scoring.meanings if not it.needs}
    if len(scores) == 1:
        return scores.pop()
    count = scoring.total
    if scoring.meanings[0].needs in Habit.B_IS_BULL | Habit.B_IS_COW:
        cause = "B can be a bull (as in 1B2C) or a cow (as in 1A2B), and no other answer settles it"
        raise turn.passage.error(cause, f"write {count}B0C for bulls or 0A{count}B for cows")
    cause = "the dash may be a minus or a separator"
    raise turn.passage.error(cause, f"write both counts, as in '0 {count}'")
