"""A simulation: its figures, its games, or why a bot could not finish it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from bullscows.actions.simulations import BuiltIn, Simulation
from bullscows.cli.output import Output, Presenter
from bullscows.cli.presenters.formats import Json
from bullscows.core.errors import InputError, quoted
from bullscows.core.rules import Code, Rules
from bullscows.simulation.bot_process import BotError, SilentBotError
from bullscows.views.messages import answer_line, count

_LINES_SHOWN = 12


class GamesPresenter(NamedTuple):
    simulation: Simulation

    def print_json(self, out: Output) -> None:
        for game in _spelled(self.simulation.rules, self.simulation.games):
            out.json_line(game)

    def print_plain(self, out: Output) -> None:
        out.lines(map(" ".join, _spelled(self.simulation.rules, self.simulation.games)))

    def print_picture(self, out: Output) -> None:
        self.print_plain(out)


class FiguresPresenter(NamedTuple):
    simulation: Simulation
    player: str

    def print_json(self, out: Output) -> None:
        out.json_line(_figures_json(self.simulation))

    def print_plain(self, out: Output) -> None:
        """A name and a value on each line. The names in the histogram are numbers."""
        figures = _figures_json(self.simulation)
        histogram = figures.pop("guesses")
        figures["average"] = f"{self.simulation.average:.4f}"
        out.lines(f"{name}\t{value}" for name, value in (figures | histogram).items())

    def print_picture(self, out: Output) -> None:
        from bullscows.views.simulation import simulation_view

        out.draw(simulation_view(self.simulation, self.player, out.width))


class BotFiguresPresenter(NamedTuple):
    """The figures, and what helps to improve a bot: the optimum, and its longest games."""

    figures: FiguresPresenter
    rule_flags: Sequence[str]

    def print_json(self, out: Output) -> None:
        simulation = self.figures.simulation
        longest = list(_spelled(simulation.rules, simulation.longest))
        more = {"optimum": simulation.optimum, "longest": longest}
        out.json_line(_figures_json(simulation) | more)

    def print_plain(self, out: Output) -> None:
        self.figures.print_plain(out)
        if optimum := self.figures.simulation.optimum:
            out.message(f"The optimum is a total of {optimum:,}.")
        self._name_reviews(out)

    def print_picture(self, out: Output) -> None:
        self.figures.print_picture(out)
        # Not part of the picture, where a long command would be broken into lines.
        self._name_reviews(out)

    def _name_reviews(self, out: Output) -> None:
        out.message("To review its longest games:")
        simulation = self.figures.simulation
        for game in _spelled(simulation.rules, simulation.longest):
            words = ["  bullscows review", *game, "--secret", game[-1], *self.rule_flags]
            out.message(" ".join(words))


def presenter_of(
    simulation: Simulation, listing_games: bool, bot: str | None, rule_flags: Sequence[str]
) -> Presenter:
    """`bot` and `rule_flags` are as they were typed."""
    player = simulation.player
    if listing_games:
        return GamesPresenter(simulation)
    if isinstance(player, BuiltIn):
        within = f" within {player.within}" if player.within else ""
        return FiguresPresenter(simulation, player.strategy.capitalize() + within)
    return BotFiguresPresenter(FiguresPresenter(simulation, f"Bot {quoted(str(bot))}"), rule_flags)


@contextmanager
def explaining_bot_errors(rules: Rules) -> Iterator[None]:
    try:
        yield
    except BotError as error:
        raise InputError(_describe_bot_error(rules, error)) from None


def _describe_bot_error(rules: Rules, error: BotError) -> str:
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


def _spelled(rules: Rules, games: Iterable[Sequence[Code]]) -> Iterator[list[str]]:
    return (list(map(rules.spell, game)) for game in games)


def _figures_json(simulation: Simulation) -> Json:
    return {
        "secrets": len(simulation.games),
        "total": simulation.total,
        "average": simulation.average,
        "worst": simulation.worst,
        "guesses": {str(guesses): secrets for guesses, secrets in simulation.tally.items()},
    }
