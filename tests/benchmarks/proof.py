"""The four-digit optimum, proven with no book, on one core: `python tests/benchmarks/proof.py`."""

import time

from bullscows.rules import Rules
from bullscows.solver.bookmaking.sets import proof
from bullscows.solver.position import Position

if __name__ == "__main__":
    start, opening = time.process_time(), Position.of(Rules(4))
    total = proof(opening.space, opening.codes).total
    print(f"Proved {total:,} in {time.process_time() - start:.0f} CPU seconds.")
