"""Adding, correcting and taking back the answers of a paper game. Each is one atomic change."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bullscows.actions.codes import refuse_if_none_fits
from bullscows.actions.duels import count_fitting
from bullscows.actions.secrets import check_answers
from bullscows.actions.source import Source
from bullscows.core.errors import NoOwnCodeError, NoPaperGameUnderWayError, TooManyCodesError
from bullscows.core.progress import Progress
from bullscows.core.rules import Answer, Rules, fault, read_code
from bullscows.core.style import Habit, Order, Style, in_order
from bullscows.game.game import YOU, Game, Move
from bullscows.game.modes.paper import Paper, as_paper, unruled
from bullscows.gamefile import GameFile
from bullscows.gamefile.state import State
from bullscows.words import ListGoneError


class Amendment(NamedTuple):
    """One change of a game: an answer is added, put in place of another, or taken back."""

    player: str
    old: Answer | None
    new: Answer | None
    number: int
    """The place of that answer among those of its side, from 1."""
    game: Paper


class Amended(NamedTuple):
    state: State
    amendments: list[Amendment]


def game_in(state: State) -> Paper:
    """The paper game in a file, or a refusal."""
    if state.game is None:
        raise NoPaperGameUnderWayError("There is no game yet.", remedy="start one")
    return as_paper(state.game)


def under_way(state: State) -> Game | None:
    """The unfinished game. One on paper that was never told anything is none."""
    is_blank = state.game == unruled(Rules()) and not state.has_work
    return None if not state.game or state.game.over or is_blank else state.game


def holds(game: Game, answers: Sequence[Answer], style: Style) -> bool:
    """Whether a game is on paper and has these answers, with bare numbers in its own order."""
    if (order := game.style.order) and Habit.BARE_NUMBERS in style.habits:
        answers = [Answer(it.guess, *in_order(order, *it.score)) for it in answers]
    return game.viewer.takes_scores and set(answers) <= set(game.answers)


def needless_changes(game: Paper, answers: Sequence[Answer]) -> list[tuple[Answer, Answer]]:
    """The old and new of each score that would change although some code fits them all."""
    amendments = _amendments(game, answers)
    changes = [(old, new) for _, old, new, _, _ in amendments if old and new and old != new]
    return changes if changes and count_fitting(game.rules, game.answers) != 0 else []


def record(file: GameFile, answers: Sequence[Answer], seen: Paper) -> Amended:
    """Add answers to the game `seen`, and keep what it has learnt. A file with no game gets it."""

    def change(state: State) -> tuple[State, Amended]:
        game = replace(as_paper(state.game or seen), style=seen.style)
        if game.assumed and not seen.assumed:
            game = game.settled(seen.rules.repeats)
        amendments = _amendments(game, answers)
        state = _holding(state, amendments[-1].game if amendments else game)
        return state, Amended(state, amendments)

    return file.transact(change)


def _amendments(game: Paper, answers: Sequence[Answer]) -> list[Amendment]:
    """What your answers do, up to your last guess."""
    amendments = []
    for answer in answers:
        amendments.append(_amendment(game, Move(YOU, answer)))
        game = amendments[-1].game
        if game.over or game.cracked_in(game.viewer):
            break
    return amendments


def score_friend(file: GameFile, typed: str) -> Amended:
    """Score a friend's guess against your own code, and keep it."""

    def change(state: State) -> tuple[State, Amended]:
        game = state.game
        if not (isinstance(game, Paper) and game.opponent):
            raise NoOwnCodeError("No paper game holds a code of yours to score that by.")
        amendment = _amendment(game, game.friends_move(read_code(game.guess_rules, typed)))
        state = _holding(state, amendment.game)
        return state, Amended(state, [amendment])

    return file.transact(change)


def _amendment(game: Paper, move: Move) -> Amendment:
    """A move with a guess that its side has made already corrects that score."""
    side = [it for it in game.moves if it.player == move.player]
    old = max(filter(move.repeats, side), key=lambda it: it != move, default=None)
    number = side.index(old) + 1 if old else len(side) + 1
    return Amendment(move.player, old and old.answer, move.answer, number, game.recorded(move))


def take_back(file: GameFile, typed: str | None) -> Amended:
    """Remove the latest move of either side, or the latest with a guess."""

    def change(state: State) -> tuple[State, Amended]:
        game = game_in(state)
        guess = None if typed is None else read_code(game.guess_rules, typed)
        undone, at = game.undone(guess), game.latest(guess)
        if game.over:  # It ended by a slip, and must not be listed twice.
            state = state._replace(history=state.history.without_latest())
        state = _holding(state, undone)
        player, answer = game.moves[at]
        number = sum(move.player == player for move in game.moves[: at + 1])
        return state, Amended(state, [Amendment(player, answer, None, number, undone)])

    return file.transact(change)


def set_order(file: GameFile, order: Order) -> State:
    def change(state: State) -> State:
        game = game_in(state)
        game.refuse_if_over()
        return state._replace(game=replace(game, style=game.style._replace(order=order)))

    return file.update(change)


def _holding(state: State, game: Paper) -> State:
    return state.ended(game) if game.over else state._replace(game=game)


def refuse_if_slipped(source: Source, progress: Progress) -> None:
    """Refuse answers that no code fits. A win tells the code, and so which of them are wrong."""
    win = next((answer for answer in source.answers if answer.wins), None)
    if win and not fault(source.rules, win.guess):
        check_answers(source, win.guess)
        return  # A friend's word need not be in our list.
    try:
        refuse_if_none_fits(source, progress)
    except (TooManyCodesError, ListGoneError):
        return  # Answers can be recorded where the solver cannot help.
