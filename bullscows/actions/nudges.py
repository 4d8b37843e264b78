"""What could I work out next? The reply comes from the answers alone, and never from the secret."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from bullscows.actions.codes import CodesLeft, position_of
from bullscows.actions.source import Source
from bullscows.coach.problems import problem_of
from bullscows.coach.reasons import reasons
from bullscows.core.progress import Progress
from bullscows.game.game import Game
from bullscows.game.margin import Fact, Finding, Margin, facts_of
from bullscows.reasoning.knowledge import headlines, opposite
from bullscows.reasoning.steps import steps_of
from bullscows.reasoning.telling import Step


class Nudge(NamedTuple):
    kind: Literal["mark", "look", "step", "count", "none"]
    source: Source
    left: CodesLeft
    answers: tuple[int, ...] = ()
    """The numbers of the answers to look at."""
    step: Step | None = None
    """The step that is pointed at, or told."""
    wrong_mark: Fact | None = None

    @property
    def pointed(self) -> Finding | None:
        """That by which the next hint knows that its step has been pointed at."""
        return _first_finding(self.step) if self.step and self.kind == "look" else None

    @property
    def told(self) -> Sequence[Finding]:
        if not self.step or self.kind == "look":
            return []
        if self.step.counting:
            return [self.step.counting.result]
        return headlines(self.source.rules, self.step.facts)


def next_nudge(game: Game, margin: Margin, progress: Progress) -> Nudge:
    """A wrong mark first. Then where to look for the next step, and after that the step itself."""
    game.refuse_if_over()
    source = Source.of_game(game)
    position = position_of(source, progress)
    problem, left = problem_of(position), CodesLeft(position)
    marks = facts_of(margin.marks(game))

    for mark in marks:
        if (truth := opposite(mark)) in problem.certain:
            against = reasons(position, [truth])[truth]
            return Nudge("mark", source, left, tuple(against), wrong_mark=mark)

    # A mark that is only a hunch must not be built on.
    told = margin.told_to(game)
    known = [fact for fact in problem.certain if fact in marks or fact in told]
    steps = (step for step in steps_of(problem, known) if _first_finding(step) not in told)
    if not (step := next(steps, None)):
        return Nudge("none", source, left)
    if _first_finding(step) != margin.pointed:
        return Nudge("look", source, left, step.answers, step)
    return Nudge("count" if step.counting else "step", source, left, step.answers, step)


def _first_finding(step: Step) -> Finding:
    return step.counting.result if step.counting else step.facts[0]
