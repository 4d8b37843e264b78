"""A list of the codes left."""

from typing import NamedTuple

from bullscows.actions.codes import CodesLeft
from bullscows.cli.output import Output

_MOST_IN_COLOUR = 2000  # Drawing a longer list would take seconds.
_MOST_PREVIEWED = 200


class CodesPresenter(NamedTuple):
    left: CodesLeft
    preview: bool = False
    """Whether a terminal gets only as many as a person would read."""

    def print_json(self, out: Output) -> None:
        out.json_line({"remaining": self.left.count, "codes": spelled_codes(self.left)})

    def print_plain(self, out: Output) -> None:
        out.lines(spelled_codes(self.left))

    def print_picture(self, out: Output) -> None:
        from bullscows.views.advice import codes_view

        left = self.left
        most = _MOST_PREVIEWED if self.preview else _MOST_IN_COLOUR
        if self.preview or (left.rules.palette.names and left.count <= most):
            out.draw(codes_view(left, out.pen(left.rules), most))
        else:
            self.print_plain(out)


def spelled_codes(left: CodesLeft) -> list[str]:
    return sorted(map(left.rules.palette.spell, left.listed()))
