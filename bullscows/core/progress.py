"""How long work tells of its progress: by calling back with the share done, from 0 to 1."""

from collections.abc import Callable
from typing import TypeAlias

Progress: TypeAlias = Callable[[float], None]


def no_progress(done: float) -> None:
    """The report of a caller that wants none."""


def stage(progress: Progress, index: int, count: int, span: int = 1) -> Progress:
    """The report for one of `count` equal stages, or for `span` of them in a row."""
    return lambda done: progress((index + span * done) / count)
