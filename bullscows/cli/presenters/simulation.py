"""A simulation: its figures, its games, or why a bot could not finish it."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from bullscows.actions.simulations import Simulation
from bullscows.cli.flags.rules_line import options_for
from bullscows.cli.output import Output
from bullscows.cli.presenters.formats import Json
from bullscows.core.errors import quoted
from bullscows.core.rules import Code, Rules
from bullscows.simulation.bot_process import BotError, SilentBotError
from bullscows.views.messages import answer_line, count

_LINES_SHOWN = 12


class FiguresPresenter(NamedTuple):
    simulation: Simulation
    player: str

    def print_json(self, out: Output) -> None:
        simulation = self.simulation
        figures = _figures_json(simulation)
        if simulation.by_bot:
            longest = [_spelled(simulation.rules, game) for game in simulation.longest]
            figures |= {"optimum": simulation.optimum, "longest": longest}
        out.json_line(figures)

    def print_plain(self, out: Output) -> None:
        """A name and a value on each line. The names in the histogram are numbers."""
        figures = _figures_json(self.simulation)
        histogram = figures.pop("guesses")
        figures["average"] = f"{self.simulation.average:.4f}"
        out.lines(f"{name}\t{value}" for name, value in (figures | histogram).items())
        if optimum := self.simulation.optimum:
            out.message(f"The optimum is a total of {optimum:,}.")

    def print_picture(self, out: Output) -> None:
        from bullscows.views.simulation import simulation_view

        out.draw(simulation_view(self.simulation, self.player, out.width))


def show_games(simulation: Simulation, out: Output) -> None:
    games = (_spelled(simulation.rules, game) for game in simulation.games)
    out.lines(map(json.dumps if out.json else " ".join, games))


def name_reviews(simulation: Simulation, out: Output) -> None:
    """These are no part of the picture, where a long command would be broken into lines."""
    out.message("To review its longest games:")
    for game in simulation.longest:
        guesses = _spelled(simulation.rules, game)
        flags = f"--secret {guesses[-1]} {options_for(simulation.rules, ())}".strip()
        out.message(f"  bullscows review {' '.join(guesses)} {flags}")


def describe_bot_error(rules: Rules, error: BotError) -> str:
    lines = [str(error)]
    if isinstance(error, SilentBotError):
        lines.append("If it is only slow, give a longer --timeout.")
    if error.played_on:
        lines.append("It had won a game before: after a win, it must exit or start afresh.")
    moves = [f"  {answer_line(rules, answer)}" for answer in error.answers]
    if hidden := moves[_LINES_SHOWN:-_LINES_SHOWN]:
        moves[_LINES_SHOWN:-_LINES_SHOWN] = [f"  ({count(len(hidden), 'more move')})"]
    so_far = "the moves so far were:" if moves else "there were no moves yet."
    lines += [f"The secret was {rules.spell(error.secret)}, and {so_far}", *moves]
    if tail := error.stderr.rstrip().splitlines()[-_LINES_SHOWN:]:
        lines.append("Its standard error ended with:")
        lines += [f"  {quoted(line.expandtabs(), limit=200)[1:-1]}" for line in tail]
    return "\n".join(lines)


def _spelled(rules: Rules, game: Sequence[Code]) -> list[str]:
    return list(map(rules.spell, game))


def _figures_json(simulation: Simulation) -> Json:
    return {
        "secrets": len(simulation.games),
        "total": simulation.total,
        "average": simulation.average,
        "worst": simulation.worst,
        "guesses": {str(guesses): secrets for guesses, secrets in simulation.tally.items()},
    }
