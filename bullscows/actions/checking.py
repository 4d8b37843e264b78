"""Do my answers prove my marks?"""

from typing import NamedTuple

from bullscows.actions.codes import position_of
from bullscows.actions.source import Source
from bullscows.coach.certainty import certain
from bullscows.core.progress import Progress
from bullscows.core.rules import Rules
from bullscows.game.margin import Fact, facts_of
from bullscows.gamefile.state import State


class CheckedMarks(NamedTuple):
    rules: Rules
    proven: list[Fact]
    wrong: list[Fact]
    """No code left agrees with these."""
    unproven: list[Fact]
    """Only some codes left agree with these."""


def check_marks(state: State, progress: Progress) -> CheckedMarks:
    game = state.current_game()
    known = certain(position_of(Source.of_game(game), progress).exact())
    checked = CheckedMarks(game.rules, [], [], [])
    for fact in facts_of(state.margin.marks(game)):
        truth = known.at(fact.symbol, fact.place)
        if truth is None:
            checked.unproven.append(fact)
        elif truth == fact.state:
            checked.proven.append(fact)
        else:
            checked.wrong.append(fact)
    return checked
