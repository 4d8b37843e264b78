"""Sets of codes in standard form, each under its key: what both kinds of book are made of."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeAlias

import numpy as np

from bullscows.solver.book import SMALL, possible_key
from bullscows.solver.hints import live_search, solution_of_form
from bullscows.solver.search import Search, Solution, obvious_solution
from bullscows.solver.space import Ids, Space
from bullscows.solver.symmetry import Form, standard_form, useful_guesses

Sets: TypeAlias = dict[int, Ids]
Entries: TypeAlias = dict[int, Solution]
Runner: TypeAlias = Callable[[Callable[[Ids], Solution], Sets], Entries]
"""Finds a solution for each set. It may share the work out, and recall a key that it has done."""

# Keeps the runner from taking one question about a set for another.
_LIVE = 1 << 32


def distinct(space: Space, sets: Iterable[Ids]) -> Sets:
    """One of each kind of the sets that are large enough for a book."""
    forms = (standard_form(space, codes) for codes in sets if len(codes) > SMALL)
    return {form.key: form.codes for form in forms}


def opening(space: Space) -> Sets:
    return distinct(space, [np.arange(space.secrets)])


def smallest_first(sets: Sets) -> list[tuple[int, Ids]]:
    """The order in which every set comes after its parts."""
    return sorted(sets.items(), key=lambda item: len(item[1]))


def proof(space: Space, codes: Ids, *, possible_only: bool = False) -> Solution:
    solution = obvious_solution(space, codes) or Search(
        space, codes, useful_guesses(space, codes)
    ).best(possible_only=possible_only)
    assert solution is not None and solution.proven
    return solution


def usual_guess(space: Space, form: Form) -> int | None:
    """The usual hint in the labels of a standard form, unless it comes from the one-step rule."""
    solution = obvious_solution(space, form.codes) or solution_of_form(space, form)
    return None if solution is None else solution.guess


def total_after(space: Space, codes: Ids, guess: int, entries: Entries) -> int:
    """The total of opening with a guess, each part having an entry or being too small for one."""
    solutions = (
        entries[standard_form(space, part).key] if len(part) > SMALL else proof(space, part)
        for part in space.parts(codes, space.text(guess))
    )
    return len(codes) + sum(solution.total for solution in solutions)


def proven_live(space: Space, possible_only: bool, sets: Sets, run: Runner) -> Entries:
    """The solutions that a player's own search proves."""
    found = run(partial(_live, space, possible_only), {key ^ _LIVE: sets[key] for key in sets})
    return {key: found[key ^ _LIVE] for key in sets if found[key ^ _LIVE].proven}


def with_possible(space: Space, sets: Sets, entries: Entries, run: Runner) -> Entries:
    """The entries, and those needed so that they change no `possible_only` hint that is proven.

    An entry whose guess can win serves for that hint too, and the search may break a tie otherwise.
    """
    asked = {possible_key(key): sets[key] for key in entries if entries[key].guess in sets[key]}
    live = proven_live(space, True, asked, run)
    return entries | {key: live[key] for key in live if live[key] != entries[possible_key(key)]}


def _live(space: Space, possible_only: bool, codes: Ids) -> Solution:
    found = obvious_solution(space, codes) or live_search(space, codes, possible_only)
    return found or Solution(0, 0, False)
