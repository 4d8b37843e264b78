"""You against a code that somebody else holds. Its scores are given, and a win tells the code.

That friend may be after a code of yours too. Then the moves of the two sides come in any order.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from bullscows.core.errors import (
    InputError,
    NoPaperGameError,
    NoPaperGameUnderWayError,
    NothingToDoError,
    quoted,
)
from bullscows.core.limits import MAX_GUESSES
from bullscows.core.rules import Answer, Code, Rules, any_symbols, checked, conflicts, fault, score
from bullscows.core.style import Style
from bullscows.game.game import FRIEND, YOU, Game, Move, Player
from bullscows.game.modes.solo import checked_limit


class Paper(Game):
    mode = "paper"
    description = "a paper game"
    can_be_retried = False

    @property
    def guess_rules(self) -> Rules:
        return any_symbols(self.rules)  # What was guessed on paper cannot be refused any more.

    @property
    def secrets(self) -> dict[str, Code]:
        yours = self.players[-1].target
        return {YOU: yours} if yours else {}

    @property
    def disclosure(self) -> str:
        """Your own is left out, as you may want it again for a game that is begun anew."""
        code, whose = self.target_of(self.viewer), "Your friend's" if self.opponent else "The"
        return f"{whose} code was {self.rules.spell(code)}." if code else ""

    def target_of(self, player: Player) -> Code | None:
        """A win that is misspelt, or that another answer gainsays, tells nothing: it is a slip."""
        answers = self.answers_of(player)
        code = next((answer.guess for answer in answers if answer.wins), None)
        if code is None or conflicts(answers, code) or fault(self.rules, code):
            return player.target
        return code

    def cracked_in(self, player: Player) -> int | None:
        """How many guesses a side took, if it has found its code."""
        guesses, code = [it.guess for it in self.answers_of(player)], self.target_of(player)
        return guesses.index(code) + 1 if code and code in guesses else None

    @property
    def _to_beat(self) -> int | None:
        return min(filter(None, map(self.cracked_in, self.players)), default=None)

    @property
    def crackers(self) -> list[str]:
        """The sides that took the fewest guesses."""
        fewest = self._to_beat
        return [it.name for it in self.players if fewest and self.cracked_in(it) == fewest]

    @property
    def over(self) -> bool:
        """Once a side has cracked its code, the other gets as many guesses, and mends any slip."""
        is_slipped = any(it.wins for it in self.answers) and not self.target_of(self.viewer)
        fewest = None if is_slipped else self._to_beat
        is_played_out = fewest and all(len(self.answers_of(it)) >= fewest for it in self.players)
        spent = len(self.moves) >= (self.attempt_limit or MAX_GUESSES)
        return self.resigned or self.left or spent or bool(is_played_out)

    @property
    def attempts_left(self) -> int | None:
        if self.opponent and (fewest := self.cracked_in(self.opponent)):
            return max(0, fewest - self.attempts_used)
        return super().attempts_left

    @property
    def _next_player(self) -> Player:
        """The side that is behind, or else the one that began."""
        began = self.moves[0].player if self.moves else YOU
        return min(self.players, key=lambda it: (len(self.answers_of(it)), it.name != began))

    def left_behind(self) -> Game | None:
        return replace(self, left=True) if self.crackers else None

    def taking_up(self, earlier: Game | None) -> Game | None:
        if not isinstance(earlier, Paper) or earlier.over or not self.answers:
            return None
        is_wider = set(earlier.rules.symbols) <= set(self.rules.symbols)
        breaks_yours = any(fault(self.rules, code) for code in earlier.secrets.values())
        if self.answers != earlier.answers or not is_wider or breaks_yours:
            return None
        style = earlier.style._replace(order=self.style.order or earlier.style.order)
        if earlier.opponent:
            return replace(earlier, rules=self.rules, style=style)
        return replace(self, style=style)

    def settled(self, repeats: bool) -> Self:
        """The game, once somebody has said whether its code may repeat a symbol."""
        return replace(self, rules=replace(self.rules, repeats=repeats), assumed=False)

    def refuse_if_over(self) -> None:
        if self.resigned:
            raise NoPaperGameUnderWayError(
                "You resigned, so the game is over.", remedy="start another"
            )
        if self.over:
            remedy = "undo its last move, or start another"
            raise NoPaperGameUnderWayError("The game is over.", remedy=remedy)

    def restored(self, move: Move) -> Self:
        if len(self.moves) >= (limit := self.attempt_limit or MAX_GUESSES):
            raise InputError(f"There are more answers than the {limit:,} that the game allows.")
        if self.opponent and move.player == FRIEND:
            move = self.friends_move(move.answer.guess)
        else:
            move = Move(YOU, self._checked(move.answer))
        return replace(self, moves=(*self.moves, move))

    def friends_move(self, guess: Code) -> Move:
        checked(self.guess_rules, guess)
        return Move(FRIEND, Answer(guess, *score(self.secrets[YOU], guess)))

    def recorded(self, move: Move) -> Self:
        """The game with a move, which replaces any other of its side with that guess."""
        self.refuse_if_over()
        same = [it for it in self.moves if it.repeats(move)]
        if same:
            self._checked(move.answer)
            return replace(self, moves=tuple(move if it in same else it for it in self.moves))
        if move.player in self.crackers:
            raise NothingToDoError("That side has cracked its code, and the other is to guess.")
        return self.restored(move)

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


def unruled(assumed: Rules) -> Paper:
    """A game whose rules nobody has said."""
    return replace(paper(assumed), assumed=True)


def with_your_code(game: Paper, code: Code) -> Paper:
    """A game that has not begun, with a second side: the friend is after this code."""
    return replace(game, players=(*game.players, Player(FRIEND, checked(game.rules, code))))


def as_paper(game: Game) -> Paper:
    """Refuses a game that cannot be given scores."""
    if not isinstance(game, Paper):
        raise NoPaperGameError(f"The saved game is {game.description}, and keeps its own score.")
    return game
