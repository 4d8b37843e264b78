"""How a finished game ended: a sentence, the counts and the codes."""

from collections.abc import Iterator

from rich.text import Text

from bullscows.game.game import Game
from bullscows.game.presets import LEVELS
from bullscows.views.layout import labelled, stacked
from bullscows.views.messages import count
from bullscows.views.notepad import player_label, target_pegs
from bullscows.views.pegs import pegs
from bullscows.views.theme import ACCENT, BAD, GOOD, STRONG

_NAME_WIDTH = 12


def result(game: Game, best: int | None) -> Text:
    """`best` is the shortest win in the game's category."""
    colour = {"won": GOOD, "lost": BAD}.get(game.status, ACCENT)
    rows = _side_rows(game) if game.players[1:] else _lone_rows(game, best)
    return stacked([Text(game.ending, f"{STRONG} {colour}"), labelled(rows)])


def _lone_rows(game: Game, best: int | None) -> Iterator[tuple[str, str | Text]]:
    limit = f" of {game.attempt_limit:,}" if game.attempt_limit else ""
    if code := game.target_of(game.viewer):
        yield "The code", pegs(game.rules, code)
    yield "Attempts", f"{game.attempts_used:,}{limit}"
    # The other difficulties mix games of different sizes, which cannot be compared.
    if best and game.difficulty in LEVELS:
        yield "Your best", f"{best:,} on {game.difficulty}"


def _side_rows(game: Game) -> Iterator[tuple[str, Text]]:
    for player in game.players:
        answers = game.answers_of(player)
        verb = "cracked" if game.target_of(player) in [it.guess for it in answers] else "missed "
        label = player_label(game, player.name, _NAME_WIDTH).plain
        tally = f" in {count(len(answers), 'guess')}"
        yield label, Text.assemble(f"{verb} ", target_pegs(game, player), tally)
