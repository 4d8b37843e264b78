"""`bullscows simulate`"""

from collections import Counter
from typing import Annotated

from typer import Option

from bullscows.cli import options
from bullscows.cli.examples import Example
from bullscows.cli.output import Output
from bullscows.cli.progress import progress_bar
from bullscows.core.rules import Rules
from bullscows.game.presets import Strategy
from bullscows.views.simulation_output import tally_json, tally_lines

EXAMPLES = (
    Example("Play the solver's hints against all 5,040 secrets", "bullscows simulate"),
    Example(
        "Measure a duel level at three digits", "bullscows simulate --strategy hard --length 3"
    ),
    Example("See the games themselves", "bullscows simulate --length 2 --games | tail -n 3"),
)


def simulate(
    strategy: Annotated[
        Strategy,
        Option("--strategy", help="The hints of solve (best, the default), or a duel level."),
    ] = "best",
    games: Annotated[
        bool, Option("--games", help="Print each secret's guesses, one game a line.")
    ] = False,
    seed: options.Seed = None,
    *,
    rule_options: options.RuleOptions,
    file: options.UnusedFile = None,
    out: Output,
) -> None:
    """Play a strategy against every secret.

    Prints the total, the average and the worst number of guesses, and how many secrets take each
    number. It uses all cores and touches no file. With --seed, a duel level plays just as it does
    in a duel with that seed.
    """
    rules = rule_options.over(Rules())

    from bullscows.solver.simulation import play_all

    with progress_bar(out, "Playing") as progress:
        played = play_all(rules, strategy, seed, progress)
    tally = Counter(map(len, played))
    if games and out.json:
        for game in played:
            out.value(game)
    elif games:
        out.lines(map(" ".join, played))
    elif out.json:
        out.value(tally_json(tally))
    elif out.terminal:
        from bullscows.views.simulation import simulation_view

        out.draw(simulation_view(strategy, rules, tally, out.width))
    else:
        out.lines(tally_lines(tally))
