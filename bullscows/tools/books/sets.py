"""Sets of codes in standard form, each under its key: what both kinds of book are made of."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

import numpy as np

from bullscows.solver.book import SMALL
from bullscows.solver.search import Choice, Search, obvious_choice
from bullscows.solver.space import Ids, Space
from bullscows.solver.symmetry import standard_form, useful_guesses

Sets: TypeAlias = dict[int, Ids]
Entries: TypeAlias = dict[int, Choice]
Runner: TypeAlias = Callable[[Callable[[Ids], Choice], Sets], Entries]
"""Finds a choice for each set. It may share the work out, and recall a key that it has done."""


def distinct(space: Space, sets: Iterable[Ids]) -> Sets:
    """One of each kind of the sets that are large enough for a book."""
    forms = (standard_form(space, codes) for codes in sets if len(codes) > SMALL)
    return {form.key: form.codes for form in forms}


def opening(space: Space) -> Sets:
    return distinct(space, [np.arange(space.size)])


def smallest_first(sets: Sets) -> list[tuple[int, Ids]]:
    """The order in which every set comes after its parts."""
    return sorted(sets.items(), key=lambda item: len(item[1]))


def proof(space: Space, codes: Ids, *, possible_only: bool = False) -> Choice:
    choice = obvious_choice(space, codes) or Search(
        space, codes, useful_guesses(space, codes)
    ).best(possible_only=possible_only)
    assert choice is not None and choice.proven
    return choice


def total_after(space: Space, codes: Ids, guess: int, entries: Entries) -> int:
    """The total of opening with a guess, each part having an entry or being too small for one."""
    choices = (
        entries[standard_form(space, part).key] if len(part) > SMALL else proof(space, part)
        for part in space.parts(codes, space.text(guess))
    )
    return len(codes) + sum(choice.total for choice in choices)
