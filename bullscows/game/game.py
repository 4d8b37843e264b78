"""A game as codes and moves. Whose turn it is, and how it ended, are derived from them."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar, Literal, NamedTuple, Self, TypeAlias

from bullscows.core.errors import GameOverError, InputError
from bullscows.core.limits import MAX_GUESSES
from bullscows.core.rules import Answer, Code, Rules, any_symbols, checked, score
from bullscows.core.style import Style
from bullscows.game.presets import Category, Difficulty, Level, Mode

Status: TypeAlias = Literal["playing", "won", "lost", "draw"]

YOU = "you"
COMPUTER = "computer"
FRIEND = "friend"


class Player(NamedTuple):
    """Someone who guesses, and the code they aim at. In a solo game the computer is not one."""

    name: str
    target: Code | None
    """None if somebody else holds it."""
    level: Level | None = None
    """How well the computer plays this side; None for a person."""

    @property
    def takes_scores(self) -> bool:
        """Whether the scores of this side are given, as there is no code to work them out from."""
        return self.target is None

    @property
    def title(self) -> str:
        """What an opponent is called at the start of a sentence."""
        return "The computer" if self.level else "Your friend"


class Move(NamedTuple):
    player: str
    answer: Answer

    def repeats(self, other: "Move") -> bool:
        return (self.player, self.answer.guess) == (other.player, other.answer.guess)


class Retry(NamedTuple):
    """The past game that this one takes up, after `kept` of its guesses, in place of `guess`."""

    number: int
    kept: int
    guess: Code


@dataclass(frozen=True)
class Game(ABC):
    """What the modes share. Each class in `modes` fills in the rest, so no caller tests a mode."""

    mode: ClassVar[Mode]
    description: ClassVar[str]
    """What kind of game it is, as in "It was a duel"."""
    hot_seat: ClassVar[bool] = False
    """Whether people take turns at the keyboard, under names that they typed."""
    can_be_retried: ClassVar[bool] = True
    """Whether the viewer's side of a finished game can be taken up again as a solo game."""
    can_be_reviewed: ClassVar[bool] = True
    """Whether its guesses are made to find things out, so that grading them says something."""
    counted_rules: ClassVar[Rules | None] = None
    """The rules to which its statistics are confined, if they are."""

    rules: Rules
    players: tuple[Player, ...]
    difficulty: Difficulty | None = None
    attempt_limit: int | None = None
    seed: int | None = None
    """Drives the computer's guesses."""
    practice: bool = False
    """Whether it is a retry, or the computer's code was chosen for it."""
    drawn: bool = False
    """Whether the viewer's code is a word that the computer is known to have drawn."""
    retry: Retry | None = None
    clues: tuple[Answer, ...] = ()
    """Answers that are given before the first move."""
    moves: tuple[Move, ...] = ()
    resigned: bool = False
    left: bool = False
    """Whether another game began while the last guess of this one was still due."""
    style: Style = Style()  # noqa: RUF009 (it is immutable)
    """How the viewer writes the scores that are given."""
    assumed: bool = False
    """Whether nobody has said what its rules are."""

    @property
    def winner(self) -> str | None:
        """Who won, once the game is over."""
        if self.resigned:
            return self.opponent.name if self.opponent else None
        return self.crackers[0] if self.over and len(self.crackers) == 1 else None

    @property
    def ending(self) -> str:
        """A sentence that says how the game ended."""
        if self.resigned:
            return "You resigned."
        if self.winner == YOU:
            return "You win!"
        if self.opponent:
            return f"{self.opponent.title} wins." if self.winner else "It's a draw."
        return "Out of attempts."

    @property
    @abstractmethod
    def disclosure(self) -> str:
        """A sentence that tells the codes, if any is known."""

    @property
    def secrets(self) -> dict[str, Code]:
        """Each code by its owner."""
        first, second = self.players
        owners = {first.name: second.target, second.name: first.target}
        return {owner: code for owner, code in owners.items() if code}

    @property
    def viewer(self) -> Player:
        """The player whom commands act for."""
        return self.players[0]

    @property
    def revealed_secret(self) -> Code | None:
        """The code, once the game is over, if there is one that all its people were after."""
        return self.target_of(self.viewer) if self.over else None

    @property
    def guess_rules(self) -> Rules:
        return any_symbols(self.rules) if self.rules.words else self.rules

    @property
    def over(self) -> bool:
        spent = len(self.moves) >= (self.attempt_limit or MAX_GUESSES)
        return self.resigned or spent or bool(self.crackers)

    def target_of(self, player: Player) -> Code | None:
        """The code that a player aims at, if it is known by now."""
        return player.target

    def shows_target(self, player: Player) -> bool:
        """Whether the code that a player aims at may be shown."""
        return self.over

    @property
    def status(self) -> Status:
        """Between two people it is `won`, whoever wins."""
        if not self.over:
            return "playing"
        if self.winner is None:
            return "draw" if len(self.players) > 1 else "lost"
        return "lost" if self.opponent and self.winner != YOU else "won"

    @property
    def turn(self) -> Player | None:
        return None if self.over else self._next_player

    @property
    def _next_player(self) -> Player:
        return self.players[len(self.moves) % len(self.players)]

    @property
    def crackers(self) -> list[str]:
        """The players whose latest guess was the code."""
        return [move.player for move in self.moves[-len(self.players) :] if move.answer.wins]

    @property
    def opponent(self) -> Player | None:
        """Who is after your code. At one keyboard there is no "you", and so no opponent."""
        return self.players[1] if self.players[1:] and not self.hot_seat else None

    @property
    def computer(self) -> Player | None:
        return next((player for player in self.players if player.level), None)

    @property
    def answers(self) -> tuple[Answer, ...]:
        return self.answers_of(self.viewer)

    @property
    def evidence(self) -> tuple[Answer, ...]:
        """All that the viewer has to go on."""
        return self.clues + self.answers

    @property
    def attempts_used(self) -> int:
        return len(self.answers)

    @property
    def attempts_left(self) -> int | None:
        return None if self.attempt_limit is None else self.attempt_limit - self.attempts_used

    @property
    def category(self) -> Category | None:
        """Where the statistics count this game, if they do."""
        if self.difficulty and self.counted_rules in (None, self.rules) and not self.retry:
            return self.mode, self.difficulty
        return None

    def answers_of(self, player: Player) -> tuple[Answer, ...]:
        return tuple(move.answer for move in self.moves if move.player == player.name)

    def continues(self, earlier: "Game") -> bool:
        """Whether this is an earlier game, with or without further moves."""
        return earlier == replace(
            self, moves=self.moves[: len(earlier.moves)], resigned=earlier.resigned
        )

    def taking_up(self, earlier: "Game | None") -> "Game | None":
        """This game as it goes on from an unfinished one, if it only widens the rules of that."""
        return None

    def refuse_if_over(self) -> None:
        if self.over:
            raise GameOverError("The game is over.")

    def played(self, guess: Code) -> Self:
        """The game after one guess by the player whose turn it is."""
        self.refuse_if_over()
        player = self._next_player
        checked(self.guess_rules, guess)
        if player.target is None:
            raise InputError(f"{self.rules.spell(guess)} has no score.", remedy="give it with one")
        answer = Answer(guess, *score(player.target, guess))
        return replace(self, moves=(*self.moves, Move(player.name, answer)))

    def restored(self, move: Move) -> Self:
        """The game after a saved move. Where the code is known, its score is worked out anew."""
        return self.played(move.answer.guess)

    def left_behind(self) -> "Game | None":
        """This unfinished game as the history keeps it when another begins, if it does."""
        return self.given_up() if self.category else None

    def given_up(self) -> Self:
        """The game after the player whose turn it is resigns."""
        self.refuse_if_over()
        return replace(self, resigned=True)
