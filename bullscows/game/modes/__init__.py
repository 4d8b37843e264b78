"""A module for each mode: a subclass of `Game`, and a function that sets one up."""

from bullscows.game.modes.duel import Duel
from bullscows.game.modes.paper import Paper
from bullscows.game.modes.puzzle import Puzzle
from bullscows.game.modes.solo import Solo
from bullscows.game.modes.versus import Versus

GAMES = {kind.mode: kind for kind in (Solo, Duel, Versus, Puzzle, Paper)}
