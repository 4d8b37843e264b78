"""The answers that a question is about."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, Self

from bullscows.core.errors import ContradictionError, NothingToDoError
from bullscows.core.rules import ENGLISH, Answer, Rules
from bullscows.core.style import Habit
from bullscows.game.game import Game


class Source(NamedTuple):
    """Answers, the rules that they are under, and where they come from: paper or a game."""

    rules: Rules
    answers: Sequence[Answer]
    texts: Sequence[str] = ()
    """What the user wrote for each answer on paper."""
    habits: Habit = Habit.NONE
    """How the scores on paper were written."""
    game: Game | None = None
    number: int | None = None
    """The number of a finished game in the history."""

    @classmethod
    def of_game(cls, game: Game, number: int | None = None) -> Self:
        """All that the viewer knows, which includes that the computer draws everyday words."""
        rules = replace(game.rules, everyday=game.drawn and game.rules.words == ENGLISH)
        return cls(rules, game.evidence, habits=game.style.habits, game=game, number=number)

    def refuse_if_won(self) -> None:
        for answer in self.answers:
            if answer.wins:
                code = self.rules.spell(answer.guess)
                raise NothingToDoError(f"The answers already hold a win: the code is {code}.")


class NoCodeFitsError(ContradictionError):
    """Finding out why can take long, so that is a question of its own: see `contradictions`."""

    def __init__(self, source: Source) -> None:
        super().__init__("No code fits these answers.")
        self.source = source
