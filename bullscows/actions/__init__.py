"""What a player can do, for every front end. Each action is one atomic change of the game file."""

import os
from collections.abc import Sequence
from dataclasses import replace
from importlib import import_module
from typing import NamedTuple

from bullscows.core.chance import Dice
from bullscows.core.errors import GameChangedError
from bullscows.core.rules import Code, read_code
from bullscows.game.game import COMPUTER, Game, Move, duel, solo
from bullscows.game.marks import Stroke, blank_marks, marked
from bullscows.game.presets import DUEL_RULES, SOLO, Level, Setup
from bullscows.game.state import State
from bullscows.game.stats import counted
from bullscows.gamefile import GameFile


class Started(NamedTuple):
    state: State
    abandoned: Game | None


class Round(NamedTuple):
    """A player's guess, the computer's reply in a duel, and the game as they left it."""

    move: Move
    reply: Move | None
    game: Game


class Played(NamedTuple):
    state: State
    rounds: list[Round]
    dealt: bool
    """Whether there was no game, so that one was started first."""


def deal_solo(setup: Setup, seed: int | None = None, secret: Code | None = None) -> Game:
    return solo(setup, secret or Dice(_seed(seed)).code(setup.rules))


def deal_duel(
    level: Level, yours: Code, seed: int | None = None, computers: Code | None = None
) -> Game:
    seed = _seed(seed)
    return duel(level, yours, computers or Dice(seed).code(DUEL_RULES), seed)


def start(file: GameFile, game: Game, remember: Level | None = None) -> Started:
    """Put a game in the file. One that was underway there counts as a loss."""

    def change(state: State) -> tuple[State, Started]:
        settings, previous, stats = state
        abandoned = previous if previous and previous.underway else None
        state = State(
            settings.choosing(game.mode, remember) if remember else settings,
            game,
            counted(stats, abandoned) if abandoned else stats,
        )
        return state, Started(state, abandoned)

    return file.transact(change)


def guess(file: GameFile, typed: Sequence[str], seen: Game | None = None) -> Played:
    """Check every typed code, then play a round with each until the game ends.

    A front end that asked for the guess passes the game it showed as `seen`, and gets
    `GameChangedError` if another command has since moved or started again.
    """

    def change(state: State) -> tuple[State, Played]:
        if seen and (state.game is None or without_notes(state.game) != without_notes(seen)):
            raise GameChangedError("Another command changed the game; that guess was not played.")
        game = state.game or deal_solo(SOLO[state.settings.solo_difficulty])
        game.mover()
        rounds = []
        for code in [read_code(game.guess_rules, text) for text in typed]:
            rounds.append(_round(game, code))
            if (game := rounds[-1].game).over:
                break
        after = State(
            state.settings, game, counted(state.stats, game) if game.over else state.stats
        )
        return after, Played(after, rounds, dealt=state.game is None)

    return file.transact(change)


def mark(file: GameFile, symbols: str, place: int | None, stroke: Stroke) -> State:
    """Mark symbols in the grid of the player whose turn it is."""

    def change(state: State) -> State:
        game = state.current_game()
        player = game.mover()
        marks = marked(game.rules, player.marks, symbols, place, stroke)
        return state._replace(game=game.with_marks(player.name, marks))

    return file.update(change)


def clear_marks(file: GameFile, place: int | None = None) -> State:
    """Blank the row of one place, or else the whole grid."""

    def change(state: State) -> State:
        game = state.current_game()
        player, rules = game.mover(), game.rules
        if place is None:
            marks = blank_marks(rules)
        else:
            marks = marked(rules, player.marks, rules.symbols, place, "blank")
        return state._replace(game=game.with_marks(player.name, marks))

    return file.update(change)


def save_draft(file: GameFile, draft: str) -> State:
    """Keep a half-typed guess, until it is played or the game ends."""

    def change(state: State) -> State:
        game = state.current_game()
        game.mover()
        return state._replace(game=game.with_draft(draft))

    return file.update(change)


def set_sound(file: GameFile, on: bool) -> State:
    return file.update(lambda state: state._replace(settings=state.settings._replace(sound=on)))


def reset_stats(file: GameFile) -> State:
    return file.update(lambda state: state._replace(stats={}))


def ready_computer() -> None:
    """Load the solver ahead of a duel's first round, which would otherwise wait for NumPy."""
    import_module("bullscows.solver.opponents")


def without_notes(game: Game) -> Game:
    """A game without the notes that may change while a guess is being typed."""
    for player in game.players:
        game = game.with_marks(player.name, blank_marks(game.rules))
    return replace(game, draft="")


def _round(game: Game, code: Code) -> Round:
    game = game.played(code)
    move, reply = game.moves[-1], None
    if game.mode == "duel":
        game = game.played(_computer_guess(game))
        reply = game.moves[-1]
    # Any other draft is being typed in another window, and is not ours to drop.
    if game.over or game.draft == code:
        game = game.with_draft("")
    return Round(move, reply, game)


def _computer_guess(game: Game) -> Code:
    # The solver brings in NumPy, which would double the time of a move in the other modes.
    from bullscows.solver.opponents import computer_guess

    assert game.difficulty is not None
    return computer_guess(game.difficulty, game.answers_of(COMPUTER), game.seed)


def _seed(given: int | None) -> int:
    return int.from_bytes(os.urandom(8)) if given is None else given % (1 << 64)
