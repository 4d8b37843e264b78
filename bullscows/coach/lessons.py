"""What a player can learn from each guess of a game. The views put it into words."""

from collections.abc import Sequence
from typing import NamedTuple

from bullscows.coach.certainty import certain
from bullscows.coach.review import Grade
from bullscows.coach.verdicts import Verdict, verdict
from bullscows.core.rules import Answer, Code, Rules, conflicts
from bullscows.solver.position import Position


class Probe(NamedTuple):
    """How one guess uses what is known, and how its answers would split the codes left."""

    possible: bool
    sizes: list[int]
    """How many codes give each answer."""
    ruled_out: str
    """Its symbols that no code left holds."""
    misplaced: list[tuple[str, int]]
    """Its other symbols, with their places, that no code left has there."""
    untried: str
    """Its symbols that no earlier guess held."""

    @property
    def worst(self) -> int:
        return max(self.sizes)

    @property
    def average(self) -> float:
        """The codes left after the answer, on average."""
        return sum(size * size for size in self.sizes) / sum(self.sizes)


class Lesson(NamedTuple):
    grade: Grade
    conflicts: list[int]
    played: Probe
    best: Probe
    last: bool
    """Whether it was the last attempt that the game allowed."""

    @property
    def verdict(self) -> Verdict:
        return verdict(self.grade.cost, last=self.last, possible=self.played.possible)


def lessons(rules: Rules, grades: Sequence[Grade], attempt_limit: int | None) -> list[Lesson]:
    position, found = Position.of(rules), []
    for attempt, grade in enumerate(grades, start=1):
        guess = grade.answer.guess
        played, best = _probes(position, guess, grade.best)
        against = conflicts(position.answers, guess)
        found.append(Lesson(grade, against, played, best, attempt == attempt_limit))
        position = position.after(grade.answer)
    return found


def _probes(position: Position, *guesses: Code) -> list[Probe]:
    known, tried = certain(position), _symbols_of(position.answers)

    def probe(guess: Code) -> Probe:
        branches = list(position.branches(guess))
        symbols = "".join(dict.fromkeys(guess))
        ruled_out = "".join(symbol for symbol in symbols if known.symbols.get(symbol) == "out")
        misplaced = [
            (symbol, place)
            for place, symbol in enumerate(guess, start=1)
            if symbol not in ruled_out and known.rows[place].get(symbol) == "out"
        ]
        untried = "".join(symbol for symbol in symbols if symbol not in tried)
        return Probe(branches[-1].won, list(map(len, branches)), ruled_out, misplaced, untried)

    return list(map(probe, guesses))


def _symbols_of(answers: Sequence[Answer]) -> set[str]:
    return {symbol for answer in answers for symbol in answer.guess}
