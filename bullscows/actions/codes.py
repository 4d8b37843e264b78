"""Which codes are left?"""

from bullscows.actions.source import NoCodeFitsError, Source
from bullscows.core.rules import Code
from bullscows.solver.position import Position


class CodesLeft:
    """The codes that fit some answers. There can be millions, so they are listed on request."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self.rules = position.space.rules
        self.count = len(position)
        self.has_answers = bool(position.answers)

    def listed(self, most: int | None = None) -> list[Code]:
        """All the codes, or a glimpse of up to `most`, which names only those that a hint may."""
        space, codes = self._position.space, self._position.codes
        return space.texts(codes if most is None else space.offered(codes, codes)[:most])


def codes_left(source: Source) -> CodesLeft:
    return CodesLeft(position_of(source))


def position_of(source: Source) -> Position:
    """The position that the answers lead to, or a refusal if it has no code left."""
    position = Position.of(source.rules, source.answers)
    if not len(position):
        raise NoCodeFitsError(source)
    return position


def refuse_if_none_fits(source: Source) -> None:
    position_of(source)
