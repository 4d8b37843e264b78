"""Adding, correcting and taking back the answers of a paper game, wherever it is kept."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol, TypeAlias

from bullscows.actions.codes import refuse_if_none_fits
from bullscows.actions.secrets import check_answers
from bullscows.actions.source import Source
from bullscows.core.errors import NoPaperGameYetError, TooManyCodesError
from bullscows.core.rules import Answer, Code, fault
from bullscows.game.modes.paper import Paper, as_paper
from bullscows.gamefile import GameFile
from bullscows.gamefile.state import State
from bullscows.words import ListGoneError


class Amendment(NamedTuple):
    """One change of a game: an answer is added, put in place of another, or taken back."""

    old: Answer | None
    new: Answer | None
    number: int
    """The place of that answer in the list, from 1."""
    game: Paper


Change: TypeAlias = Callable[[Paper], list[Amendment]]


class Keeper(Protocol):
    """Where a paper game is: in the game file, in a log, or only in memory."""

    def game(self) -> Paper:
        """The game as it is now, which somebody else may have changed."""

    def keep(self, change: Change) -> list[Amendment]:
        """Make all the amendments, or none."""


def record(keeper: Keeper, answers: Sequence[Answer]) -> list[Amendment]:
    """Add answers until the game ends. One for a guess that it holds corrects that score."""

    def change(game: Paper) -> list[Amendment]:
        amendments = []
        for answer in answers:
            copies = [it for it in game.answers if it.guess == answer.guess]
            old = max(copies, key=lambda it: it != answer, default=None)
            number = game.answers.index(old) + 1 if old else len(game.answers) + 1
            game = game.recorded(answer)
            amendments.append(Amendment(old, answer, number, game))
            if game.over:
                break
        return amendments

    return keeper.keep(change)


def take_back(keeper: Keeper, guess: Code | None = None) -> Amendment:
    """Remove the answer to a guess, or else the latest."""

    def change(game: Paper) -> list[Amendment]:
        undone = game.undone(guess)
        number = max(at for at, it in enumerate(game.answers, 1) if guess in (None, it.guess))
        return [Amendment(game.answers[number - 1], None, number, undone)]

    [amendment] = keeper.keep(change)
    return amendment


def refuse_if_slipped(source: Source) -> None:
    """Refuse answers that no code fits. A win tells the code, and so which of them are wrong."""
    win = next((answer for answer in source.answers if answer.wins), None)
    if win and not fault(source.rules, win.guess):
        check_answers(source, win.guess)
    if source.game and source.game.crackers:
        return  # A friend's word need not be in our list.
    try:
        refuse_if_none_fits(source)
    except (TooManyCodesError, ListGoneError):
        return  # Answers can be recorded where the solver cannot help.


@dataclass
class Unsaved:
    current: Paper

    def game(self) -> Paper:
        return self.current

    def keep(self, change: Change) -> list[Amendment]:
        amendments = change(self.current)
        self.current = amendments[-1].game if amendments else self.current
        return amendments


class Saved(NamedTuple):
    file: GameFile
    if_none: Paper | None = None
    """The game to start if the file has none."""

    def game(self) -> Paper:
        return self._game_in(self.file.read())

    def keep(self, change: Change) -> list[Amendment]:
        def changed(state: State) -> tuple[State, list[Amendment]]:
            before = self._game_in(state)
            amendments = change(before)
            after = amendments[-1].game if amendments else before
            if after == state.game:
                return state, amendments
            if before.over:  # It ended by a slip, and must not be listed twice.
                state = state._replace(history=state.history.without_latest())
            state = state.ended(after) if after.over else state
            return state._replace(game=after), amendments

        return self.file.transact(changed)

    def _game_in(self, state: State) -> Paper:
        game = state.game or self.if_none
        if game is None:
            raise NoPaperGameYetError("There is no game yet.")
        return as_paper(game)
