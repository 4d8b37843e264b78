"""Setting lock puzzles: clues with one solution, which the named techniques reach.

A draft takes clues at random until one code is left, and then drops each that it can spare. Then
one clue after another is changed. A change is kept unless the steps come out further from the level
asked for, or from our taste.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from bullscows.core.chance import Dice
from bullscows.core.errors import InputError
from bullscows.core.limits import CLUES
from bullscows.core.progress import Progress
from bullscows.core.rules import Answer, Code, Rules, Score, code_count
from bullscows.game.presets import LEVELS, PUZZLE_RULES, Level
from bullscows.reasoning.deductions import Rule
from bullscows.reasoning.knowledge import all_about
from bullscows.reasoning.steps import MOST_SUPPOSITIONS_IF_HARD, Problem, level_of, steps_of
from bullscows.reasoning.techniques import SUBTLE
from bullscows.reasoning.telling import Step
from bullscows.setter.drafts import Drafter

_CLASSIC_CLUES = 5


Pattern: TypeAlias = tuple[tuple[Score, ...], tuple[Rule, ...]]
"""What two puzzles share if they differ only in their symbols: their scores and techniques."""


class Recipe(NamedTuple):
    suppositions: range
    steps: range
    """A matter of taste. A short key feels easy, whatever its techniques."""
    patience: int
    """How many drafts in a row may be no better. Those with suppositions are slow to grade."""
    starts: int
    """Rules that give no puzzle in so many fresh starts are refused."""


_HARD = range(1, MOST_SUPPOSITIONS_IF_HARD + 1)
# With more than seven suppositions, a crazy puzzle is only tedious.
_CRAZY = range(_HARD.stop, 8)
_RECIPES = {
    "easy": Recipe(suppositions=range(1), steps=range(1, 7), patience=100, starts=6),
    "normal": Recipe(suppositions=range(1), steps=range(7, 9), patience=40, starts=12),
    "hard": Recipe(suppositions=_HARD, steps=range(9, 11), patience=15, starts=30),
    "crazy": Recipe(suppositions=_CRAZY, steps=range(10, 20), patience=15, starts=80),
}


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
        parts = (part for step in self.steps for part in step.parts)
        return next((part.rule for part in parts if len(part.answers) > 1), None)


class Misfit(NamedTuple):
    """How far a draft is from what is wanted. The first field outweighs the second."""

    level: int
    taste: int


class Setter:
    """Sets puzzles one after another. No code comes twice until all have come."""

    def __init__(self, rules: Rules, level: Level, seed: int, code: Code | None = None) -> None:
        self._rules, self._level, self._chosen = rules, level, code
        self._recipe = _RECIPES[level]
        # With one stream for all levels, a seed would give each the same first code.
        self._dice = Dice(seed, stream=1 + LEVELS.index(level))
        self._drafter = Drafter(rules, level)
        self._codes: set[Code] = set()
        self._patterns: set[Pattern] = set()
        self._last_trick: Rule | None = None

    def next_lock(self, progress: Progress) -> Lock:
        while not (lock := self._search(progress)):
            if not self._patterns:
                raise InputError(
                    f"Found no {self._level} puzzle of {CLUES[0]} to {CLUES[-1]} clues by these "
                    "rules.",
                    remedy="choose another level, length or set of symbols",
                )
            # There are puzzles, but with repeats perhaps none for the codes that are left.
            self._codes.clear()
        self._codes.add(lock.code)
        self._patterns.add(lock.pattern)
        self._last_trick = lock.trick
        return lock

    def _search(self, progress: Progress) -> Lock | None:
        tried: set[frozenset[Answer]] = set()
        for start in range(self._recipe.starts):
            progress(start / self._recipe.starts)
            lock = self._best_lock(self._chosen or self._new_code(), tried)
            if lock and lock.level == self._level:
                return lock
        return None

    def _new_code(self) -> Code:
        if len(self._codes) == code_count(self._rules):
            self._codes.clear()
        code = self._dice.code(self._rules)
        while code in self._codes:
            code = self._dice.code(self._rules)
        return code

    def _best_lock(self, code: Code, tried: set[frozenset[Answer]]) -> Lock | None:
        """Small rules have few drafts, so none that was `tried` is graded again."""
        best: Lock | None = None
        drafts_in_vain = 0
        while drafts_in_vain < self._recipe.patience:
            drafts_in_vain += 1
            clues = self._drafter.draft(code, self._dice, best.clues if best else ())
            lock = None if frozenset(clues) in tried else self._fair_lock(code, clues)
            tried.add(frozenset(clues))
            if not lock:
                continue
            misfit = self._misfit(lock)
            if not any(misfit):
                return lock
            if not best or misfit < self._misfit(best):
                best, drafts_in_vain = lock, 0
            elif misfit == self._misfit(best):
                best = lock  # A step sideways may open a way on.
        return best

    def _fair_lock(self, code: Code, clues: tuple[Answer, ...]) -> Lock | None:
        """The puzzle, if it keeps every promise but that it may be too easy."""
        rules, level = self._rules, self._level
        if len(clues) not in CLUES:
            return None
        # A beginner would take a symbol that stands in no clue for a misprint.
        shown = {symbol for clue in clues for symbol in clue.guess}
        if level in ("easy", "normal") and not shown.issuperset(code):
            return None
        if (rules, level) == (PUZZLE_RULES["easy"], "easy") and not _looks_classic(clues):
            return None
        problem = Problem(rules, dict(enumerate(clues, start=1)), all_about(rules, code))
        steps = steps_of(problem, most_suppositions=self._recipe.suppositions[-1])
        if steps[-1].rule == "cases":
            return None
        return Lock(rules, level_of(steps), clues, code, steps)

    def _misfit(self, lock: Lock) -> Misfit:
        level = self._level
        suppositions = sum(step.rule == "suppose" for step in lock.steps)
        level_gap = (lock.level != level) + _gap(suppositions, self._recipe.suppositions)
        techniques = {part.rule for step in lock.steps for part in step.parts}
        flaws = [
            _gap(len(lock.steps), self._recipe.steps),
            level == "easy" and not techniques.isdisjoint(SUBTLE),
            # A normal puzzle is all about its trick, so two in a row should not share one.
            level == "normal" and lock.trick == self._last_trick,
            lock.pattern in self._patterns,
        ]
        return Misfit(level_gap, sum(flaws))


def _gap(number: int, wanted: range) -> int:
    return min(abs(number - each) for each in wanted)


def _looks_classic(clues: Sequence[Answer]) -> bool:
    """Like the lock that everyone knows: five lines, of which one has nothing right."""
    scores = [clue.score for clue in clues]
    is_varied = any(score.bulls for score in scores) and any(sum(score) > 1 for score in scores)
    return len(clues) == _CLASSIC_CLUES and scores.count(Score(0, 0)) == 1 and is_varied
