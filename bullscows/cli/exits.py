"""The one place where errors and signals become a message and an exit code."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress

from bullscows.cli.terminal.streams import write_err
from bullscows.core.errors import (
    BullsCowsError,
    GameFileAsNotesError,
    GameNotOverError,
    GameOverError,
    NoGameError,
    NoGuessesError,
    NoOwnCodeError,
    NoPaperGameError,
    NoPaperGameUnderWayError,
    NoPastGameError,
    NoReviewError,
    NoWordsError,
    StorageError,
    TooFewSymbolsError,
    TooManyCodesError,
    UnusableFileError,
)

INTERRUPTED = 130
PIPE_CLOSED = 141

# The layers below know no flags or commands, so the remedies that name one are here.
_REMEDIES: dict[type[BullsCowsError], str] = {
    NoPastGameError: "'bullscows history' lists them",
    NoGuessesError: "'bullscows score --answers' prints both; or if the codes have two digits, "
    "give --length 2",
    GameFileAsNotesError: "name it with --file",
    NoGameError: "start one with 'bullscows new'",
    GameOverError: "start another with 'bullscows new'",
    NoPaperGameUnderWayError: "{} with 'bullscows new --paper'",
    NoOwnCodeError: "give the code before the guess, or hide one with 'bullscows duel --paper'",
    NoPaperGameError: "for a game on paper, start with 'bullscows new --paper'",
    GameNotOverError: "{}, ask 'bullscows solve', or grade a past one with --past N",
    UnusableFileError: "it is untouched: {}, or name another game file with -f",
    TooFewSymbolsError: "allow --repeats, or give a shorter --length",
    NoWordsError: "set --length, --repeats or --symbols to suit a list with one word on each line",
    NoReviewError: "'bullscows solve --game --steps' explains the saved one",
    TooManyCodesError: "give a shorter --length, fewer --symbols or --colors, or --words",
}


def exit_code(command: Callable[[], int]) -> int:
    try:
        return command()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return PIPE_CLOSED
    except BullsCowsError as error:
        return _refused(error)
    except OSError as error:
        # Readers and the game file report their own failures, which leaves the output.
        return _refused(StorageError(f"Cannot write the output: {error.strerror}."))
    finally:
        _drop_unwritten_output()


def with_remedy(error: BullsCowsError) -> BullsCowsError:
    error.remedy = _REMEDIES.get(type(error), "{}").format(error.remedy)
    return error


def _refused(error: BullsCowsError) -> int:
    with suppress(BrokenPipeError):
        write_err(f"bullscows: {with_remedy(error)}\n")
    return error.exit_code


def _drop_unwritten_output() -> None:
    """Python would try a failed write again as it shuts down, complain, and exit with 120."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
