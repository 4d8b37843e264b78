"""Adding, correcting and taking back the answers of a paper game. Each is one atomic change."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bullscows.actions.codes import refuse_if_none_fits
from bullscows.actions.secrets import check_answers
from bullscows.actions.source import Source
from bullscows.core.errors import NoPaperGameYetError, TooManyCodesError
from bullscows.core.rules import Answer, fault, read_code
from bullscows.core.style import Order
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


class Amended(NamedTuple):
    state: State
    amendments: list[Amendment]


def game_in(state: State) -> Paper:
    """The paper game in a file, or a refusal."""
    if state.game is None:
        raise NoPaperGameYetError("There is no game yet.")
    return as_paper(state.game)


def record(file: GameFile, answers: Sequence[Answer], seen: Paper) -> Amended:
    """Add answers to the game `seen`, and keep what it has learnt. A file with no game gets it."""

    def change(state: State) -> tuple[State, Amended]:
        game = replace(as_paper(state.game or seen), style=seen.style)
        if game.assumed and not seen.assumed:
            game = game.settled(seen.rules.repeats)
        amendments = amendments_of(game, answers)
        state = _holding(state, amendments[-1].game if amendments else game)
        return state, Amended(state, amendments)

    return file.transact(change)


def amendments_of(game: Paper, answers: Sequence[Answer]) -> list[Amendment]:
    """What answers do, until the game ends. One for a guess that it holds corrects that score."""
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


def take_back(file: GameFile, typed: str | None = None) -> Amended:
    """Remove the answer to a guess, or else the latest."""

    def change(state: State) -> tuple[State, Amended]:
        game = game_in(state)
        guess = None if typed is None else read_code(game.guess_rules, typed)
        undone, at = game.undone(guess), game.latest(guess)
        if game.over:  # It ended by a slip, and must not be listed twice.
            state = state._replace(history=state.history.without_latest())
        state = _holding(state, undone)
        return state, Amended(state, [Amendment(game.moves[at].answer, None, at + 1, undone)])

    return file.transact(change)


def set_order(file: GameFile, order: Order) -> State:
    def change(state: State) -> State:
        game = game_in(state)
        game.refuse_if_over()
        return state._replace(game=replace(game, style=game.style._replace(order=order)))

    return file.update(change)


def _holding(state: State, game: Paper) -> State:
    return state.ended(game) if game.over else state._replace(game=game)


def refuse_if_slipped(source: Source) -> None:
    """Refuse answers that no code fits. A win tells the code, and so which of them are wrong."""
    win = next((answer for answer in source.answers if answer.wins), None)
    if win and not fault(source.rules, win.guess):
        check_answers(source, win.guess)
        return  # A friend's word need not be in our list.
    try:
        refuse_if_none_fits(source)
    except (TooManyCodesError, ListGoneError):
        return  # Answers can be recorded where the solver cannot help.
