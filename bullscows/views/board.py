"""Whole pictures of a game, put together from the notepad, the grid, the pad and the result."""

from rich.text import Text

from bullscows.game.game import Game
from bullscows.game.stats import Stats
from bullscows.views.grid import grid, pad
from bullscows.views.layout import flowed, stacked, width_of
from bullscows.views.notepad import notepad
from bullscows.views.result import result
from bullscows.views.theme import BAD, DOT, FADED, STRONG
from bullscows.views.words import rules_words, standing_words

_RECENT_ROUNDS = 15
_FEW_ATTEMPTS = 2


def board(game: Game, stats: Stats, width: int) -> Text:
    """All there is to see. The notes stand beside the notepad, or under it if that is too wide."""
    body = flowed(notepad(game), notes(game, width), width, gap=6)
    return stacked([title(game), body, standing(game, stats)], gap=1)


def opening(game: Game) -> Text:
    """The terms of a new game. A duel's notepad would show the code that was just typed unseen."""
    return stacked([title(game), standing(game, {})])


def progress(game: Game, stats: Stats) -> Text:
    """What a player wants after a guess: the recent rounds, and how things stand."""
    return stacked([title(game), notepad(game, _RECENT_ROUNDS), standing(game, stats)], gap=1)


def notes(game: Game, width: int) -> Text:
    """The viewer's grid, with the pad under it."""
    marks = game.viewer.marks
    picture = grid(game.rules, marks, width)
    return stacked([picture, pad(game.rules, marks, width_of(picture))], gap=1)


def title(game: Game) -> Text:
    name = f"{game.mode.capitalize()} {DOT} {game.difficulty}" if game.difficulty else "Versus"
    return Text.assemble((name, STRONG), (f" {DOT} {rules_words(game.rules)}", FADED))


def standing(game: Game, stats: Stats) -> Text:
    if game.over:
        return result(game, stats)
    urgent = game.attempts_left is not None and game.attempts_left <= _FEW_ATTEMPTS
    return Text(standing_words(game), BAD if urgent else "")
