"""Bulls and Cows. The names in `__all__` are the library; every submodule is internal.

They are imported on first use, since the command runs this file too and is timed in milliseconds.
"""

from importlib import import_module

# Type checkers take this name to be true. The one in `typing` would cost that module's import.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullscows.actions.library import hint, remaining
    from bullscows.core.errors import (
        BullsCowsError,
        ContradictionError,
        InputError,
        NothingToDoError,
    )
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
    "remaining",
    "score",
]
__version__ = "3.0.0"

_HOMES = ("core.errors", "core.rules", "actions.library")


def __getattr__(name: str) -> object:
    for home in _HOMES if name in __all__ else ():
        if value := getattr(import_module(f"bullscows.{home}"), name, None):
            globals()[name] = value  # A caller's loop must not repeat this search.
            return value
    raise AttributeError(f"module 'bullscows' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
