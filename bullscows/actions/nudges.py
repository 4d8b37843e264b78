"""What could I work out next? The reply comes from the answers alone, and never from the secret."""

from typing import Literal, NamedTuple

from bullscows.actions.codes import CodesLeft, position_of
from bullscows.actions.source import Source
from bullscows.coach.problems import problem_of
from bullscows.coach.reasons import reasons
from bullscows.game.game import Game
from bullscows.game.notes import Fact, Notes, facts_of
from bullscows.reasoning.knowledge import headlines, opposite
from bullscows.reasoning.steps import steps_of
from bullscows.reasoning.telling import Step


class Nudge(NamedTuple):
    kind: Literal["mark", "look", "step", "none"]
    source: Source
    left: CodesLeft
    answers: tuple[int, ...] = ()
    """The numbers of the answers to look at."""
    step: Step | None = None
    """The step that is pointed at, or told."""
    wrong_mark: Fact | None = None

    @property
    def pointed(self) -> Fact | None:
        """The fact by which the next hint knows that its step has been pointed at."""
        return self.step.facts[0] if self.step and self.kind == "look" else None

    @property
    def told(self) -> list[Fact]:
        if not (self.step and self.kind == "step"):
            return []
        return headlines(self.source.rules, self.step.facts)


def next_nudge(game: Game, notes: Notes) -> Nudge:
    """A wrong mark first. Then where to look for the next step, and after that the step itself."""
    game.refuse_if_over()
    source = Source.of_game(game)
    position = position_of(source)
    problem, left = problem_of(position), CodesLeft(position)
    marks = facts_of(notes.marks(game))

    for mark in marks:
        if (truth := opposite(mark)) in problem.certain:
            against = reasons(position, [truth])[truth]
            return Nudge("mark", source, left, tuple(against), wrong_mark=mark)

    # A mark that is only a hunch must not be built on.
    known = [fact for fact in (*marks, *facts_of(notes.told_to(game))) if fact in problem.certain]
    if not (steps := steps_of(problem, known)):
        return Nudge("none", source, left)
    step = steps[0]
    pointed_at = step.facts[0] == notes.pointed
    return Nudge("step" if pointed_at else "look", source, left, step.answers, step)
