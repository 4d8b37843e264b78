"""Turns a contradiction that an action met into a refusal which helps to find the wrong answer."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from bullscows.actions.secrets import MisscoredError
from bullscows.actions.source import NoCodeFitsError
from bullscows.cli.output import Output
from bullscows.cli.progress import progress_bar
from bullscows.core.progress import Progress

if TYPE_CHECKING:
    from bullscows.cli.answers.diagnoses import Contradicted, Misscored


@contextmanager
def explaining_contradictions(out: Output, counting: bool = False) -> Iterator[Progress]:
    """Also prints the result that scripts get for one: with `counting`, a plain 0."""
    try:
        with progress_bar(out, "Thinking") as progress:
            yield progress
    except (NoCodeFitsError, MisscoredError) as error:
        from bullscows.cli.answers.mending import Mending

        diagnosis = diagnosed(error, out)
        if out.json or counting:
            out.show_text("0", diagnosis.as_json())
        game = error.source.game
        can_mend = game and game.viewer.takes_scores and not game.over
        raise diagnosis.refusal(Mending(game, out.file) if game and can_mend else None) from None


def diagnosed(error: NoCodeFitsError | MisscoredError, out: Output) -> "Contradicted | Misscored":
    from bullscows.actions.contradictions import examine
    from bullscows.cli.answers.diagnoses import Contradicted, Misscored

    if isinstance(error, MisscoredError):
        return Misscored(error)
    with progress_bar(out, "Checking the answers") as progress:
        return Contradicted(examine(error.source, progress))
