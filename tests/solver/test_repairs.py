"""Repaired strategies, replayed with a scorer of our own."""

import numpy as np
import pytest

from bullscows.core.rules import Rules
from bullscows.solver.book import within_key
from bullscows.solver.space import space_of
from bullscows.solver.symmetry import standard_form
from bullscows.tools.books.repairs import Repair
from bullscows.tools.books.sets import usual_guess
from tests.brute import split

MASTERMIND = Rules(4, "123456", repeats=True)


def missed(space, codes, guesses, entries):
    """The codes that are not cracked in time by the entries, and elsewhere the usual hints."""
    if len(codes) <= guesses:
        return 0
    if guesses == 0:
        return len(codes)
    form = standard_form(space, codes)
    entry = entries.get(within_key(form.key, guesses))
    guess = entry.guess if entry else usual_guess(space, form)
    ids = {space.text(code): code for code in form.codes if code != guess}
    parts = split(ids, space.text(guess)).values()
    parts_as_ids = (np.array([ids[code] for code in part]) for part in parts)
    return sum(missed(space, part, guesses - 1, entries) for part in parts_as_ids)


@pytest.mark.slow_after_first
@pytest.mark.parametrize(("rules", "guesses"), [(MASTERMIND, 5), (Rules(3), 6)])
def test_a_repair_cracks_the_codes_that_the_usual_hints_miss(rules, guesses):
    space = space_of(rules)
    codes = np.arange(space.size)
    entries = Repair(space).entries(codes, guesses)
    assert missed(space, codes, guesses, {}) > 0
    assert missed(space, codes, guesses, entries) == 0


def test_too_few_guesses_are_refused():
    space = space_of(Rules(3, "123456"))
    with pytest.raises(ValueError, match="no way to crack 120 codes in 3 guesses"):
        Repair(space).entries(np.arange(space.size), 3)
