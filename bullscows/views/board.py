"""Whole pictures of a game, put together from the notepad, the grid, the pad and the result."""

from rich.text import Text

from bullscows.actions.boards import Board
from bullscows.core.rules import Rules
from bullscows.game.game import Game
from bullscows.game.margin import Marks, blank_marks
from bullscows.views.grid import grid, pad
from bullscows.views.layout import flowed, stacked, width_of
from bullscows.views.messages import count, describe_opponent, describe_rules
from bullscows.views.notepad import notepad
from bullscows.views.result import result
from bullscows.views.theme import BAD, DOT, FADED, GOOD, STRONG

_RECENT_ROUNDS = 15
_FEW_ATTEMPTS = 2


def board(shown: Board, width: int) -> Text:
    """All there is to see. The marks stand beside the notepad, or under it if that is too wide."""
    game, marks = shown.game, shown.margin.marks(shown.game)
    body = flowed(notepad(game, width), grid_and_pad(game.rules, marks, width), width, gap=6)
    return stacked([title(game), body, _how_it_stands(shown)], gap=1)


def opening(shown: Board, width: int) -> Text:
    """The terms of a new game. A duel's notepad would show the code that was just typed unseen."""
    game = shown.game
    kept = [notepad(game, width)] if game.moves or game.clues else []
    colours = _colours(game, blank_marks(game.rules), width)
    last = _how_it_stands(shown) if game.moves else _attempts(game)
    return stacked([title(game), *kept, *colours, last], gap=len(kept))


def after_move(shown: Board, width: int) -> Text:
    """The recent rounds, the grid if it has marks, and how things stand."""
    game, marks = shown.game, shown.margin.marks(shown.game)
    body = notepad(game, width, _RECENT_ROUNDS)
    if any(marks.rows) and not game.over:
        body = flowed(body, grid(game.rules, marks, width), width, gap=6)
    colours = _colours(game, marks, width)
    return stacked([title(game), body, *colours, _how_it_stands(shown)], gap=1)


def grid_and_pad(rules: Rules, marks: Marks, width: int) -> Text:
    """The grid, with the pad under it."""
    picture = grid(rules, marks, width)
    keys = pad(rules, marks, width if rules.palette.names else width_of(picture))
    return stacked([picture, keys], gap=1)


def title(game: Game) -> Text:
    kind = f"retry of game {game.retry.number}" if game.retry else game.difficulty
    name = f" {DOT} ".join(filter(None, [game.mode.capitalize(), kind]))
    return Text.assemble((name, STRONG), (f" {DOT} {describe_rules(game.rules)}", FADED))


def standing(game: Game, best: int | None, opponent_remaining: int | None) -> Text:
    return (
        result(game, best)
        if game.over
        else stacked([_attempts(game), *_rival(game, opponent_remaining)])
    )


def _how_it_stands(shown: Board) -> Text:
    """On paper it starts with the codes left, and tells the attempts only if they are limited."""
    game = shown.game
    if game.over or shown.remaining is None:
        return standing(game, shown.best, None if game.over else shown.opponent_remaining)
    if game.target_of(game.viewer):
        left = Text("You cracked it. Your friend may still catch up.", GOOD)
    elif shown.remaining:
        left = Text(f"{count(shown.remaining, 'code')} left")
    else:
        left = Text("No code fits", BAD)
    limit = [] if game.attempts_left is None else [_attempts(game)]
    return stacked([left, *limit, *_rival(game, shown.opponent_remaining)])


def _rival(game: Game, remaining: int | None) -> list[Text]:
    return [] if remaining is None else [Text(describe_opponent(game, remaining), FADED)]


def _colours(game: Game, marks: Marks, width: int) -> list[Text]:
    """The pad, where the title does not tell what there is to choose from."""
    return [pad(game.rules, marks, width)] if game.rules.palette.names and not game.over else []


def _attempts(game: Game) -> Text:
    left = game.attempts_left
    if game.hot_seat:
        return Text(f"{game.viewer.name} to guess")
    if left is None:
        return Text("No limit on attempts")
    return Text(f"{count(left, 'attempt')} left", BAD if left <= _FEW_ATTEMPTS else "")
