"""A list of past games."""

from typing import NamedTuple

from bullscows.actions.past_games import Listed, Listing
from bullscows.cli.output import Output
from bullscows.cli.presenters.formats import Json, rules_json, tab_lines
from bullscows.views.messages import count

_COLUMNS = ("number", "finished", "mode", "difficulty", "status", "guesses", "practice")


class ListingPresenter(NamedTuple):
    listing: Listing

    def print_json(self, out: Output) -> None:
        out.json_line(self._rows())

    def print_plain(self, out: Output) -> None:
        columns = (*_COLUMNS, "cost", "luck") if self.listing.graded else _COLUMNS
        out.lines(tab_lines(columns, self._rows()))

    def print_picture(self, out: Output) -> None:
        from bullscows.views.history import history_view

        games, graded = self.listing.games, self.listing.graded
        out.draw(history_view(games, graded, out.width))
        if reviewable := [game for game in games if game.can_be_reviewed]:
            worst = max(reversed(reviewable), key=lambda game: game.cost or 0).summary.number
            grading = [] if graded else ["history --grade"]
            out.suggest(*grading, f"review --past {worst} --explain")

    def _rows(self) -> list[Json]:
        return [_listed_json(game, self.listing.graded) for game in self.listing.games]


def warn_of_gaps(listing: Listing, out: Output) -> None:
    if listing.damaged:
        out.warn(f"Left out {count(listing.damaged, 'damaged game')}; see 'man 5 bullscows'.")
    for game in listing.games:
        if game.refusal:
            out.warn(f"Game {game.summary.number} is not graded. {game.refusal.cause}")


def _listed_json(listed: Listed, graded: bool) -> Json:
    game = listed.summary
    return {
        "number": game.number,
        "finished": game.finished.isoformat(),
        "mode": game.mode,
        "difficulty": game.difficulty,
        "status": game.status,
        "guesses": game.guesses,
        "practice": game.practice,
        "hints": game.hints,
        "rules": rules_json(game.rules),
        **({"cost": listed.cost, "luck": listed.luck} if graded else {}),
    }
