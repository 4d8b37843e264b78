"""The JSON objects and the plain tables that several reports share."""

from collections.abc import Collection, Iterable
from typing import Any, TypeAlias

from bullscows.actions.boards import Board
from bullscows.core.rules import Answer, Rules
from bullscows.game.margin import Fact, Marks, Row
from bullscows.solver import Estimate
from bullscows.views.clues import clue_text

Json: TypeAlias = dict[str, Any]


def answer_json(rules: Rules, answer: Answer) -> Json:
    return {"guess": rules.spell(answer.guess), "bulls": answer.bulls, "cows": answer.cows}


def clue_json(rules: Rules, clue: Answer) -> Json:
    return answer_json(rules, clue) | {"text": clue_text(rules, clue.score)}


def rules_json(rules: Rules) -> Json:
    return {
        "length": rules.length,
        "symbols": rules.symbols,
        "repeats": rules.repeats,
        "leading_zero": rules.leading_zero,
        **({"words": rules.words.source} if rules.words else {}),
        **({"colors": list(rules.palette.names)} if rules.palette.names else {}),
    }


def fact_json(rules: Rules, fact: Fact) -> Json:
    return {"symbol": rules.spell(fact.symbol), "place": fact.place, "state": fact.state}


def marks_json(rules: Rules, marks: Marks) -> Json:
    def row_json(row: Row) -> Json:
        return {rules.spell(symbol): mark for symbol, mark in row.items()}

    return {"symbols": row_json(marks.symbols), "places": list(map(row_json, marks.places))}


def left_json(count: int | None, whose: str = "") -> Json:
    key = "estimate" if isinstance(count, Estimate) else "remaining"
    return {} if count is None else {whose + key: count}


def game_json(board: Board) -> Json:
    game, margin, rules = board.game, board.margin, board.game.rules
    secrets = {owner: rules.spell(code) for owner, code in game.secrets.items()}
    if game.opponent and game.revealed_secret:
        secrets[game.opponent.name] = rules.spell(game.revealed_secret)
    return {
        "mode": game.mode,
        "difficulty": game.difficulty,
        "status": game.status,
        "rules": rules_json(rules),
        "attempt_limit": game.attempt_limit,
        "attempts_used": game.attempts_used,
        "attempts_left": game.attempts_left,
        "turn": game.turn.name if game.turn else None,
        "winner": game.winner,
        "moves": [
            {"player": move.player, **answer_json(rules, move.answer)} for move in game.moves
        ],
        **({"clues": [clue_json(rules, clue) for clue in game.clues]} if game.clues else {}),
        "marks": marks_json(rules, margin.marks(game)),
        "hints": margin.hints,
        "secret": game.revealed_secret and rules.spell(game.revealed_secret),
        "secrets": secrets if game.over else None,
        **left_json(board.remaining),
        **left_json(board.opponent_remaining, "opponent_"),
    }


def tab_lines(columns: Collection[str], rows: Iterable[Json]) -> list[str]:
    """A header and tab-separated rows. No cell is empty, since `read` and `awk` would skip it."""

    def cell(value: object) -> str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, dict):
            return ",".join(f"{key}:{item}" for key, item in value.items()) or "-"
        if isinstance(value, list):
            return ",".join(map(str, value)) or "-"
        if isinstance(value, float):
            return f"{value:z.3f}"
        return "-" if value is None else str(value)

    return ["\t".join(columns), *("\t".join(cell(row[key]) for key in columns) for row in rows)]
