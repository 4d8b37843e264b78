"""The figures of a simulation, beside its chart of guesses."""

from collections import Counter

from rich.text import Text

from bullscows.core.rules import Rules
from bullscows.views.layout import facts, flowed, stacked
from bullscows.views.messages import count, describe_rules
from bullscows.views.simulation_formats import Games, simulation_json
from bullscows.views.statistics import bar_chart
from bullscows.views.theme import DOT, FADED, STRONG


def simulation_view(
    player: str, rules: Rules, games: Games, optimum: int | None, width: int
) -> Text:
    figures = simulation_json(games)
    title = Text.assemble((player, STRONG), (f" {DOT} {describe_rules(rules)}", FADED))
    rows = {"Secrets": f"{len(games):,}", "Total": count(figures["total"], "guess")}
    if optimum:
        rows["Optimum"] = count(optimum, "guess")
        rows["Excess"] = f"{figures['total'] - optimum:,} ({figures['total'] / optimum - 1:.1%})"
    rows |= {"Average": f"{figures['average']:.4f}", "Worst": f"{figures['worst']:,}"}
    summary = facts((Text(label, FADED), Text(value)) for label, value in rows.items())
    chart = stacked([Text("Guesses per secret", FADED), bar_chart(Counter(map(len, games)), width)])
    return stacked([title, flowed(summary, chart, width, gap=7)])
