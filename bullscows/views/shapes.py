"""The JSON objects and plain lines that scripts depend on. Keys may be added, never changed."""

from typing import Any, TypeAlias

from bullscows.core.rules import Answer, Rules
from bullscows.game.game import Game, Move
from bullscows.game.marks import Marks
from bullscows.game.stats import Stats

Json: TypeAlias = dict[str, Any]

STATS_COLUMNS = (
    *("mode", "difficulty", "wins", "losses", "draws", "win_rate"),
    *("streak", "best_streak", "best", "guesses"),
)


def answer_line(answer: Answer) -> str:
    return f"{answer.guess} {answer.bulls} {answer.cows}"


def answer_json(answer: Answer) -> Json:
    return answer._asdict()


def rules_json(rules: Rules) -> Json:
    return {
        "length": rules.length,
        "symbols": rules.symbols,
        "repeats": rules.repeats,
        "leading_zero": rules.leading_zero,
    }


def marks_json(marks: Marks) -> Json:
    return {"symbols": dict(marks.symbols), "places": [dict(row) for row in marks.places]}


def round_json(move: Move, reply: Move | None, game: Game) -> Json:
    return {
        **answer_json(move.answer),
        "status": game.status,
        "attempts_left": game.attempts_left,
        "computer": answer_json(reply.answer) if reply else None,
        "secret": game.viewer.target if game.over else None,
        "player": move.player,
        "winner": game.winner,
    }


def game_json(game: Game) -> Json:
    return {
        "mode": game.mode,
        "difficulty": game.difficulty,
        "status": game.status,
        "rules": rules_json(game.rules),
        "attempt_limit": game.attempt_limit,
        "attempts_used": game.attempts_used,
        "attempts_left": game.attempts_left,
        "turn": game.turn.name if game.turn else None,
        "winner": game.winner,
        "moves": [{"player": move.player, **answer_json(move.answer)} for move in game.moves],
        "marks": marks_json(game.viewer.marks),
        "secret": game.viewer.target if game.over and game.mode != "versus" else None,
        "secrets": game.secrets if game.over else None,
    }


def stats_json(stats: Stats) -> list[Json]:
    return [
        {
            "mode": mode,
            "difficulty": difficulty,
            "wins": record.wins,
            "losses": record.losses,
            "draws": record.draws,
            "win_rate": record.win_rate,
            "streak": record.streak,
            "best_streak": record.best_streak,
            "best": record.best,
            "guesses": {str(guesses): wins for guesses, wins in record.guesses.items()},
        }
        for (mode, difficulty), record in stats.items()
    ]


def stats_lines(stats: Stats) -> list[str]:
    """A header and tab-separated rows. No cell is empty, since `read` and `awk` would skip it."""
    lines = ["\t".join(STATS_COLUMNS)]
    for row in stats_json(stats):
        row["win_rate"] = f"{row['win_rate']:.3f}"
        row["best"] = row["best"] or "-"
        row["guesses"] = ",".join(f"{n}:{wins}" for n, wins in row["guesses"].items()) or "-"
        lines.append("\t".join(str(row[column]) for column in STATS_COLUMNS))
    return lines
