"""You against a code that somebody else holds. Its scores are given, and a win tells the code."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from bullscows.core.errors import (
    InputError,
    NoPaperGameError,
    NothingToDoError,
    PaperGameOverError,
    PaperGameResignedError,
    quoted,
)
from bullscows.core.limits import MAX_GUESSES
from bullscows.core.rules import Answer, Code, Rules, any_symbols, checked, conflicts, fault
from bullscows.core.style import Style
from bullscows.game.game import YOU, Game, Move, Player
from bullscows.game.modes.solo import Solo, checked_limit


class Paper(Solo):
    mode = "paper"
    description = "a paper game"
    can_be_retried = False

    @property
    def guess_rules(self) -> Rules:
        return any_symbols(self.rules)  # What was guessed on paper cannot be refused any more.

    def target_of(self, player: Player) -> Code | None:
        """A win that is misspelt, or that another answer gainsays, tells nothing: it is a slip."""
        answers = self.answers_of(player)
        code = next((answer.guess for answer in answers if answer.wins), None)
        if code is None or conflicts(answers, code) or fault(self.rules, code):
            return player.target
        return code

    @property
    def crackers(self) -> list[str]:
        return [YOU] if self.target_of(self.viewer) else []

    def taking_up(self, earlier: Game | None) -> Game | None:
        if not isinstance(earlier, Paper) or earlier.over or not self.answers:
            return None
        is_wider = set(earlier.rules.symbols) <= set(self.rules.symbols)
        if self.answers != earlier.answers or not is_wider:
            return None
        style = earlier.style._replace(order=self.style.order or earlier.style.order)
        return replace(self, style=style)

    def settled(self, repeats: bool) -> Self:
        """The game, once somebody has said whether its code may repeat a symbol."""
        return replace(self, rules=replace(self.rules, repeats=repeats), assumed=False)

    def refuse_if_over(self) -> None:
        if self.resigned:
            raise PaperGameResignedError("The game is over: you resigned.")
        if self.over:
            raise PaperGameOverError("The game is over.")

    def restored(self, move: Move) -> Self:
        if self.attempts_used >= (limit := self.attempt_limit or MAX_GUESSES):
            raise InputError(f"There are more answers than the {limit:,} that the game allows.")
        return replace(self, moves=(*self.moves, Move(YOU, self._checked(move.answer))))

    def recorded(self, answer: Answer) -> Self:
        """The game with a given score, which replaces any other for that guess."""
        self.refuse_if_over()
        move = Move(YOU, self._checked(answer))
        if all(held.guess != answer.guess for held in self.answers):
            return self.restored(move)
        moves = (move if held.answer.guess == answer.guess else held for held in self.moves)
        return replace(self, moves=tuple(moves))

    def latest(self, guess: Code | None = None) -> int:
        """The index of the latest move with a guess, or else of the latest of all."""
        places = [at for at, move in enumerate(self.moves) if guess in (None, move.answer.guess)]
        if not places:
            to = f" to {self.rules.spell(guess)}" if guess else ""
            raise NothingToDoError(f"There is no answer{to} to undo.")
        return places[-1]

    def undone(self, guess: Code | None = None) -> Self:
        """The game without that latest move. Even a win may be a slip."""
        if self.resigned:
            self.refuse_if_over()
        at = self.latest(guess)
        game = replace(self, moves=self.moves[:at] + self.moves[at + 1 :])
        if not game.answers:  # Nothing is left to show a habit.
            return replace(game, style=Style(self.style.order))
        dashes = tuple(it.guess for it in game.answers if it.guess in self.style.dashes)
        return replace(game, style=self.style._replace(dashes=dashes))

    def _checked(self, answer: Answer) -> Answer:
        guess = self.rules.spell(checked(self.guess_rules, answer.guess))
        if min(answer.score) < 0 or sum(answer.score) > self.rules.length:
            raise InputError(f"{quoted(guess)} cannot score {answer.bulls} and {answer.cows}.")
        return answer


def paper(rules: Rules, limit: int | None = None, answers: Sequence[Answer] = ()) -> Paper:
    game = Paper(rules, (Player(YOU, None),), attempt_limit=checked_limit(limit))
    for answer in answers:
        game = game.restored(Move(YOU, answer))
    return game


def as_paper(game: Game) -> Paper:
    """Refuses a game that cannot be given scores."""
    if not isinstance(game, Paper):
        raise NoPaperGameError(f"The saved game is {game.description}, and keeps its own score.")
    return game
