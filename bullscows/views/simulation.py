"""The figures of a simulation, beside its chart of guesses."""

from rich.text import Text

from bullscows.actions.simulations import Simulation
from bullscows.views.layout import flowed, labelled, stacked
from bullscows.views.messages import count, describe_rules
from bullscows.views.statistics import bar_chart
from bullscows.views.theme import DOT, FADED, STRONG


def simulation_view(simulation: Simulation, player: str, width: int) -> Text:
    rules, games, _, optimum = simulation
    total = simulation.total
    title = Text.assemble((player, STRONG), (f" {DOT} {describe_rules(rules)}", FADED))
    rows = {"Secrets": f"{len(games):,}", "Total": count(total, "guess")}
    if optimum:
        rows["Optimum"] = count(optimum, "guess")
        rows["Excess"] = f"{total - optimum:,} ({total / optimum - 1:.1%})"
    rows |= {"Average": f"{simulation.average:.4f}", "Worst": f"{simulation.worst:,}"}
    chart = stacked([Text("Guesses per secret", FADED), bar_chart(simulation.tally, width)])
    return stacked([title, flowed(labelled(rows.items()), chart, width, gap=7)])
