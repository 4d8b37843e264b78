"""What can be worked out about a game in progress. NumPy is loaded only for a hint."""

from itertools import permutations, product

from bullscows.core.rules import code_count, fault, score
from bullscows.game.game import Game

_QUICK_TO_COUNT = 10_000


def opponent_remaining(game: Game) -> int | None:
    """How many codes fit the computer's answers, if it is playing.

    `show` tells this, and a duel has so few codes that importing NumPy takes longer than counting.
    """
    rules = game.rules
    if game.computer is None or code_count(rules) > _QUICK_TO_COUNT:
        return None
    if not (answers := game.answers_of(game.computer)):
        return code_count(rules)
    symbols, length = rules.symbols, rules.length
    every = product(symbols, repeat=length) if rules.repeats else permutations(symbols, length)
    codes = list(map("".join, every))
    for guess, bulls, cows in answers:
        codes = [code for code in codes if score(code, guess) == (bulls, cows)]
    return sum(not fault(rules, code) for code in codes)
