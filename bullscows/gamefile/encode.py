"""State to TOML, laid out for a person to read. Every later release must load what this writes."""

from collections.abc import Iterator
from typing import Any

import tomli_w

from bullscows.core.rules import Rules, spell_symbols
from bullscows.game.game import Game, Player
from bullscows.game.marks import IN_CODE
from bullscows.game.state import State
from bullscows.game.stats import Record
from bullscows.gamefile.veil import veiled

VERSION = 1

_HEADING = "# A game of Bulls and Cows, saved by bullscows. The secrets are obscured.\n"


def encode(state: State) -> bytes:
    document: dict[str, Any] = {"version": VERSION, "settings": state.settings._asdict()}
    if state.game:
        document["game"] = _game(state.game)
    for (mode, difficulty), record in state.stats.items():
        document.setdefault("stats", {}).setdefault(mode, {})[difficulty] = _record(record)
    return (_HEADING + tomli_w.dumps(document)).encode()


def _game(game: Game) -> dict[str, Any]:
    table = {
        "mode": game.mode,
        "difficulty": game.difficulty,
        "attempt_limit": game.attempt_limit,
        "seed": veiled(str(game.seed)) if game.mode == "duel" else None,
        "players": [player.name for player in game.players] if game.mode == "versus" else None,
        "draft": game.draft or None,
        "moves": [{"player": move.player, **move.answer._asdict()} for move in game.moves],
        "marks": [row for player in game.players for row in _mark_rows(player)],
        "rules": _rules(game.rules),
        "secrets": {owner: veiled(code) for owner, code in game.secrets.items()},
    }
    return {key: value for key, value in table.items() if value is not None}


def _rules(rules: Rules) -> dict[str, Any]:
    return {
        "length": rules.length,
        "symbols": spell_symbols(rules.symbols),
        "repeats": rules.repeats,
        "leading_zero": rules.leading_zero,
    }


def _mark_rows(player: Player) -> Iterator[dict[str, Any]]:
    for index, row in enumerate(player.marks.rows):
        if row:
            place = {} if index == IN_CODE else {"place": index}
            symbols: dict[str, str] = {
                mark: "".join(symbol for symbol in row if row[symbol] == mark)
                for mark in sorted(set(row.values()))
            }
            yield {"player": player.name, **place, **symbols}


def _record(record: Record) -> dict[str, Any]:
    return {
        "losses": record.losses,
        "draws": record.draws,
        "streak": record.streak,
        "best_streak": record.best_streak,
        "wins_by_guesses": {str(guesses): wins for guesses, wins in record.guesses.items()},
    }
