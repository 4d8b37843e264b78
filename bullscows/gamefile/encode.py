"""State to TOML, laid out for a person to read. Every later release must load what this writes."""

from collections.abc import Iterable

import tomli_w

from bullscows.game.game import Game
from bullscows.game.margin import Margin
from bullscows.game.stats import Record
from bullscows.gamefile.document import HEADING
from bullscows.gamefile.games import Values, move_rows, present, terms
from bullscows.gamefile.margin import margin_values
from bullscows.gamefile.state import State

VERSION = 5


def encode(state: State, comments: Iterable[bytes] = ()) -> bytes:
    settings, history = state.settings, state.history
    document: Values = {
        "version": VERSION,
        "settings": {
            "mode": settings.mode,
            "solo_difficulty": settings.levels["solo"],
            "duel_difficulty": settings.levels["duel"],
            "sound": settings.sound,
        },
    }
    if state.game:
        document["game"] = _game(state.game, state.margin)
    for (mode, difficulty), record in state.stats.items():
        document.setdefault("stats", {}).setdefault(mode, {})[difficulty] = _record(record)
    # A path that is not UTF-8 gets through here, and is refused by the check before each save.
    tables = tomli_w.dumps(document).encode(errors="surrogatepass")
    head = b"\n".join([HEADING, *comments, tables])
    if not any(history):
        return head
    # tomli-w would walk the lines a character at a time.
    return b"%s\n[history]\nlatest = %d\ngames = '''\n%s'''\n" % (head, *history)


def _game(game: Game, margin: Margin) -> Values:
    return present(terms(game) | {"moves": move_rows(game)} | margin_values(margin))


def _record(record: Record) -> Values:
    return {
        "losses": record.losses,
        "draws": record.draws,
        "streak": record.streak,
        "best_streak": record.best_streak,
        "wins_by_guesses": {str(guesses): wins for guesses, wins in record.guesses.items()},
    }
