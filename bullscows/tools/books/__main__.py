"""Write the solver's books: `python -m bullscows.tools.books [NAME]...`."""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

from bullscows.simulation.workers import on_all_cores
from bullscows.solver import book
from bullscows.solver.search import Solution
from bullscows.solver.space import Ids
from bullscows.tools.books import RECIPES
from bullscows.tools.books.sets import Entries, Sets, smallest_first


def main(
    names: Annotated[list[str] | None, typer.Argument(help="The books; all by default.")] = None,
    folder: Annotated[Path, typer.Option(help="Where to write them.")] = book.FOLDER,
) -> None:
    """Build books on all cores. After an interruption, the same command goes on."""
    recipes = {recipe.name: recipe for recipe in RECIPES}
    if unknown := set(names or ()) - set(recipes):
        raise typer.BadParameter(f"no book {min(unknown)}; there are {', '.join(recipes)}")
    folder.mkdir(parents=True, exist_ok=True)
    journals = {name: folder / f"{name}.journal" for name in names or recipes}
    for name, journal in journals.items():
        entries = recipes[name].build(partial(_run, journal))
        journal.with_suffix(".book").write_bytes(book.encoded(entries))
        total = max(entry.total for entry in entries.values())
        print(f"{name}: {len(entries):,} positions, total {total:,}", flush=True)
    # The journals stay to the end, so that a second run does not redo the finished books.
    for journal in journals.values():
        journal.unlink(missing_ok=True)


def _run(journal: Path, work: Callable[[Ids], Solution], sets: Sets) -> Entries:
    """A solution for each set: from the journal, or else worked out and added to it."""
    found = _recalled(journal)
    # The largest are on top, so that no core is left with a long job at the end.
    jobs = smallest_first({key: sets[key] for key in sets.keys() - found})
    title = f"{journal.stem}: {len(sets):,} positions, {len(sets) - len(jobs):,} done before"
    if jobs:
        results = on_all_cores(partial(_keyed, work), jobs)
        with journal.open("a") as file:
            for key, solution in track(results, title, len(jobs), console=Console(stderr=True)):
                found[key] = solution
                print("\n" + json.dumps([key, *solution]), end="", file=file, flush=True)
    return {key: found[key] for key in sets}


def _recalled(journal: Path) -> Entries:
    journal.touch()
    found: Entries = {}
    for line in journal.read_text().splitlines():
        # An interruption may have cut a line short.
        with suppress(ValueError):
            key, *solution = json.loads(line)
            found[key] = Solution(*solution)
    return found


def _keyed(work: Callable[[Ids], Solution], job: tuple[int, Ids]) -> tuple[int, Solution]:
    return job[0], work(job[1])


if __name__ == "__main__":
    typer.run(main)
