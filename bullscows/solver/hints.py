"""The hint for a position: from a book, from the search, or by the one-step rule."""

import numpy as np

from bullscows.core.rules import Rules
from bullscows.solver import Hint
from bullscows.solver.book import has_book, look_up
from bullscows.solver.position import Position
from bullscows.solver.progress import Progress, no_progress
from bullscows.solver.ranking import shortlist
from bullscows.solver.search import Choice, Search, obvious_choice
from bullscows.solver.space import Space
from bullscows.solver.symmetry import standard_form, useful_guesses
from bullscows.solver.table import table_work

# Up to here, which covers four digits, most positions can be proven, and that is worth a wait.
_PROVABLE_CODES = 10_000

_PROOF_BUDGET = 700_000_000
_QUICK_BUDGET = 60_000_000
_BUDGET_PER_CODE = 500
# Without symmetry, only small sets can be proven, and for the others a longer wait adds little.
_PROVABLE_WORDS = 150
_WORD_PROOF_BUDGET = 450_000_000
_WORD_BUDGET = 150_000_000
_LARGEST_TABLE = 300_000_000
_SAMPLE = 192

# Reviews and simulations meet the same sets again and again.
_REMEMBERED = 100_000
_searched: dict[tuple[Rules, int, bool, float], Choice | None] = {}


def hint_for(
    position: Position,
    *,
    possible_only: bool = False,
    patience: float = 1,
    progress: Progress = no_progress,
) -> Hint:
    """The hint for a position that has codes left. `patience` multiplies the work budget."""
    space, codes = position.space, position.codes
    budget = patience * _live_budget(space, len(codes))
    if choice := obvious_choice(space, codes) or _choice(position, possible_only, budget, progress):
        guess, expected, proven = choice.guess, choice.total / len(codes), choice.proven
    else:
        guess, expected, proven = _by_rule(position, possible_only, progress), None, False
    return Hint(space.text(guess), guess in codes, len(codes), expected, proven)


def _live_budget(space: Space, count: int) -> int:
    if not space.symmetric:
        return _WORD_PROOF_BUDGET if count <= _PROVABLE_WORDS else _WORD_BUDGET
    if space.size <= _PROVABLE_CODES:
        return _PROOF_BUDGET
    return max(_QUICK_BUDGET, _BUDGET_PER_CODE * space.size)


def _choice(
    position: Position, possible_only: bool, budget: float, progress: Progress
) -> Choice | None:
    """The book's choice, or else the search's.

    Both work on the standard form, so every relabelling of a position is played alike.
    """
    space, room = position.space, min(budget / 2, _LARGEST_TABLE)
    if not has_book(space.rules) and table_work(space, len(position), len(position)) > room:
        return None
    form = standard_form(space, position.codes)
    if (choice := look_up(space, form, possible_only=possible_only)) is None:
        if len(_searched) > _REMEMBERED:
            _searched.clear()
        if (key := (space.rules, form.key, possible_only, budget)) not in _searched:
            guesses = useful_guesses(space, form.codes)
            if table_work(space, len(position), len(guesses)) <= room:
                search = Search(space, form.codes, guesses, budget, progress)
                _searched[key] = search.best(possible_only=possible_only)
        choice = _searched.get(key)
    if choice is None:
        return None
    symbols = form.labelling.undone(space.codes[:, [choice.guess]]).ravel().tolist()
    return choice._replace(guess=_tidied(position, symbols))


def _tidied(position: Position, symbols: list[int]) -> int:
    """The same guess with its untried symbols in order: the opening is 0123, not 7305."""
    space, spare = position.space, position.untried
    fresh = dict.fromkeys(symbol for symbol in symbols if symbol in spare)
    renamed = dict(zip(fresh, spare, strict=False))
    return space.id_of("".join(space.symbols[renamed.get(symbol, symbol)] for symbol in symbols))


def _by_rule(position: Position, possible_only: bool, progress: Progress) -> int:
    space, codes = position.space, position.codes
    guesses = useful_guesses(space, codes, position.untried)
    if possible_only:
        guesses = np.intersect1d(guesses, codes, assume_unique=True)
    return int(shortlist(space, codes, guesses, keep=1, sample=_SAMPLE, progress=progress)[0])
