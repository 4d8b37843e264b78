"""A game as secrets and moves. Whose turn it is, and how it ended, are derived from them."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypeAlias

from bullscows.core.errors import GameOverError, InputError, quoted
from bullscows.core.limits import MAX_GUESSES, MAX_NAME
from bullscows.core.rules import Answer, Code, Rules, checked, score
from bullscows.game.marks import Marks, blank_marks
from bullscows.game.presets import DUEL_RULES, VERSUS_RULES, Difficulty, Level, Mode, Setup

Status: TypeAlias = Literal["playing", "won", "lost", "draw"]

YOU = "you"
COMPUTER = "computer"


class Player(NamedTuple):
    """Someone who guesses, and the code they aim at. In a solo game the computer is not one."""

    name: str
    target: Code
    marks: Marks


class Move(NamedTuple):
    player: str
    answer: Answer


@dataclass(frozen=True)
class Game:
    """One game of any mode, as `solo`, `duel` or `versus` deals it and `played` moves it on."""

    mode: Mode
    difficulty: Difficulty | None
    rules: Rules
    players: tuple[Player, ...]
    attempt_limit: int | None = None
    seed: int = 0
    """Drives the computer's guesses in a duel."""
    moves: tuple[Move, ...] = ()
    draft: str = ""
    """A guess that is typed, or half typed, but not yet sent."""

    @property
    def guess_rules(self) -> Rules:
        return replace(self.rules, repeats=True) if self.mode == "versus" else self.rules

    @property
    def over(self) -> bool:
        if self.mode == "duel" and len(self.moves) % 2:
            return False  # The computer always gets its guess of the same round.
        return bool(self._crackers) or len(self.moves) >= (self.attempt_limit or MAX_GUESSES)

    @property
    def winner(self) -> str | None:
        """The one player who cracked a code, once the game is over."""
        return self._crackers[0] if self.over and len(self._crackers) == 1 else None

    @property
    def status(self) -> Status:
        """How the game stands for you. A versus game is `won` whoever wins it."""
        if not self.over:
            return "playing"
        if self.winner is None:
            return "lost" if self.mode == "solo" else "draw"
        return "won" if self.mode == "versus" or self.winner == YOU else "lost"

    @property
    def turn(self) -> Player | None:
        return None if self.over else self.players[len(self.moves) % len(self.players)]

    @property
    def viewer(self) -> Player:
        """Whom commands act for: you, or in versus the next to move, and at the end the last."""
        if self.mode != "versus":
            return self.players[0]
        return self.turn or self.players[(len(self.moves) - 1) % 2]

    @property
    def answers(self) -> tuple[Answer, ...]:
        return self.answers_of(self.viewer.name)

    @property
    def attempts_used(self) -> int:
        return len(self.answers)

    @property
    def attempts_left(self) -> int | None:
        return None if self.attempt_limit is None else self.attempt_limit - self.attempts_used

    @property
    def secrets(self) -> dict[str, Code]:
        """Each code by its owner."""
        if self.mode == "solo":
            return {COMPUTER: self.viewer.target}
        first, second = self.players
        return {first.name: second.target, second.name: first.target}

    @property
    def underway(self) -> bool:
        """Whether there is something to lose by starting another game."""
        return bool(self.moves) and not self.over

    @property
    def _crackers(self) -> list[str]:
        return [move.player for move in self.moves[-len(self.players) :] if move.answer.wins]

    def answers_of(self, name: str) -> tuple[Answer, ...]:
        return tuple(move.answer for move in self.moves if move.player == name)

    def mover(self) -> Player:
        """The player whose turn it is, or a refusal."""
        if (player := self.turn) is None:
            raise GameOverError("The game is over.")
        return player

    def played(self, guess: Code) -> "Game":
        """The game after one guess by the player whose turn it is."""
        name, target, _ = self.mover()
        move = Move(name, Answer(guess, *score(target, checked(self.guess_rules, guess))))
        return replace(self, moves=(*self.moves, move))

    def with_marks(self, name: str, marks: Marks) -> "Game":
        players = (p._replace(marks=marks) if p.name == name else p for p in self.players)
        return replace(self, players=tuple(players))

    def with_draft(self, draft: str) -> "Game":
        if draft:
            length = min(len(draft), self.rules.length)
            checked(replace(self.guess_rules, length=length), draft)
        return replace(self, draft=draft)


def solo(setup: Setup, secret: Code) -> Game:
    difficulty, rules, limit = setup
    if limit is not None and not 1 <= limit <= MAX_GUESSES:
        raise InputError(f"A game has 1 to {MAX_GUESSES:,} attempts, not {limit}.")
    return Game("solo", difficulty, rules, (_player(rules, YOU, secret),), limit)


def duel(level: Level, yours: Code, computers: Code, seed: int) -> Game:
    players = _player(DUEL_RULES, YOU, computers), _player(DUEL_RULES, COMPUTER, yours)
    return Game("duel", level, DUEL_RULES, players, seed=seed)


def versus(names: tuple[str, str], codes: tuple[Code, Code]) -> Game:
    """A game between two people. `codes` are their own, in the order of `names`."""
    first = _player(VERSUS_RULES, read_name(names[0]), codes[1])
    second = _player(VERSUS_RULES, read_name(names[1], taken=first.name), codes[0])
    return Game("versus", None, VERSUS_RULES, (first, second))


def read_name(text: str, taken: str | None = None) -> str:
    """The name that a player typed, or a refusal."""
    name = text.strip()
    if not (1 <= len(name) <= MAX_NAME and name.isprintable()):
        raise InputError(f"{quoted(name)} is no name; use 1 to {MAX_NAME} printable characters.")
    if name == taken:
        raise InputError(f"{quoted(name)} is taken; choose another name.")
    return name


def _player(rules: Rules, name: str, target: Code) -> Player:
    return Player(name, checked(rules, target), blank_marks(rules))
