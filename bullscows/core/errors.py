"""Every refusal, each with the exit code that scripts see."""

from typing import ClassVar


class BullsCowsError(Exception):
    """A refusal: a sentence that names the cause, and a clause that says what to do about it.

    Below the front ends a remedy names no flag or command. An error that deserves such a remedy
    has a class of its own, which `cli/exits.py` looks up.
    """

    exit_code: ClassVar[int]

    def __init__(self, *args: object, remedy: str = "") -> None:
        super().__init__(*args)
        self.cause = super().__str__()
        self.remedy = remedy
        if remedy:
            self.args = (str(self),)  # `repr` shows these, and so do a debugger and many logs.

    def __str__(self) -> str:
        return f"{self.cause.removesuffix('.')}; {self.remedy}." if self.remedy else self.cause


class NothingToDoError(BullsCowsError):
    """There is no game, the game is over, or the answers already hold a win."""

    exit_code = 1


class NoGameError(NothingToDoError):
    pass


class GameOverError(NothingToDoError):
    pass


class NoPaperGameUnderWayError(NothingToDoError):
    pass


class GameNotOverError(NothingToDoError):
    pass


class NoPastGameError(NothingToDoError):
    pass


class GameChangedError(NothingToDoError):
    """The game that a change was meant for is no longer the one in the file."""


class DeclinedError(NothingToDoError):
    """The player was asked whether a move was meant, and said no."""


class InputError(BullsCowsError, ValueError):
    """Bad usage or bad input."""

    exit_code = 2


class NoPaperGameError(InputError):
    """A score was given to a game that works its scores out, or was to be taken back."""


class NoOwnCodeError(InputError):
    """A friend's guess was to be scored, and there is no paper game with a code of yours."""


class RulesInDoubtError(InputError):
    """The answers suggest that the code may repeat a symbol, and nothing says whether it may."""


class TooFewSymbolsError(InputError):
    """The rules allow no code."""


class NoWordsError(InputError):
    """The word list holds no word that the rules allow."""


class NoReviewError(InputError):
    """The game is of a mode whose guesses are not graded."""


class TooManyCodesError(InputError):
    """The rules allow more codes than the solver takes on."""


class UncountedError(TooManyCodesError):
    """The codes that fit could not all be found."""


class NoGuessesError(InputError):
    """The notes are a list of scores, without their guesses."""


class GameFileAsNotesError(InputError):
    pass


class ContradictionError(BullsCowsError):
    """The answers contradict each other, or the secret given."""

    exit_code = 3


class StorageError(BullsCowsError):
    """The game file or the output cannot be read or written."""

    exit_code = 4


class UnusableFileError(StorageError):
    """The game file cannot be used, and is left as it was."""


def quoted(text: str, limit: int = 60) -> str:
    """A user's text, fit for a message: short, on one line, with no control codes."""
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:limit])
    return f"'{shown}...'" if len(text) > limit else f"'{shown}'"
