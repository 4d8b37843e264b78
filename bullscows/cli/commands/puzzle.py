"""`bullscows puzzle`"""

from typing import Annotated

from typer import Option

from bullscows.cli.examples import Example
from bullscows.cli.flags import options
from bullscows.cli.output import Output
from bullscows.cli.progress import progress_bar
from bullscows.cli.starting.puzzles import rules_and_code
from bullscows.core.errors import InputError
from bullscows.core.limits import MAX_PUZZLES
from bullscows.game.presets import Level

EXAMPLES = (
    Example("Get a lock like the classic one", "bullscows puzzle -d easy"),
    Example(
        "Make a worksheet, with its solutions",
        "bullscows puzzle --count 6 --html --key > locks.html",
    ),
    Example(
        "Make one for your own padlock",
        'bullscows puzzle --secret 2026 --html --title "The attic" > attic.html',
    ),
    Example("Make one for a row of colours", "bullscows puzzle --colors 6 --secret r,r,g,b"),
    Example("See a hard one worked out", "bullscows puzzle -d hard | bullscows solve - --steps"),
)


def puzzle(
    level: Annotated[
        Level,
        Option("--difficulty", "-d", show_default=False, help="The level; normal by default."),
    ] = "normal",
    secret: Annotated[
        str | None,
        Option("--secret", metavar="CODE", help="The solution; - reads it from standard input."),
    ] = None,
    seed: options.Seed = None,
    count: Annotated[
        int,
        Option(
            "--count",
            metavar="N",
            min=1,
            max=MAX_PUZZLES,
            show_default=False,
            help="Make N puzzles.",
        ),
    ] = 1,
    length: Annotated[
        int | None,
        Option(
            "--length",
            metavar="N",
            help="Symbols in a code, 3 to 5.",
            rich_help_panel="Rule options",
        ),
    ] = None,
    symbols: options.Symbols = None,
    repeats: options.Repeats = False,
    colors: options.Colors = None,
    no_repeats: options.NoRepeats = False,
    key: Annotated[bool, Option("--key", help="Add the solutions, step by step.")] = False,
    html: Annotated[bool, Option("--html", help="Print a worksheet, as one web page.")] = False,
    title: Annotated[
        str | None, Option("--title", metavar="TEXT", help="The heading of the worksheet.")
    ] = None,
    file: options.UnusedFile = None,
    *,
    out: Output,
) -> None:
    """Make "crack the lock" puzzles.

    Each has one solution, which can be reached without guessing, and no clue to spare. Easy and
    normal have three digits, and hard and crazy four, unless --secret or --length says otherwise.
    To solve one on the screen, see new --puzzle.
    """
    options.at_most_one({"--html": html, "--json": out.json})
    if title is not None and not html:
        raise InputError("--title is the heading of a worksheet.", remedy="add --html")
    rule_options = options.RuleOptions(
        length, symbols, repeats, colors=colors, no_repeats=no_repeats
    )
    rules, code = rules_and_code(level, rule_options, secret)

    # These import NumPy, which `--help` need not wait for.
    from bullscows.actions.puzzles import set_puzzles
    from bullscows.cli.presenters.puzzles import PuzzlesPresenter

    with progress_bar(out, "Setting") as progress:
        sheet = set_puzzles(rules, level, seed, code, count, progress)
    presenter = PuzzlesPresenter(sheet, key)
    if html:
        presenter.print_page(out, title)
    else:
        out.show(presenter)
