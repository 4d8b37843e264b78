"""Books of proofs, for the games that the search can solve."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from bullscows.core.rules import Code, Rules
from bullscows.solver.book import book_name, possible_key
from bullscows.solver.hints import live_search
from bullscows.solver.partitions import part_sizes
from bullscows.solver.search import Solution
from bullscows.solver.space import Ids, Space, space_of
from bullscows.solver.symmetry import standard_form, unmirrored
from bullscows.tools.books.sets import (
    Entries,
    Runner,
    Sets,
    distinct,
    opening,
    proof,
    smallest_first,
    total_after,
    with_possible,
)


@dataclass(frozen=True)
class ProofBook:
    """Every position after up to two legal guesses, and after up to `written` of any kind.

    After legal guesses, it also holds the best guess that can win. With `large`, it goes on to
    every position of more codes than that, after any number of legal guesses.
    """

    rules: Rules
    written: int = 0
    large: int | None = None

    @property
    def name(self) -> str:
        return book_name(self.rules)

    def build(self, run: Runner) -> Entries:
        space = space_of(self.rules)
        level = opening(space)
        early = level | _following(space, level, _legal_guesses)
        late = legal = _following(space, early, _legal_guesses)
        for _ in range(self.written):
            late = late | (level := _following(space, level, _written_guesses))
        late = {key: codes for key, codes in late.items() if key not in early}

        entries = run(partial(proof, space), late)
        again = {
            possible_key(key): codes
            for key, codes in late.items()
            if key in legal and entries[key].guess not in codes
        }
        entries |= run(partial(proof, space, possible_only=True), again)
        # Every part of an early position has its entry by now, so these need no search.
        for key, codes in smallest_first(early):
            solutions = [
                Solution(guess, total_after(space, codes, guess, entries), True)
                for guess in map(space.id_of, _legal_guesses(space, codes))
                if len(space.parts(codes, space.text(guess))[0]) < len(codes)
            ]
            solutions.sort(key=lambda solution: (solution.total, solution.guess not in codes))
            entries[key] = solutions[0]
            if solutions[0].guess not in codes:
                entries[possible_key(key)] = next(it for it in solutions if it.guess in codes)
        if self.large:
            sets = _larger_than(space, self.large)
            found = run(partial(_patient, space), {key: sets[key] for key in sets.keys() - entries})
            entries |= with_possible(space, sets, found, run)
        return entries


def _patient(space: Space, codes: Ids) -> Solution:
    """A proof that breaks ties as a player's own search does."""
    solution = live_search(space, codes, patience=1e6)
    assert solution is not None and solution.proven
    return solution


def _following(space: Space, sets: Sets, guesses: Callable[[Space, Ids], list[Code]]) -> Sets:
    splits = (
        space.parts(codes, guess) for codes in sets.values() for guess in guesses(space, codes)
    )
    return distinct(space, (part for split in splits for part in split))


def _larger_than(space: Space, size: int) -> Sets:
    sets = opening(space)
    waiting, seen = list(sets.values()), set()
    while waiting:
        codes = waiting.pop()
        guesses = unmirrored(space, codes, np.arange(space.size))
        largest = part_sizes(space, codes, guesses).max(axis=0)
        for guess in space.texts(guesses[(size < largest) & (largest < len(codes))]):
            for part in space.parts(codes, guess):
                if len(part) > size and (name := part.astype(np.uint32).tobytes()) not in seen:
                    seen.add(name)
                    if (form := standard_form(space, part)).key not in sets:
                        sets[form.key] = form.codes
                        waiting.append(form.codes)
    return sets


def _legal_guesses(space: Space, codes: Ids) -> list[Code]:
    return space.texts(unmirrored(space, codes, np.arange(space.size)))


def _written_guesses(space: Space, codes: Ids) -> list[Code]:
    free = Space(replace(space.rules, repeats=True, leading_zero=True))
    return _legal_guesses(free, free.ids(space.spelt(codes)))
