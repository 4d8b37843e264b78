"""Turns a contradiction that an action met into a refusal which helps to find the wrong answer."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from bullscows.actions.secrets import MisscoredError
from bullscows.actions.source import NoCodeFitsError, Source
from bullscows.cli.output import Output
from bullscows.cli.progress import progress_bar

if TYPE_CHECKING:
    from bullscows.cli.presenters.contradiction import ContradictionPresenter


@contextmanager
def explaining_contradictions(out: Output, counting: bool = False) -> Iterator[None]:
    """Also prints the result that scripts get for one: with `counting`, a plain 0."""
    try:
        yield
    except NoCodeFitsError as error:
        examined = examined_contradiction(error.source, out, counting)
        out.show(examined)
        raise examined.refusal() from None
    except MisscoredError as error:
        from bullscows.cli.presenters.contradiction import MisscoredPresenter

        misscored = MisscoredPresenter(error)
        out.show(misscored)
        raise misscored.refusal() from None


def examined_contradiction(
    source: Source, out: Output, counting: bool = False
) -> "ContradictionPresenter":
    from bullscows.actions.contradictions import examine
    from bullscows.cli.presenters.contradiction import ContradictionPresenter

    with progress_bar(out, "Checking the answers") as progress:
        return ContradictionPresenter(examine(source, progress), counting)
