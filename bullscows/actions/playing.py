"""Playing. Each action is one atomic change of the game file.

A front end that has shown a game passes it as `seen`. It then gets `GameChangedError` if another
command has replaced that game in the meantime.
"""

from collections.abc import Sequence
from typing import NamedTuple

from bullscows.core.errors import GameChangedError
from bullscows.core.rules import Code, read_code
from bullscows.game.game import Game, Move
from bullscows.game.margin import Finding, Margin, Stroke, blank_marks, marked
from bullscows.game.presets import SOLO, Level
from bullscows.gamefile import GameFile
from bullscows.gamefile.state import State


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


def start(
    file: GameFile, game: Game, remember: Level | None = None, seen: State | None = None
) -> Started:
    """Put a game in the file. One with work in it is left behind, or else dropped."""

    def change(state: State) -> tuple[State, Started]:
        is_unseen = seen and (state.game, state.has_work) != (seen.game, seen.has_work)
        if is_unseen and state.game and not state.game.over:
            raise GameChangedError(
                "Another command began or changed a game in the meantime, and that one is kept.",
                remedy="to replace it, start again",
            )
        goes_on = game.taking_up(state.game)
        abandoned = state.game if state.has_work and not goes_on else None
        if abandoned and (past := abandoned.left_behind()):
            state = state.ended(past)
        settings = state.settings.choosing(game.mode, remember) if remember else state.settings
        margin = state.margin if goes_on else Margin()
        state = state._replace(settings=settings, game=goes_on or game, margin=margin)
        if state.current_game().over:  # A paper game may begin from a list that holds its win.
            state = state.ended(state.current_game())
        return state, Started(state, abandoned)

    return file.transact(change)


def guess(file: GameFile, typed: Sequence[str], seen: Game | None = None) -> Played:
    """Check every typed code, then play a round with each until the game ends."""

    def change(state: State) -> tuple[State, Played]:
        if dealt := state.game is None and seen is None:
            from bullscows.actions.dealing import deal_solo

            state = state._replace(game=deal_solo(SOLO[state.settings.levels["solo"]]))
        game = _open_game(state, seen)
        rounds = []
        for code in [read_code(game.guess_rules, text) for text in typed]:
            rounds.append(_round(game, code))
            # Any other draft is being typed in another window, and must be kept.
            if state.margin.draft == code:
                state = state._replace(margin=state.margin._replace(draft=""))
            if (game := rounds[-1].game).over:
                break
        state = state.ended(game) if game.over else state._replace(game=game)
        return state, Played(state, rounds, dealt)

    return file.transact(change)


def resign(file: GameFile, seen: Game | None = None) -> State:
    return file.update(lambda state: state.ended(_open_game(state, seen).given_up()))


def mark(
    file: GameFile, symbols: str, place: int | None, stroke: Stroke, seen: Game | None = None
) -> State:
    """Mark symbols in the grid of the player whose turn it is.

    With no symbols, blank the row of one place, or else the whole grid.
    """

    def change(state: State) -> State:
        game = _open_game(state, seen, further_moves=True)
        rules, marks = game.rules, state.margin.marks(game)
        if symbols or place is not None:
            marks = marked(rules, marks, symbols or rules.symbols, place, stroke)
        else:
            marks = blank_marks(rules)
        return state._replace(margin=state.margin.with_marks(game.viewer.name, marks))

    return file.update(change)


def save_draft(file: GameFile, draft: str, seen: Game | None = None) -> State:
    """Keep a half-typed guess, until it is played or the game ends."""

    def change(state: State) -> State:
        game = _open_game(state, seen, further_moves=True)
        return state._replace(margin=state.margin.with_draft(game, draft))

    return file.update(change)


def note_hint(
    file: GameFile, seen: Game, told: Sequence[Finding] = (), pointed: Finding | None = None
) -> State:
    """Count a hint, and keep what it has told or pointed at, for the next one to go on from."""

    def change(state: State) -> State:
        game = _open_game(state, seen)
        return state._replace(margin=state.margin.with_hint(game, told, pointed))

    return file.update(change)


def set_sound(file: GameFile, on: bool) -> State:
    return file.update(lambda state: state._replace(settings=state.settings._replace(sound=on)))


def reset_stats(file: GameFile) -> State:
    return file.update(lambda state: state._replace(stats={}))


def _open_game(state: State, seen: Game | None, further_moves: bool = False) -> Game:
    """The unfinished game, which must be the one `seen`, perhaps with further moves."""
    game = state.game
    if seen and not (game and (game.continues(seen) if further_moves else game == seen)):
        raise GameChangedError("Another command changed the game, so that was not played.")
    game = state.current_game()
    game.refuse_if_over()
    return game


def _round(game: Game, code: Code) -> Round:
    game = game.played(code)
    move, player = game.moves[-1], game.turn
    if not (player and player.level):
        return Round(move, None, game)
    # The solver brings in NumPy, which would double the time of a move in the other modes.
    from bullscows.solver.opponents import computer_guess
    from bullscows.words import ListGoneError

    try:
        reply = computer_guess(game.rules, player.level, game.answers_of(player), game.seed or 0)
    except ListGoneError:
        raise ListGoneError(
            "The computer cannot reply: its word list has been moved or changed.",
            remedy="put the list back as it was, or resign",
        ) from None
    game = game.played(reply)
    return Round(move, game.moves[-1], game)
