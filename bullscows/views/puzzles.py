"""Lock puzzles as a picture."""

from rich.text import Text

from bullscows.actions.puzzles import Worksheet
from bullscows.setter.locks import Lock
from bullscows.views.clues import clue_text
from bullscows.views.layout import beside, hanging, stacked
from bullscows.views.messages import describe_rules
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
        blocks += [_solution(name, lock, width) for name, lock in named]
    return stacked(blocks, gap=1)


def _puzzle(name: str, lock: Lock, width: int) -> Text:
    terms = f" {DOT} {lock.level} {DOT} {describe_rules(lock.rules)}"
    lines = [Text.assemble((name, STRONG), (terms, FADED))]
    for number, clue in enumerate(lock.clues, start=1):
        guess = Text.assemble((f"{number:>2}  ", FADED), (" ".join(clue.guess), STRONG))
        words = hanging("", Text(clue_text(lock.rules, clue.score)), width - len(guess) - 2)
        lines.append(beside(guess, words, gap=2))
    return stacked(lines)


def _solution(name: str, lock: Lock, width: int) -> Text:
    steps = steps_view(lock.steps, Narrator(lock.rules, lock.clues), width)
    return stacked([Text(f"{name}: the solution", STRONG), steps])
