"""Setting lock puzzles: clues with one solution, which the named techniques reach.

A draft takes clues at random until one code is left, and then drops each that it can spare. It is
kept if its steps come out at the level asked for.
"""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from bullscows.core.chance import Dice
from bullscows.core.errors import InputError
from bullscows.core.limits import CLUES
from bullscows.core.rules import Answer, Code, Rules, Score, code_count
from bullscows.game.presets import Level
from bullscows.reasoning.knowledge import all_about
from bullscows.reasoning.steps import MOST_SUPPOSITIONS, Problem, level_of, steps_of
from bullscows.reasoning.telling import Step
from bullscows.setter.drafts import Drafter

# Rules that give no puzzle in so many drafts are refused.
_DRAFTS = 600
# After so many drafts, any fair puzzle will do, however dull or like an earlier one.
_FUSSY_DRAFTS = 150
_CLASSIC_CLUES = 5


class Lock(NamedTuple):
    rules: Rules
    level: Level
    clues: tuple[Answer, ...]
    code: Code
    steps: Sequence[Step]

    @property
    def pattern(self) -> object:
        """What two puzzles share if they differ only in their symbols and the order of clues."""
        return tuple(sorted(clue.score for clue in self.clues)), tuple(s.rule for s in self.steps)


def locks(rules: Rules, level: Level, seed: int) -> Iterator[Lock]:
    """Puzzles without end. No code comes twice until all have come."""
    drafter, dice = Drafter(rules), Dice(seed)
    codes: set[Code] = set()
    patterns: set[object] = set()
    while True:
        if len(codes) == code_count(rules):
            codes.clear()
        while (code := dice.code(rules)) in codes:
            pass
        lock = _lock(drafter, level, code, dice, patterns)
        codes.add(code)
        patterns.add(lock.pattern)
        yield lock


def _lock(drafter: Drafter, level: Level, code: Code, dice: Dice, patterns: set[object]) -> Lock:
    rules, fair = drafter.rules, None
    for draft in count(1):
        fussy = draft <= _FUSSY_DRAFTS
        if fair and not fussy:
            return fair
        # An earlier puzzle proves that there are more, since all codes are alike.
        if draft > _DRAFTS and not patterns:
            break
        clues = drafter.draft(code, dice, with_blank=level == "easy" and fussy)
        if len(clues) not in CLUES or (fussy and level == "easy" and not _is_classic(clues)):
            continue
        if lock := _graded(rules, level, clues, code):
            if lock.pattern not in patterns:
                return lock
            fair = lock
    raise InputError(
        f"These rules give no {level} puzzle of {CLUES[0]} to {CLUES[-1]} clues.",
        remedy="choose another level, length or set of symbols",
    )


def _graded(rules: Rules, level: Level, clues: tuple[Answer, ...], code: Code) -> Lock | None:
    """The puzzle, if it is of this level and needs no last resort."""
    problem = Problem(rules, dict(enumerate(clues, start=1)), all_about(rules, code))
    steps = steps_of(problem, most_suppositions=MOST_SUPPOSITIONS[level])
    if level_of(steps) != level or steps[-1].rule == "cases":
        return None
    return Lock(rules, level, clues, code, steps)


def _is_classic(clues: Sequence[Answer]) -> bool:
    """Like the lock that everyone knows: five lines, of which one has nothing right."""
    scores = [clue.score for clue in clues]
    has_bull = any(score.bulls for score in scores)
    return len(clues) == _CLASSIC_CLUES and scores.count(Score(0, 0)) == 1 and has_bull
