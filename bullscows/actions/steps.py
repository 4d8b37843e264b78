"""How could I work it out myself?"""

from collections.abc import Sequence
from typing import NamedTuple

from bullscows.actions.codes import CodesLeft, position_of
from bullscows.actions.source import Source
from bullscows.coach.problems import problem_of
from bullscows.core.progress import Progress, no_progress
from bullscows.game.presets import Level
from bullscows.reasoning.steps import level_of, steps_of
from bullscows.reasoning.telling import Step


class Walkthrough(NamedTuple):
    """The steps from some answers to all that is certain."""

    source: Source
    left: CodesLeft
    steps: Sequence[Step]

    @property
    def level(self) -> Level:
        return level_of(self.steps)


def work_out(source: Source, progress: Progress = no_progress) -> Walkthrough:
    if source.game and source.game.crackers:
        # What was certain before the winning guess is still worth seeing.
        source = source._replace(answers=[answer for answer in source.answers if not answer.wins])
    position = position_of(source, progress)
    source.refuse_if_won()
    return Walkthrough(source, CodesLeft(position), steps_of(problem_of(position)))
