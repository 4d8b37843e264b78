"""`bullscows simulate`"""

import shlex
from typing import Annotated

from typer import Option

from bullscows.cli.examples import Example
from bullscows.cli.flags import options
from bullscows.cli.output import Output
from bullscows.cli.progress import progress_bar
from bullscows.cli.terminal.signals import unwinding_on_termination
from bullscows.core.errors import InputError, quoted
from bullscows.core.rules import Rules
from bullscows.game.presets import Strategy

EXAMPLES = (
    Example("Play the best guesses against all 5,040 secrets", "bullscows simulate"),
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
        Option("--strategy", help="The guesses of solve (best, the default), or a duel level."),
    ] = None,
    within: Annotated[
        int | None,
        Option("--within", metavar="N", help="Follow the guesses of solve --within N."),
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
    number. It uses all cores and touches no file. With --seed, a duel level plays as it does in a
    duel with that seed, but keeps to its rule where a duel would have no time for it.
    """
    options.at_most_one({"--bot": bot, "--strategy": strategy})
    options.at_most_one({"--bot": bot, "--within": within})
    options.at_most_one(
        {f"--strategy {strategy}": strategy not in (None, "best"), "--within": within}
    )
    if timeout is not None and bot is None:
        raise InputError("--timeout is for a bot.", remedy="add --bot, or leave it out")
    for flag, number in {"--within": within, "--sample": sample, "--timeout": timeout}.items():
        if number is not None and not number > 0:
            raise InputError(f"{flag} cannot be {number}.", remedy="give more than 0")
    rules = rule_options.over(Rules())

    # These import NumPy, which `--help` and a refusal of the options need not wait for.
    from bullscows.actions.simulations import simulate_bot, simulate_strategy
    from bullscows.cli.presenters import simulation as presenter
    from bullscows.simulation.bot_process import BotError
    from bullscows.simulation.strategies import Plan

    with unwinding_on_termination(), progress_bar(out, "Playing") as progress:
        if bot is None:
            plan = Plan(rules, strategy or "best", seed, within, sample)
            name = plan.strategy.capitalize() + (f" within {within}" if within else "")
            simulation = simulate_strategy(plan, progress)
        else:
            name, timeout = f"Bot {quoted(bot)}", timeout or _TIMEOUT_SECONDS
            try:
                simulation = simulate_bot(rules, _words_of(bot), timeout, sample, seed, progress)
            except BotError as error:
                raise InputError(presenter.describe_bot_error(rules, error)) from None
    if games:
        presenter.show_games(simulation, out)
        return
    out.show(presenter.FiguresPresenter(simulation, name))
    if bot:
        presenter.name_reviews(simulation, out)


def _words_of(command: str) -> list[str]:
    try:
        words = shlex.split(command)
    except ValueError as error:
        raise InputError(f"Cannot split --bot {quoted(command)} into words: {error}.") from None
    if not words:
        raise InputError("--bot is empty.", remedy="give a command, as in --bot 'python3 bot.py'")
    return words
