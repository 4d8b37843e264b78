"""Proofs with no book, with `by_shares` and without: `python tests/benchmarks/proof.py`."""

import time

from bullscows.core.rules import Answer, Rules
from bullscows.solver.position import Position
from bullscows.solver.search import Search
from bullscows.solver.symmetry import standard_form, useful_guesses

PROOFS = {
    "short": (Rules(4, repeats=True), [Answer("9274", 1, 1), Answer("7002", 0, 0)]),
    "long": (Rules(4), []),
}
# Any limit gives the narrow passes of a hint.
BUDGETS = {"short": 1e12, "long": float("inf")}


def main():
    print("proof  by shares   total  billions of work  CPU seconds")
    for name, (rules, answers) in PROOFS.items():
        position = Position.of(rules, answers)
        space = position.space
        codes = standard_form(space, position.codes).codes
        for by_shares in (True, False):
            start, guesses = time.process_time(), useful_guesses(space, codes)
            search = Search(space, codes, guesses, BUDGETS[name], by_shares=by_shares)
            total, work = search.best().total, search._budget.spent / 1e9
            seconds = time.process_time() - start
            print(f"{name:<7}{by_shares!s:>9}{total:>8,}{work:>18.2f}{seconds:>13.1f}", flush=True)


if __name__ == "__main__":
    main()
