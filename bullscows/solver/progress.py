"""How long work tells of its progress: by calling back with the share done, from 0 to 1."""

from collections.abc import Callable
from typing import TypeAlias

Progress: TypeAlias = Callable[[float], None]


def no_progress(done: float) -> None:
    """The report of a caller that wants none."""


def stage(progress: Progress, index: int, count: int) -> Progress:
    """The report for one of `count` equal stages."""
    return lambda done: progress((index + done) / count)
