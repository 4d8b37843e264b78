"""The four-digit optimum, proven with no book, on one core: `python tests/benchmarks/proof.py`."""

import time

from bullscows.core.rules import Rules
from bullscows.solver.position import Position
from bullscows.tools.books.sets import proof

if __name__ == "__main__":
    start, opening = time.process_time(), Position.of(Rules(4))
    total = proof(opening.space, opening.codes).total
    print(f"Proved {total:,} in {time.process_time() - start:.0f} CPU seconds.")
