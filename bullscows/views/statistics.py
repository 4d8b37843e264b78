"""A player's records and a strategy's figures, each with its chart of guesses."""

from collections.abc import Iterable, Mapping
from itertools import islice

from rich.text import Text

from bullscows.game.presets import Category
from bullscows.game.stats import Record, Stats
from bullscows.gamefile.history import History, Summary
from bullscows.views.layout import flowed, labelled, padded, stacked
from bullscows.views.messages import count
from bullscows.views.theme import ACCENT, BAR, DOT, FADED, STRONG

_FIGURES_WIDTH = 30
_LONGEST_BAR = 30
_MOST_ROWS = 15
_RECENT_GAMES = 10


def statistics(stats: Stats, history: History, width: int) -> Text:
    if not stats:
        return Text("No finished games yet.")
    games = [game for game in history.summaries() if game and not (game.retry or game.other_rules)]
    return stacked((record_card(*item, games, width) for item in stats.items()), gap=1)


def record_card(category: Category, record: Record, games: Iterable[Summary], width: int) -> Text:
    """`games` are the past ones that count, newest first."""
    mode, difficulty = category
    title = Text.assemble(
        (f"{mode.capitalize()} {DOT} {difficulty}", STRONG),
        (f" {DOT} {count(record.games, 'game')}", FADED),
    )
    rows = {"Wins": f"{record.wins:,} ({record.win_rate:.0%})", "Losses": f"{record.losses:,}"}
    if record.draws:
        rows["Draws"] = f"{record.draws:,}"
    rows["Streak"] = f"{record.streak:,} (best {record.best_streak:,})"
    if record.best:
        rows |= {"Fewest": count(record.best, "guess"), "Average": f"{record.average:.2f} a win"}
    # The history outlives a reset of the statistics, so it may hold more games than they count.
    alike = (game for game in games if (game.mode, game.difficulty) == category)
    if recent := list(islice(alike, min(record.games, _RECENT_GAMES))):
        rows["Recent"] = " ".join(map(_form, reversed(recent)))
    # One width for every card lines their charts up down the page.
    figures = stacked(padded(line + " ", _FIGURES_WIDTH) for line in labelled(rows.items()).split())
    if not record.best:
        return stacked([title, figures])
    chart = stacked([Text("Guesses per win", FADED), bar_chart(record.guesses, width)])
    return stacked([title, flowed(figures, chart, width, gap=0)])


def _form(game: Summary) -> str:
    """The guesses of a win, or L for a loss and D for a draw."""
    return str(game.guesses) if game.status == "won" else game.status[0].upper()


def bar_chart(tally: Mapping[int, int], width: int) -> Text:
    """A bar for each key of a tally that is not empty. Short gaps between keys get empty rows."""
    span = range(min(tally), max(tally) + 1)
    keys = span if len(span) <= _MOST_ROWS else sorted(tally)
    most = max(tally.values())
    key_width = max(2, len(str(span[-1])))
    # Small counts get short bars: one win across the whole width would look like a landslide.
    longest = min(_LONGEST_BAR, 3 * most, width - key_width - len(f"  {most:,}"))

    def row(key: int) -> Text:
        number = tally.get(key, 0)
        bar = BAR * max(1, round(longest * number / most)) + " " if number else ""
        figure = (f"{number:,}", "") if number else (DOT, FADED)
        return Text.assemble((f"{key:>{key_width}} ", FADED), (bar, ACCENT), figure)

    return stacked(map(row, keys))
