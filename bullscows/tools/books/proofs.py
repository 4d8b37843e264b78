"""Books of proofs, for the games that the search can solve."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from bullscows.core.rules import Code, Rules
from bullscows.solver.book import possible_key
from bullscows.solver.search import Choice
from bullscows.solver.space import Ids, Space, space_of
from bullscows.solver.symmetry import unlike
from bullscows.tools.books.sets import (
    Entries,
    Runner,
    Sets,
    distinct,
    opening,
    proof,
    smallest_first,
    total_after,
)


@dataclass(frozen=True)
class Proofs:
    """Every position after up to two legal guesses, and after up to `written` of any kind.

    After legal guesses, it also holds the best guess that can win.
    """

    rules: Rules
    written: int = 0

    def build(self, run: Runner) -> Entries:
        space = space_of(self.rules)
        level = opening(space)
        early = level | _following(space, level, _legal_guesses)
        late = legal = _following(space, early, _legal_guesses)
        for _ in range(self.written):
            late = late | (level := _following(space, level, _written_guesses))
        late = {key: codes for key, codes in late.items() if key not in early}

        entries = run(partial(self._proof, False), late)
        again = {
            possible_key(key): codes
            for key, codes in late.items()
            if key in legal and entries[key].guess not in codes
        }
        entries |= run(partial(self._proof, True), again)
        # Every part of an early position has its entry by now, so these need no search.
        for key, codes in smallest_first(early):
            choices = [
                Choice(guess, total_after(space, codes, guess, entries), True)
                for guess in map(space.id_of, _legal_guesses(space, codes))
                if len(space.parts(codes, space.text(guess))[0]) < len(codes)
            ]
            choices.sort(key=lambda choice: (choice.total, choice.guess not in codes))
            entries[key] = choices[0]
            if choices[0].guess not in codes:
                entries[possible_key(key)] = next(it for it in choices if it.guess in codes)
        return entries

    def _proof(self, possible_only: bool, codes: Ids) -> Choice:
        return proof(space_of(self.rules), codes, possible_only=possible_only)


def _following(space: Space, sets: Sets, guesses: Callable[[Space, Ids], list[Code]]) -> Sets:
    splits = (
        space.parts(codes, guess) for codes in sets.values() for guess in guesses(space, codes)
    )
    return distinct(space, (part for split in splits for part in split))


def _legal_guesses(space: Space, codes: Ids) -> list[Code]:
    return space.texts(unlike(space, codes, np.arange(space.size)))


def _written_guesses(space: Space, codes: Ids) -> list[Code]:
    free = Space(replace(space.rules, repeats=True, leading_zero=True))
    return _legal_guesses(free, free.ids(space.spelt(codes)))
