"""Which codes are left?"""

from bullscows.actions.source import NoCodeFitsError, Source
from bullscows.core.progress import Progress, no_progress
from bullscows.core.rules import Code
from bullscows.solver.fitting import position_for
from bullscows.solver.position import Position


class CodesLeft:
    """The codes that fit some answers. There can be millions, so they are listed on request."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self.rules = position.space.rules
        self.count = position.estimate or len(position)
        self.has_answers = bool(position.answers)

    def listed(self, most: int | None = None) -> list[Code]:
        """All the codes, or a glimpse of up to `most`, which names only those that a hint may."""
        space, codes = self._position.space, self._position.codes
        if most is None:
            return self._position.listed()
        return sorted(space.texts(space.offered(codes, codes)[:most]))


def codes_left(source: Source, progress: Progress) -> CodesLeft:
    return CodesLeft(position_of(source, progress).exact())


def position_of(source: Source, progress: Progress) -> Position:
    """The position that the answers lead to, or a refusal if it has no code left."""
    position = position_for(source.rules, source.answers, progress)
    if not len(position):
        raise NoCodeFitsError(source)
    return position


def refuse_if_none_fits(source: Source, progress: Progress = no_progress) -> None:
    if not len(position_for(source.rules, source.answers, progress, most=0)):
        raise NoCodeFitsError(source)
