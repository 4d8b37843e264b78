"""`bullscows puzzle`"""

from typing import Annotated

from typer import Option

from bullscows.cli import options
from bullscows.cli.examples import Example
from bullscows.cli.output import Output
from bullscows.cli.progress import progress_bar
from bullscows.core.limits import MAX_PUZZLES
from bullscows.game.presets import Level

EXAMPLES = (
    Example("Get a lock like the classic one", "bullscows puzzle -d easy"),
    Example(
        "Make a worksheet, with its solutions",
        "bullscows puzzle --count 6 --html --key > locks.html",
    ),
    Example("See a hard one worked out", "bullscows puzzle -d hard | bullscows solve - --steps"),
)


def puzzle(
    level: Annotated[
        Level,
        Option("--difficulty", "-d", show_default=False, help="The level; normal by default."),
    ] = "normal",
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
        int | None, Option("--length", metavar="N", help="Symbols in a code, 3 to 5.")
    ] = None,
    symbols: Annotated[
        str | None, Option("--symbols", metavar="SET", help="The symbols, such as 1-9 or a-f.")
    ] = None,
    key: Annotated[bool, Option("--key", help="Add the solutions, step by step.")] = False,
    html: Annotated[bool, Option("--html", help="Print a worksheet, as one web page.")] = False,
    file: options.UnusedFile = None,
    *,
    out: Output,
) -> None:
    """Make "crack the lock" puzzles.

    Each has one solution, which can be reached without guessing, and no clue to spare. Easy and
    normal have three digits, and hard and crazy four. To solve one on the screen, see new --puzzle.
    """
    options.at_most_one({"--html": html, "--json": out.json})

    # These import NumPy, which `--help` need not wait for.
    from bullscows.actions.puzzles import puzzle_rules, set_puzzles
    from bullscows.cli.presenters.puzzles import PuzzlesPresenter

    rules = puzzle_rules(level, length, symbols)
    with progress_bar(out, "Setting") as progress:
        sheet = set_puzzles(rules, level, seed, count, progress)
    presenter = PuzzlesPresenter(sheet, key)
    if html:
        presenter.print_page(out)
    else:
        out.show(presenter)
