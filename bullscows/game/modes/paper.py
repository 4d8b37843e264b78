"""You against a code that somebody else holds. Its scores are given, and a win tells the code."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from bullscows.core.errors import (
    InputError,
    NoPaperGameError,
    NothingToDoError,
    PaperGameOverError,
    quoted,
)
from bullscows.core.limits import MAX_GUESSES
from bullscows.core.rules import Answer, Code, Rules, any_symbols, checked, conflicts, fault
from bullscows.game.game import YOU, Game, Move, Player
from bullscows.game.modes.solo import Solo, checked_limit


class Paper(Solo):
    mode = "paper"
    description = "a paper game"
    takes_scores = True
    can_be_retried = False

    @property
    def secrets(self) -> dict[str, Code]:
        return {}

    @property
    def guess_rules(self) -> Rules:
        return any_symbols(self.rules)  # What was guessed on paper cannot be refused any more.

    @property
    def crackers(self) -> list[str]:
        return [YOU] if self.viewer.target else []

    def takes_up(self, earlier: Game) -> bool:
        is_same = isinstance(earlier, Paper) and bool(self.moves) and self.moves == earlier.moves
        return (
            is_same and not earlier.over and set(earlier.rules.symbols) <= set(self.rules.symbols)
        )

    def refuse_if_over(self) -> None:
        if self.over:
            raise PaperGameOverError("The game is over.")

    def restored(self, answer: Answer) -> Self:
        return self._holding([*self.answers, self._checked(answer)])

    def recorded(self, answer: Answer) -> Self:
        """The game with a given score, which replaces any other for that guess.

        A score can still be mended once the attempts are spent.
        """
        is_held = answer.guess in (held.guess for held in self.answers)
        if self.resigned or self.crackers or not is_held:
            self.refuse_if_over()
        if not is_held:
            return self.restored(answer)
        answer = self._checked(answer)
        return self._holding([answer if it.guess == answer.guess else it for it in self.answers])

    def undone(self, guess: Code | None = None) -> Self:
        """The game without the answer to a guess, or else the latest. Even a win may be a slip."""
        if self.resigned:
            self.refuse_if_over()
        places = [at for at, held in enumerate(self.answers) if guess in (None, held.guess)]
        if not places:
            to = f" to {self.rules.spell(guess)}" if guess else ""
            raise NothingToDoError(f"There is no answer{to} to undo.")
        return self._holding(self.answers[: places[-1]] + self.answers[places[-1] + 1 :])

    def _checked(self, answer: Answer) -> Answer:
        guess = self.rules.spell(checked(self.guess_rules, answer.guess))
        if min(answer.score) < 0 or sum(answer.score) > self.rules.length:
            raise InputError(f"{quoted(guess)} cannot score {answer.bulls} and {answer.cows}.")
        return answer

    def _holding(self, answers: Sequence[Answer]) -> Self:
        """A win that is misspelt, or that another answer gainsays, ends nothing: it is a slip."""
        if len(answers) > (limit := self.attempt_limit or MAX_GUESSES):
            raise InputError(f"There are more answers than the {limit:,} that the game allows.")
        code = next((answer.guess for answer in answers if answer.wins), None)
        if code and (conflicts(answers, code) or fault(self.rules, code)):
            code = None
        moves = tuple(Move(YOU, answer) for answer in answers)
        return replace(self, players=(Player(YOU, code),), moves=moves)


def paper(rules: Rules, limit: int | None = None, answers: Sequence[Answer] = ()) -> Paper:
    game = Paper(rules, (Player(YOU, None),), attempt_limit=checked_limit(limit))
    for answer in answers:
        game = game.restored(answer)
    return game


def as_paper(game: Game) -> Paper:
    """Refuses a game that cannot be given scores."""
    if not isinstance(game, Paper):
        raise NoPaperGameError(f"The saved game is {game.description}, and keeps its own score.")
    return game
