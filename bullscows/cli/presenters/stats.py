"""The player's records."""

from typing import NamedTuple

from bullscows.cli.output import Output
from bullscows.cli.presenters.formats import Json, tab_lines
from bullscows.game.stats import Stats
from bullscows.gamefile.state import State

_COLUMNS = (
    *("mode", "difficulty", "wins", "losses", "draws", "win_rate"),
    *("streak", "best_streak", "best", "guesses"),
)


class StatsPresenter(NamedTuple):
    state: State

    def print_json(self, out: Output) -> None:
        out.json_line(_stats_json(self.state.stats))

    def print_plain(self, out: Output) -> None:
        out.lines(tab_lines(_COLUMNS, _stats_json(self.state.stats)))

    def print_picture(self, out: Output) -> None:
        from bullscows.views.statistics import statistics

        history = self.state.history
        out.draw(statistics(self.state.stats, history, out.width))
        out.suggest("history --grade" if history.lines else "guess CODE")


def _stats_json(stats: Stats) -> list[Json]:
    return [
        {
            "mode": mode,
            "difficulty": difficulty,
            "wins": record.wins,
            "losses": record.losses,
            "draws": record.draws,
            "win_rate": record.win_rate,
            "streak": record.streak,
            "best_streak": record.best_streak,
            "best": record.best,
            "average": record.average,
            "guesses": {str(guesses): wins for guesses, wins in record.guesses.items()},
        }
        for (mode, difficulty), record in stats.items()
    ]
