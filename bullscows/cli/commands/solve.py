"""`bullscows solve`"""

from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Option

from bullscows.actions.source import Source
from bullscows.cli.answers import sources
from bullscows.cli.answers.contradictions import explaining_contradictions
from bullscows.cli.examples import Example
from bullscows.cli.flags import options
from bullscows.cli.flags.order import OrderOption
from bullscows.cli.output import Output
from bullscows.core.errors import InputError
from bullscows.core.limits import MAX_GUESSES

EXAMPLES = (
    Example("Get the best guess after some answers", "bullscows solve 0123:1,2 1045:0,1"),
    Example(
        "Have a lock puzzle explained",
        "bullscows solve 682:1,0 614:0,1 206:0,2 738:0,0 780:0,1 --steps",
    ),
    Example("Be guided through a game, one answer at a time", "bullscows solve -i", "1 2\nundo\n"),
)

_result_option = partial(Option, rich_help_panel="What to show")
_guess_option = partial(Option, rich_help_panel="Which guess")


def solve(
    arguments: sources.Answers = None,
    game: sources.SavedGame = False,
    list_: Annotated[
        bool, _result_option("--list", help="Print the codes left, one a line.")
    ] = False,
    count: Annotated[
        bool, _result_option("--count", help="Print the number of codes left.")
    ] = False,
    explain: Annotated[
        bool, _result_option("--explain", help="Show what is certain, and why this guess.")
    ] = False,
    steps: Annotated[
        bool, _result_option("--steps", help="Work out all that is certain, step by step.")
    ] = False,
    interactive: Annotated[
        bool, Option("--interactive", "-i", help="Suggest a guess, read its score, and so on.")
    ] = False,
    log: Annotated[
        Path | None,
        Option(
            "--log",
            metavar="FILE",
            readable=False,
            help="With -i, keep the answers here, not in the game file.",
        ),
    ] = None,
    possible: Annotated[
        bool, _guess_option("--possible", help="Suggest only a code that can still win.")
    ] = False,
    within: Annotated[
        int | None,
        _guess_option(
            "--within",
            metavar="N",
            min=1,
            max=MAX_GUESSES,
            help="Aim to win in N guesses or fewer.",
        ),
    ] = None,
    ideas: Annotated[
        list[str] | None,
        _guess_option(
            "--try", metavar="CODE", help="Weigh your own idea beside it; may be repeated."
        ),
    ] = None,
    *,
    rule_options: options.RuleOptions,
    order: OrderOption = None,
    out: Output,
) -> None:
    """Suggest the next guess.

    It works from the answers alone. If no code fits them, it says what to recheck. With -i, it can
    also guess a code that you keep to yourself.
    """
    without_a_guess = {"--list": list_, "--count": count, "--steps": steps}
    options.at_most_one(without_a_guess | {"--explain": explain, "-i": interactive})
    options.at_most_one(without_a_guess | {"--try": ideas, "-i": interactive})
    options.at_most_one(without_a_guess | {"--within": within})
    finder = sources.Finder(rule_options, out, order)
    if interactive:
        options.at_most_one({"--game": game, "answers": arguments})
        options.at_most_one({"--game": game, "--log": log})
        from bullscows.actions.advice import Request
        from bullscows.cli.answers.opening import talk

        talk(finder, arguments or [], Request(possible, within), game, log)
        return
    if log:
        raise InputError("--log keeps the answers of a dialogue.", remedy="add -i")
    source = finder.find(arguments or (), game)
    if list_ or count:
        _show_codes(source, out, counting=count)
        return
    if steps:
        _show_steps(source, out)
        return

    # These import NumPy, which `--help` and a refusal of the answers need not wait for.
    from bullscows.actions.advice import Request, advise
    from bullscows.cli.presenters.advice import AdvicePresenter
    from bullscows.cli.presenters.game import guessing_command

    request = Request(possible, within, ideas or (), explain)
    with explaining_contradictions(out) as progress:
        advice = advise(source, request, progress)
    out.show(AdvicePresenter(advice))
    if source.game:
        out.suggest(guessing_command(source.game, source.rules.spell(advice.hint.guess)))


def _show_codes(source: Source, out: Output, counting: bool) -> None:
    from bullscows.actions.codes import codes_left
    from bullscows.cli.presenters.codes import CodesPresenter

    with explaining_contradictions(out, counting=counting) as progress:
        left = codes_left(source, progress)
    if counting:
        out.show_text(str(left.count), {"remaining": left.count})
    else:
        out.show(CodesPresenter(left))


def _show_steps(source: Source, out: Output) -> None:
    from bullscows.actions.steps import work_out
    from bullscows.cli.presenters.steps import WalkthroughPresenter

    with explaining_contradictions(out) as progress:
        walkthrough = work_out(source, progress)
    out.show(WalkthroughPresenter(walkthrough))
