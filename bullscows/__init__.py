"""Bulls and Cows. The names in `__all__` are the library; every submodule is internal."""

from bullscows.errors import BullsCowsError
from bullscows.rules import Answer, Rules, Score, score

__all__ = ["Answer", "BullsCowsError", "Rules", "Score", "score"]
__version__ = "1.0.0"
