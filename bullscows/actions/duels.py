"""How near is a side to the code that it is after?"""

from collections.abc import Sequence
from itertools import product

from bullscows.core.errors import InputError
from bullscows.core.rules import Answer, Rules, fault, score
from bullscows.game.game import Game

# Importing NumPy takes longer than trying so many spellings without it.
_QUICK_TO_COUNT = 10_000


def opponent_remaining(game: Game) -> int | None:
    """How many codes fit an opponent's answers, if there is one and they can be counted."""
    return count_fitting(game.rules, game.answers_of(game.opponent)) if game.opponent else None


def count_fitting(rules: Rules, answers: Sequence[Answer]) -> int | None:
    if not rules.words and len(rules.symbols) ** rules.length <= _QUICK_TO_COUNT:
        codes = list(map("".join, product(rules.symbols, repeat=rules.length)))
        codes = [code for code in codes if rules.repeats or len(set(code)) == len(code)]
        for answer in answers:
            codes = [code for code in codes if score(code, answer.guess) == answer.score]
        return sum(not fault(rules, code) for code in codes)

    from bullscows.solver.fitting import position_for

    try:
        position = position_for(rules, answers)
    except InputError:
        return None  # A game stays in sight if the search gives up, or its word list is gone.
    return position.estimate or len(position)
