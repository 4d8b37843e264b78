"""The player's grid: after a change, and checked against the answers."""

from typing import TYPE_CHECKING, NamedTuple

from bullscows.cli.output import Output
from bullscows.cli.presenters.formats import Json, fact_json, marks_json, tab_lines
from bullscows.cli.presenters.game import BoardPresenter

if TYPE_CHECKING:
    from bullscows.actions.checking import CheckedMarks


class MarksPresenter(BoardPresenter):
    def print_json(self, out: Output) -> None:
        game = self.board.game
        out.json_line(marks_json(game.rules, self.board.margin.marks(game)))

    def print_plain(self, out: Output) -> None:
        """A script knows what it has marked."""


class CheckedMarksPresenter(NamedTuple):
    checked: "CheckedMarks"

    def print_json(self, out: Output) -> None:
        out.json_line(self._by_kind())

    def print_plain(self, out: Output) -> None:
        rows = [{"mark": kind, **fact} for kind, facts in self._by_kind().items() for fact in facts]
        out.lines(tab_lines(("mark", "symbol", "place", "state"), rows))

    def print_picture(self, out: Output) -> None:
        from bullscows.views.checks import checked_view

        out.draw(checked_view(self.checked, out.pen(self.checked.rules)))

    def _by_kind(self) -> dict[str, list[Json]]:
        checked = self.checked
        return {
            "wrong": [fact_json(checked.rules, fact) for fact in checked.wrong],
            "unproven": [fact_json(checked.rules, fact) for fact in checked.unproven],
        }
