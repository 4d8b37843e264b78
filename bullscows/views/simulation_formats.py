"""The figures of a simulation as JSON and as plain lines, and the words for a bot's results."""

from collections import Counter
from collections.abc import Sequence
from heapq import nlargest
from typing import TYPE_CHECKING, Any, TypeAlias

from bullscows.core.errors import quoted
from bullscows.core.rules import Code
from bullscows.views.messages import count

if TYPE_CHECKING:
    from bullscows.simulation.bot_process import BotError

Games: TypeAlias = Sequence[tuple[Code, ...]]

_LONGEST_SHOWN = 3
_LINES_SHOWN = 12


def simulation_json(games: Games) -> dict[str, Any]:
    tally, total = Counter(map(len, games)), sum(map(len, games))
    return {
        "secrets": len(games),
        "total": total,
        "average": total / len(games),
        "worst": max(tally),
        "guesses": {str(guesses): tally[guesses] for guesses in sorted(tally)},
    }


def simulation_lines(games: Games) -> list[str]:
    """A name and a value on each line, with a tab between. The histogram's names are numbers."""
    figures = simulation_json(games)
    histogram = figures.pop("guesses")
    figures["average"] = f"{figures['average']:.4f}"
    return [f"{name}\t{value}" for name, value in (figures | histogram).items()]


def longest(games: Games) -> Games:
    return nlargest(_LONGEST_SHOWN, games, key=len)


def review_commands(games: Games, rule_flags: Sequence[str]) -> str:
    commands = [
        " ".join(("  bullscows review", *game, "--secret", game[-1], *rule_flags))
        for game in longest(games)
    ]
    return "\n".join(["To review its longest games:", *commands])


def describe_bot_error(error: "BotError", timed_out: bool) -> str:
    lines = [str(error)]
    if timed_out:
        lines.append("If it is only slow, give a longer --timeout.")
    if error.played_on:
        lines.append("It had won a game before: after a win, it must exit or start afresh.")
    moves = [f"  {guess} {bulls} {cows}" for guess, bulls, cows in error.answers]
    if hidden := moves[_LINES_SHOWN:-_LINES_SHOWN]:
        moves[_LINES_SHOWN:-_LINES_SHOWN] = [f"  ({count(len(hidden), 'more move')})"]
    so_far = "the moves so far were:" if moves else "there were no moves yet."
    lines += [f"The secret was {error.secret}, and {so_far}", *moves]
    if tail := error.stderr.rstrip().splitlines()[-_LINES_SHOWN:]:
        lines.append("Its standard error ended with:")
        lines += [f"  {quoted(line.expandtabs(), limit=200)[1:-1]}" for line in tail]
    return "\n".join(lines)
