"""Work is counted, never timed, so that the same answers give the same hint on any machine."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from bullscows.core.progress import Progress, no_progress

# A unit of work is roughly a nanosecond, and the prices that callers pay are fitted to profiles.
# A wrong price can only make a search stop early or late. A step is a few calls into NumPy.
STEP = 15_000


class OutOfBudgetError(Exception):
    pass


class Budget:
    def __init__(self, limit: float = math.inf, progress: Progress = no_progress) -> None:
        self.limit, self.spent, self._progress = limit, 0, progress
        self._stop = limit

    def spend(self, work: int) -> None:
        """Pay in advance for one step and some more work."""
        self.spent += STEP + work
        if self.spent > self._stop:
            raise OutOfBudgetError
        self._progress(self.spent / self.limit)

    @contextmanager
    def share(self, part: float) -> Iterator[None]:
        """Run out once this part of what is left has been spent."""
        self._stop = self.spent + part * (self.limit - self.spent)
        try:
            yield
        finally:
            self._stop = self.limit
