"""The opening books: a guess and a total for each position, shared by all its relabellings."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bullscows import words
from bullscows.core.rules import Rules, bars_zero
from bullscows.solver.search import Solution
from bullscows.solver.space import Space
from bullscows.solver.symmetry import Form

FOLDER = Path(__file__).with_name("books")

# A book leaves out the sets up to this size: a live search plays them as well, at once.
SMALL = 12
# From a set of up to this size, following the usual hints to every end is quick enough for a hint.
FOLLOWED = 200
# No book speaks of more guesses.
_MOST_GUESSES = 63

# A book file is these records, in the order of their keys. Guesses are in the standard form.
_RECORD = np.dtype([("key", "<u8"), ("guess", "<u4"), ("total", "<u4"), ("proven", "u1")])


@cache
def book_name(rules: Rules) -> str:
    """Games that differ only in the names of their symbols share a book.

    A word game's book is named for its words and their marks, so that no other list can use it.
    """
    if rules.words:
        marks = (f"{word}!" for word in words.marked(rules))
        secrets = [f"{word}?" for word in words.everyday(rules)] if rules.everyday else []
        checksum = words.digest([rules.symbols, *words.codes(rules), *marks, *secrets])
        options = "-repeats" * rules.repeats + "-everyday" * rules.everyday
        return f"{rules.length}-words{options}-{checksum}"
    options = "-repeats" * rules.repeats + "-no-leading-zero" * bars_zero(rules)
    return f"{rules.length}-of-{len(rules.symbols)}{options}"


def possible_key(key: int) -> int:
    """Where a book holds the best guess that can win, if that is not the entry under `key`."""
    return key ^ 1


def within_name(rules: Rules) -> str:
    """The book for the other objective. Its totals are the codes missed."""
    return f"{book_name(rules)}-within"


def within_key(key: int, guesses: int) -> int:
    return key ^ guesses << 1


def tally_key(key: int, guesses: int) -> int:
    """Where a book for the other objective says how many codes the usual hints miss."""
    return within_key(key, guesses) ^ 1


def look_up(space: Space, form: Form, *, possible_only: bool = False) -> Solution | None:
    """The book's solution for a set in standard form, if it has one."""
    records, best = _records(book_name(space.rules)), form.key
    for key in (possible_key(best), best) if possible_only else (best,):
        for _, guess, total, proven in records[records["key"] == key].tolist():
            if not possible_only or guess in form.codes:
                return Solution(guess, total, bool(proven))
    return None


def lines_within(rules: Rules, form: Form) -> dict[int, Solution]:
    """For some numbers of guesses, the guess that misses the fewest codes of a set."""
    return _by_guesses(rules, within_key(form.key, 0))


def tallies(rules: Rules, form: Form) -> dict[int, Solution]:
    """For some numbers of guesses, a set's usual hint and the codes that the usual hints miss."""
    return _by_guesses(rules, tally_key(form.key, 0))


def _by_guesses(rules: Rules, key: int) -> dict[int, Solution]:
    records = _records(within_name(rules))
    differences = records["key"] ^ np.uint64(key)
    found = records[(differences % 2 == 0) & (differences // 2 <= _MOST_GUESSES)].tolist()
    return {
        (own ^ key) // 2: Solution(guess, total, bool(sure)) for own, guess, total, sure in found
    }


def has_book(rules: Rules) -> bool:
    return len(_records(book_name(rules))) > 0


def has_within_book(rules: Rules) -> bool:
    return len(_records(within_name(rules))) > 0


def proves_opening(rules: Rules) -> bool:
    """Whether it is a book of proofs. The opening is the entry with the largest total."""
    records = _records(book_name(rules))
    return has_book(rules) and bool(records["proven"][records["total"].argmax()])


def encoded(entries: Mapping[int, Solution]) -> bytes:
    return np.array([(key, *entries[key]) for key in sorted(entries)], _RECORD).tobytes()


@cache
def _records(name: str) -> NDArray[np.void]:
    path = FOLDER / f"{name}.book"
    return np.frombuffer(path.read_bytes() if path.exists() else b"", _RECORD)
