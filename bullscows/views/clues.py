"""Scores as the clues of a lock puzzle, in sentences that the reader reads back."""

from bullscows.core.rules import Answer, Rules, Score
from bullscows.views.facts import numeral, so_many


def clue_line(rules: Rules, answer: Answer) -> str:
    """A guess and its clue on one line: `682: One digit is right and in the right place`."""
    return f"{rules.spell(answer.guess)}: {clue_text(rules, answer.score)}"


def clue_text(rules: Rules, score: Score) -> str:
    """A score as a sentence, with no full stop. Its first number is always the total."""
    bulls, cows = score
    if not bulls and not cows:
        return "Nothing is right"
    total = bulls + cows
    right = f"{so_many(rules, total).capitalize()} {'is' if total == 1 else 'are'} right"
    well_placed = _in_places("right", bulls)
    misplaced = _in_places("wrong", cows)
    if bulls and cows:
        return f"{right}: {numeral(bulls)} {well_placed} and {numeral(cows)} {misplaced}"
    if bulls:
        return f"{right} and {well_placed}"
    if cows == 1:
        return f"{right}, but {misplaced}"
    return f"{right}, but {'both' if cows == 2 else 'all'} are {misplaced}"


def _in_places(kind: str, count: int) -> str:
    return f"in the {kind} place" if count == 1 else f"in the {kind} places"
