"""Bulls and Cows. The names in `__all__` are the library; every submodule is internal."""

from bullscows.actions.library import hint
from bullscows.core.errors import BullsCowsError, ContradictionError, InputError, NothingToDoError
from bullscows.core.rules import Answer, Rules, Score, score
from bullscows.solver import Hint

__all__ = [
    "Answer",
    "BullsCowsError",
    "ContradictionError",
    "Hint",
    "InputError",
    "NothingToDoError",
    "Rules",
    "Score",
    "hint",
    "score",
]
__version__ = "1.1.0"
