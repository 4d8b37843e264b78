"""How many codes the usual hints miss, for the sets from which following them would take long."""

from collections import Counter

import numpy as np

from bullscows.solver.book import FOLLOWED, tally_key
from bullscows.solver.search import Solution
from bullscows.solver.space import Ids, Space
from bullscows.solver.symmetry import standard_form
from bullscows.tools.books.sets import Entries, usual_guess

# With fewer guesses than this, the misses follow from the sizes of the first guess's parts.
_FEWEST_GUESSES = 3


def tallies(space: Space) -> Entries:
    """For each large set on the line of hints: its misses in 3, 4, ... guesses, down to none."""
    entries: Entries = {}
    known: dict[int, Counter[int]] = {}

    def lengths(codes: Ids) -> Counter[int]:
        """How many of the codes take each number of guesses."""
        if len(codes) <= 2:
            return Counter(range(1, len(codes) + 1))
        form = standard_form(space, codes)
        if form.key not in known:
            usual = usual_guess(space, form)
            assert usual is not None
            taken = known[form.key] = Counter({1: int(usual in form.codes)})
            for part in space.parts(form.codes, space.text(usual)):
                taken.update({length + 1: count for length, count in lengths(part).items()})
            if len(codes) > FOLLOWED:
                for guesses in range(_FEWEST_GUESSES, max(taken) + 1):
                    misses = sum(count for length, count in taken.items() if length > guesses)
                    entries[tally_key(form.key, guesses)] = Solution(usual, misses, False)
        return known[form.key]

    lengths(np.arange(space.secrets))
    return entries
