"""Setting lock puzzles: clues with one solution, which the named techniques reach.

A draft takes clues at random until one code is left, and then drops each that it can spare. It is
kept if its steps come out at the level asked for.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple, TypeAlias

from bullscows.core.chance import Dice
from bullscows.core.errors import InputError
from bullscows.core.limits import CLUES
from bullscows.core.progress import Progress, no_progress
from bullscows.core.rules import Answer, Code, Rules, Score, code_count
from bullscows.game.presets import LEVELS, PUZZLE_RULES, Level
from bullscows.reasoning.deductions import Rule
from bullscows.reasoning.knowledge import all_about
from bullscows.reasoning.steps import MOST_SUPPOSITIONS_IF_HARD, Problem, level_of, steps_of
from bullscows.reasoning.techniques import SUMS
from bullscows.reasoning.telling import Step
from bullscows.setter.drafts import Drafter

# Rules that give no puzzle in so many drafts are refused.
_MOST_DRAFTS = 600
# Small rules have few patterns, so the wish for a new one must not last.
_MOST_PASSED_OVER = 6
_CLASSIC_CLUES = 5
# With more than these, a crazy puzzle is only tedious.
_MOST_SUPPOSITIONS = {"easy": 0, "normal": 0, "hard": MOST_SUPPOSITIONS_IF_HARD, "crazy": 7}
# These read one answer, but take more thought than a first puzzle should.
_SUBTLE = ("one-cow", "either-bull", *SUMS)


Pattern: TypeAlias = tuple[tuple[Score, ...], tuple[Rule, ...]]
"""What two puzzles share if they differ only in their symbols: their scores and techniques."""


class Lock(NamedTuple):
    rules: Rules
    level: Level
    clues: tuple[Answer, ...]
    code: Code
    steps: Sequence[Step]

    @property
    def pattern(self) -> Pattern:
        return tuple(sorted(clue.score for clue in self.clues)), tuple(s.rule for s in self.steps)

    @property
    def trick(self) -> Rule | None:
        """The technique by which it first takes clues together."""
        together = (step for step in self.steps if len(step.answers) > 1 and not step.supposed)
        return next((step.rule for step in together), None)


class Setter:
    """Sets puzzles one after another. No code comes twice until all have come."""

    def __init__(self, rules: Rules, level: Level, seed: int, code: Code | None = None) -> None:
        self._rules, self._level, self._chosen = rules, level, code
        # With one stream for all levels, a seed would give each the same first code.
        self._dice = Dice(seed, stream=1 + LEVELS.index(level))
        self._drafter = Drafter(rules, level)
        self._codes: set[Code] = set()
        self._patterns: set[Pattern] = set()
        self._last_trick: Rule | None = None

    def next_lock(self, progress: Progress = no_progress) -> Lock:
        lock = self._best_lock(progress)
        self._codes.add(lock.code)
        self._patterns.add(lock.pattern)
        self._last_trick = lock.trick
        return lock

    def _new_code(self) -> Code:
        if len(self._codes) == code_count(self._rules):
            self._codes.clear()
        code = self._dice.code(self._rules)
        while code in self._codes:
            code = self._dice.code(self._rules)
        return code

    def _best_lock(self, progress: Progress) -> Lock:
        """The first fair puzzle that is also to our taste, or else the last of a few."""
        passed_over = []
        for lock in islice(self._fair_locks(progress), _MOST_PASSED_OVER):
            if self._is_to_taste(lock):
                return lock
            passed_over.append(lock)
        if not passed_over:
            raise InputError(
                f"Found no {self._level} puzzle of {CLUES[0]} to {CLUES[-1]} clues by these rules.",
                remedy="choose another level, length or set of symbols",
            )
        return passed_over[-1]

    def _is_to_taste(self, lock: Lock) -> bool:
        techniques = {part.rule for step in lock.steps for part in step.parts}
        if lock.level == "easy" and not techniques.isdisjoint(_SUBTLE):
            return False
        # A normal puzzle is all about its trick, so two in a row should not share one.
        if lock.level == "normal" and lock.trick == self._last_trick:
            return False
        return lock.pattern not in self._patterns

    def _fair_locks(self, progress: Progress) -> Iterator[Lock]:
        rules, level = self._rules, self._level
        is_classic = (rules, level) == (PUZZLE_RULES["easy"], "easy")
        for draft in range(_MOST_DRAFTS):
            progress(draft / _MOST_DRAFTS)
            code = self._chosen or self._new_code()
            clues = self._drafter.draft(code, self._dice)
            if len(clues) not in CLUES or (is_classic and not _looks_classic(clues)):
                continue
            if lock := _graded(rules, level, clues, code):
                yield lock


def _graded(rules: Rules, level: Level, clues: tuple[Answer, ...], code: Code) -> Lock | None:
    """The puzzle, if it is of this level and needs no last resort."""
    problem = Problem(rules, dict(enumerate(clues, start=1)), all_about(rules, code))
    steps = steps_of(problem, most_suppositions=_MOST_SUPPOSITIONS[level])
    if level_of(steps) != level or steps[-1].rule == "cases":
        return None
    return Lock(rules, level, clues, code, steps)


def _looks_classic(clues: Sequence[Answer]) -> bool:
    """Like the lock that everyone knows: five lines, of which one has nothing right."""
    scores = [clue.score for clue in clues]
    is_varied = any(score.bulls for score in scores) and any(sum(score) > 1 for score in scores)
    return len(clues) == _CLASSIC_CLUES and scores.count(Score(0, 0)) == 1 and is_varied
