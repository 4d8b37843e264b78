"""Whole pictures of a game, put together from the notepad, the grid, the pad and the result."""

from rich.text import Text

from bullscows.core.rules import Rules
from bullscows.game.game import Game
from bullscows.game.margin import Marks, blank_marks
from bullscows.views.grid import grid, pad
from bullscows.views.layout import flowed, stacked, width_of
from bullscows.views.messages import count, describe_opponent, describe_rules
from bullscows.views.notepad import notepad
from bullscows.views.result import result
from bullscows.views.theme import BAD, DOT, FADED, STRONG

_RECENT_ROUNDS = 15
_FEW_ATTEMPTS = 2


def board(
    game: Game, marks: Marks, best: int | None, width: int, remaining: int | None = None
) -> Text:
    """All there is to see. The marks stand beside the notepad, or under it if that is too wide."""
    body = flowed(notepad(game, width), grid_and_pad(game.rules, marks, width), width, gap=6)
    return stacked([title(game), body, standing(game, best, remaining)], gap=1)


def opening(game: Game, width: int, remaining: int | None = None) -> Text:
    """The terms of a new game. A duel's notepad would show the code that was just typed unseen."""
    kept = [notepad(game, width)] if game.moves or game.clues else []
    colours = _colours(game, blank_marks(game.rules), width)
    return stacked([title(game), *kept, *colours, standing(game, None, remaining)], gap=len(kept))


def after_move(
    game: Game, marks: Marks, best: int | None, width: int, remaining: int | None = None
) -> Text:
    """The recent rounds, the grid if it has marks, and how things stand."""
    body = notepad(game, width, _RECENT_ROUNDS)
    if any(marks.rows) and not game.over:
        body = flowed(body, grid(game.rules, marks, width), width, gap=6)
    colours = _colours(game, marks, width)
    return stacked([title(game), body, *colours, standing(game, best, remaining)], gap=1)


def grid_and_pad(rules: Rules, marks: Marks, width: int) -> Text:
    """The grid, with the pad under it."""
    picture = grid(rules, marks, width)
    keys = pad(rules, marks, width if rules.palette.names else width_of(picture))
    return stacked([picture, keys], gap=1)


def title(game: Game) -> Text:
    kind = f"retry of game {game.retry.number}" if game.retry else game.difficulty
    name = f" {DOT} ".join(filter(None, [game.mode.capitalize(), kind]))
    return Text.assemble((name, STRONG), (f" {DOT} {describe_rules(game.rules)}", FADED))


def standing(game: Game, best: int | None, remaining: int | None) -> Text:
    """`remaining` is how many codes fit: the computer's answers if it has any, or else yours."""
    if game.over:
        return result(game, best)
    if remaining is None:
        return _attempts(game)
    if game.computer:
        return stacked([_attempts(game), Text(describe_opponent(remaining), FADED)])
    left = Text(f"{count(remaining, 'code')} left") if remaining else Text("No code fits", BAD)
    return stacked([left, _attempts(game)]) if game.attempt_limit else left


def _colours(game: Game, marks: Marks, width: int) -> list[Text]:
    """The pad, where the title does not tell what there is to choose from."""
    return [pad(game.rules, marks, width)] if game.rules.palette.names and not game.over else []


def _attempts(game: Game) -> Text:
    left = game.attempts_left
    if game.viewer_name:
        return Text(f"{game.viewer_name} to guess")
    if left is None:
        return Text("No limit on attempts")
    return Text(f"{count(left, 'attempt')} left", BAD if left <= _FEW_ATTEMPTS else "")
