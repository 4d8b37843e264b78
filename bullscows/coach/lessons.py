"""What a player can learn from each guess of a game. The views put it into words."""

from collections.abc import Sequence
from typing import NamedTuple

from bullscows.coach.certainty import certain
from bullscows.coach.review import Grade
from bullscows.coach.verdicts import WEAK, Rating, verdict
from bullscows.core.progress import Progress, no_progress
from bullscows.core.rules import Answer, Code, Rules, conflicts
from bullscows.game.margin import Fact, Marks
from bullscows.reasoning.knowledge import opposite, placings
from bullscows.reasoning.steps import simple_steps
from bullscows.reasoning.telling import Step
from bullscows.solver.position import Position


class Probe(NamedTuple):
    """How the answers to one guess would split the codes left."""

    possible: bool
    sizes: list[int]
    """How many codes give each answer."""

    @property
    def worst(self) -> int:
        return max(self.sizes)

    @property
    def average(self) -> float:
        """The codes left after the answer, on average."""
        return sum(size * size for size in self.sizes) / sum(self.sizes)


class Lesson(NamedTuple):
    grade: Grade
    earlier: Sequence[Answer]
    played: Probe
    best: Probe
    last: bool
    """Whether it was the last attempt that the game allowed."""
    overlooked: Sequence[Fact] = ()
    """What a weak guess went against, though it was certain: symbols out, or else their places."""
    steps: Sequence[Step] = ()
    """The shortest way to some of that, if one needs no supposition."""

    @property
    def verdict(self) -> Rating:
        return verdict(self.grade.cost, last=self.last, possible=self.played.possible)

    @property
    def conflicts(self) -> list[int]:
        return conflicts(self.earlier, self.grade.answer.guess)


def lessons(
    rules: Rules,
    grades: Sequence[Grade],
    attempt_limit: int | None,
    progress: Progress = no_progress,
) -> list[Lesson]:
    position, found = Position.of(rules), []
    for attempt, grade in enumerate(grades, start=1):
        played, best = _probe(position, grade.answer.guess), _probe(position, grade.best)
        lesson = Lesson(grade, position.answers, played, best, attempt == attempt_limit)
        found.append(_with_oversight(lesson, position) if lesson.verdict in WEAK else lesson)
        position = position.after(grade.answer)
        progress(attempt / len(grades))
    return found


def _probe(position: Position, guess: Code) -> Probe:
    branches = list(position.branches(guess))
    return Probe(any(branch.won for branch in branches), [len(branch) for branch in branches])


def _with_oversight(lesson: Lesson, position: Position) -> Lesson:
    """The best guess may go against certain facts too. Only doing so more often is a fault."""
    known, grade = certain(position), lesson.grade
    for against in (_symbols_out, _places_out):
        overlooked = against(known, grade.answer.guess)
        if len(overlooked) > len(against(known, grade.best)):
            ways = simple_steps(position.space.rules, position.answers, overlooked)
            return lesson._replace(overlooked=overlooked, steps=min(ways, key=len, default=[]))
    return lesson


def _symbols_out(known: Marks, guess: Code) -> list[Fact]:
    return [Fact(symbol, None, "out") for symbol in guess if known.at(symbol, None) == "out"]


def _places_out(known: Marks, guess: Code) -> list[Fact]:
    return [opposite(hit) for hit in placings(guess) if known.at(hit.symbol, hit.place) == "out"]
