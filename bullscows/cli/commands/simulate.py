"""`bullscows simulate`"""

import shlex
from typing import Annotated

from typer import Option

from bullscows.cli import options
from bullscows.cli.examples import Example
from bullscows.cli.output import Output
from bullscows.cli.progress import progress_bar
from bullscows.cli.signals import unwinding_on_termination
from bullscows.core.errors import InputError, quoted
from bullscows.core.progress import Progress
from bullscows.core.rules import Code, Rules
from bullscows.game.presets import Strategy
from bullscows.views import simulation_formats as formats

EXAMPLES = (
    Example("Play the solver's hints against all 5,040 secrets", "bullscows simulate"),
    Example(
        "Measure a duel level at three digits", "bullscows simulate --strategy hard --length 3"
    ),
    Example("See the games themselves", "bullscows simulate --length 2 --games | tail -n 3"),
    Example("Crack as many as can be in four guesses", "bullscows simulate --length 2 --within 4"),
)

_TIMEOUT_SECONDS = 10


def simulate(
    strategy: Annotated[
        Strategy | None,
        Option("--strategy", help="The hints of solve (best, the default), or a duel level."),
    ] = None,
    within: Annotated[
        int | None,
        Option("--within", metavar="N", help="Follow the hints of solve --within N."),
    ] = None,
    bot: Annotated[
        str | None,
        Option("--bot", metavar="COMMAND", help="Play your program, such as 'python3 bot.py'."),
    ] = None,
    timeout: Annotated[
        float | None,
        Option("--timeout", metavar="SECONDS", help="The longest wait for a bot; 10 by default."),
    ] = None,
    sample: Annotated[
        int | None,
        Option("--sample", metavar="N", help="Play only N secrets, drawn by --seed."),
    ] = None,
    games: Annotated[
        bool, Option("--games", help="Print each secret's guesses, one game a line.")
    ] = False,
    seed: options.Seed = None,
    *,
    rule_options: options.RuleOptions,
    file: options.UnusedFile = None,
    out: Output,
) -> None:
    """Play a strategy, or your own bot, against every secret.

    Prints the total, the average and the worst number of guesses, and how many secrets take each
    number. It uses all cores and touches no file. With --seed, a duel level plays just as it does
    in a duel with that seed.
    """
    options.at_most_one({"--bot": bot is not None, "--strategy": strategy is not None})
    options.at_most_one({"--bot": bot is not None, "--within": within is not None})
    options.at_most_one(
        {f"--strategy {strategy}": strategy not in (None, "best"), "--within": within is not None}
    )
    if timeout is not None and bot is None:
        raise InputError("--timeout is for a bot.", remedy="add --bot, or leave it out")
    for flag, number in {"--within": within, "--sample": sample, "--timeout": timeout}.items():
        if number is not None and not number > 0:
            raise InputError(f"{flag} cannot be {number}.", remedy="give more than 0")
    rules = rule_options.over(Rules())

    from bullscows.simulation.strategies import least_total, play_all, secrets_of

    strategy = strategy or "best"
    with unwinding_on_termination(), progress_bar(out, "Playing") as progress:
        if bot is None:
            played = play_all(rules, strategy, seed, progress, within=within, sample=sample)
        else:
            secrets = secrets_of(rules, sample, seed)
            played = _play_bot(bot, rules, secrets, timeout or _TIMEOUT_SECONDS, progress)
    optimum = None
    if bot and not games:
        with progress_bar(out, "Finding the optimum") as progress:
            optimum = least_total(rules, len(played), progress)
    if games and out.json:
        for game in played:
            out.value(game)
    elif games:
        out.lines(map(" ".join, played))
    elif out.json:
        more = {"optimum": optimum, "longest": formats.longest(played)} if bot else {}
        out.value(formats.simulation_json(played) | more)
    elif out.terminal:
        from bullscows.views.simulation import simulation_view

        player = f"Bot {quoted(bot)}" if bot else strategy.capitalize()
        player += f" within {within}" if within else ""
        out.draw(simulation_view(player, rules, played, optimum, out.width))
    else:
        out.lines(formats.simulation_lines(played))
        if optimum:
            out.message(f"The optimum is a total of {optimum:,}.")
    if bot and not games:
        # Not part of the picture, where a long command would be broken into lines.
        out.message(formats.review_commands(played, _flags(rule_options)))


def _play_bot(
    command: str, rules: Rules, secrets: list[Code], timeout: float, progress: Progress
) -> list[tuple[Code, ...]]:
    from bullscows.simulation.bot_process import BotError, SilentBotError
    from bullscows.simulation.bots import play_bot

    try:
        words = shlex.split(command)
    except ValueError as error:
        raise InputError(f"Cannot split --bot {quoted(command)} into words: {error}.") from None
    if not words:
        raise InputError("--bot is empty.", remedy="give a command, as in --bot 'python3 bot.py'")
    try:
        return play_bot(words, rules, secrets, timeout, progress)
    except BotError as error:
        raise InputError(
            formats.describe_bot_error(error, isinstance(error, SilentBotError))
        ) from None


def _flags(rule_options: options.RuleOptions) -> list[str]:
    """The rule options, as they would be typed again."""
    flags = []
    for name, value in zip(rule_options._fields, rule_options, strict=True):
        if value:
            flags.append(f"--{name.replace('_', '-')}")
            if value is not True:
                flags.append(shlex.quote(str(value)) if str(value).isprintable() else "FILE")
    return flags
