"""The hint for a position: from a book, from the search, or by the one-step rule."""

from dataclasses import replace

import numpy as np

from bullscows.core.progress import Progress, no_progress
from bullscows.core.rules import Rules, conflicts
from bullscows.solver import Hint
from bullscows.solver.book import has_book, look_up
from bullscows.solver.position import Position
from bullscows.solver.ranking import bred, shortlist, shuffled
from bullscows.solver.search import Search, Solution, obvious_solution
from bullscows.solver.space import Ids, ListedSpace, Space
from bullscows.solver.symmetry import Form, standard_form, useful_guesses
from bullscows.solver.table import LARGEST_TABLE, table_work

# Up to here, which covers four digits, most positions can be proven, and that is worth a wait.
_PROVABLE_CODES = 10_000

_PROOF_BUDGET = 700_000_000
_QUICK_BUDGET = 60_000_000
_BUDGET_PER_CODE = 500
# Without symmetry, only small sets can be proven, and for the others a longer wait adds little.
_PROVABLE_WORDS = 150
_WORD_PROOF_BUDGET = 450_000_000
_WORD_BUDGET = 150_000_000
_SAMPLE = 192
_MOST_RANKED = 4096

# Reviews and simulations meet the same sets again and again.
_MOST_REMEMBERED = 100_000
_remembered: dict[tuple[Rules, int, bool, float], Solution | None] = {}


def hint_for(
    position: Position,
    *,
    possible_only: bool = False,
    patience: float = 1,
    progress: Progress = no_progress,
) -> Hint:
    """The hint for a position that has codes left. `patience` multiplies the work budget."""
    space, codes = position.space, position.codes
    remaining = None if position.estimate else len(codes)
    if solution := remaining and solution_for(space, codes, possible_only, patience, progress):
        guess, expected, proven = solution.guess, solution.total / len(codes), solution.proven
    else:
        guess, expected, proven = _by_rule(position, possible_only, progress), None, False
    text = space.text(tidied(position, guess) if space.whole else guess)
    possible = guess in codes if space.whole else not conflicts(position.answers, text)
    return Hint(text, possible, remaining, expected, proven)


def with_guesses(position: Position) -> Position:
    """The position, in a space that has good guesses beside its codes."""
    if (space := position.space).whole:
        return position
    guesses = bred(space, position.codes)
    return replace(position, space=ListedSpace(space.rules, space.codes, guesses))


def solution_for(
    space: Space,
    codes: Ids,
    possible_only: bool = False,
    patience: float = 1,
    progress: Progress = no_progress,
) -> Solution | None:
    """The book's solution, or else the search's.

    Both work on the standard form, so every relabelling of a position is played alike.
    """
    if obvious := obvious_solution(space, codes):
        return obvious
    if not has_book(space.rules) and not _affordable(space, codes, codes, patience):
        return None
    if not space.whole:
        # Some legal guess that is not here may do better, unless this one tells all codes apart.
        found = live_search(space, codes, possible_only, patience, progress)
        return found and found._replace(proven=found.total <= 2 * len(codes))
    form = standard_form(space, codes)
    solution = solution_of_form(space, form, possible_only, patience, progress)
    return solution and in_own_labels(space, form, solution)


def solution_of_form(
    space: Space,
    form: Form,
    possible_only: bool = False,
    patience: float = 1,
    progress: Progress = no_progress,
) -> Solution | None:
    """The book's solution or the search's, in the labels of the standard form."""
    if solution := look_up(space, form, possible_only=possible_only):
        return solution
    if len(_remembered) > _MOST_REMEMBERED:
        _remembered.clear()
    if (key := (space.rules, form.key, possible_only, patience)) not in _remembered:
        _remembered[key] = live_search(space, form.codes, possible_only, patience, progress)
    return _remembered[key]


def live_search(
    space: Space,
    codes: Ids,
    possible_only: bool = False,
    patience: float = 1,
    progress: Progress = no_progress,
) -> Solution | None:
    """What the search finds in the time that a player will wait."""
    guesses = useful_guesses(space, codes)
    if not _affordable(space, codes, guesses, patience):
        return None
    budget = patience * _live_budget(space, len(codes))
    search = Search(space, codes, guesses, budget, progress, by_shares=patience > 1)
    return search.best(possible_only=possible_only)


def in_own_labels(space: Space, form: Form, solution: Solution) -> Solution:
    """The solution of a standard form, as one of the set that the form was made from."""
    guess = form.labelling.undone(space.codes[:, [solution.guess]])
    return solution._replace(guess=int(space.ids(guess)[0]))


def tidied(position: Position, guess: int) -> int:
    """The same guess with its untried symbols in order: the opening is 0123, not 7305."""
    space, spare = position.space, position.untried
    symbols = space.codes[:, guess].tolist()
    fresh = dict.fromkeys(symbol for symbol in symbols if symbol in spare)
    renamed = dict(zip(fresh, spare, strict=False))
    return space.id_of("".join(space.symbols[renamed.get(symbol, symbol)] for symbol in symbols))


def _live_budget(space: Space, count: int) -> int:
    if not space.symmetric:
        return _WORD_PROOF_BUDGET if count <= _PROVABLE_WORDS else _WORD_BUDGET
    if space.size <= _PROVABLE_CODES:
        return _PROOF_BUDGET
    return max(_QUICK_BUDGET, _BUDGET_PER_CODE * space.size)


def _affordable(space: Space, codes: Ids, guesses: Ids, patience: float) -> bool:
    room = min(patience * _live_budget(space, len(codes)) / 2, LARGEST_TABLE)
    return table_work(space, len(codes), len(guesses)) <= room


def _by_rule(position: Position, possible_only: bool, progress: Progress) -> int:
    space, codes = position.space, position.codes
    if space.whole:
        guesses = space.offered(codes, useful_guesses(space, codes, position.untried))
    else:
        guesses = np.append(shuffled(codes)[:_MOST_RANKED], np.arange(space.secrets, space.size))
    if possible_only:
        guesses = np.intersect1d(guesses, codes, assume_unique=True)
    return int(shortlist(space, codes, guesses, keep=1, sample=_SAMPLE, progress=progress)[0])
