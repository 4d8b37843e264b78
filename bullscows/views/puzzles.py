"""Lock puzzles as a picture."""

from rich.text import Text

from bullscows.actions.puzzles import Worksheet
from bullscows.setter.locks import Lock
from bullscows.views.layout import hanging, stacked
from bullscows.views.messages import describe_colours, describe_rules
from bullscows.views.notepad import clue_list
from bullscows.views.sentences import Narrator
from bullscows.views.steps import steps_view
from bullscows.views.theme import DOT, FADED, STRONG


def puzzles_view(sheet: Worksheet, with_key: bool, width: int) -> Text:
    """The solutions come after all the puzzles, out of sight for as long as possible."""
    several = len(sheet.locks) > 1
    names = [f"Lock {number}" if several else "Lock" for number in range(1, len(sheet.locks) + 1)]
    named = list(zip(names, sheet.locks, strict=True))
    blocks = [_puzzle(name, lock, width) for name, lock in named]
    if with_key:
        blocks += [_solution(name, lock, several, width) for name, lock in named]
    return stacked(blocks, gap=1)


def _puzzle(name: str, lock: Lock, width: int) -> Text:
    terms = f" {DOT} {lock.level} {DOT} {describe_rules(lock.rules)}"
    heading = [Text.assemble((name, STRONG), (terms, FADED))]
    heading += [Text(colours, FADED) for colours in describe_colours(lock.rules)]
    lines = [hanging("", line, width) for line in heading]
    return stacked([*lines, clue_list(lock.rules, lock.clues, width)])


def _solution(name: str, lock: Lock, with_clues: bool, width: int) -> Text:
    heading = Text(f"{name}: the solution", STRONG)
    steps = steps_view(lock.steps, Narrator(lock.rules, lock.clues, noun="clue"), width)
    if not with_clues:
        return stacked([heading, steps])
    return stacked([heading, clue_list(lock.rules, lock.clues, width), Text(), steps])
