"""The JSON objects and plain lines that scripts depend on. Keys may be added, never changed."""

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING, Any, TypeAlias

from bullscows.core.rules import Answer, Rules
from bullscows.game.game import Game, Move
from bullscows.game.notes import Marks, Notes
from bullscows.game.stats import Stats

if TYPE_CHECKING:
    from bullscows.actions.coaching import Listed

Json: TypeAlias = dict[str, Any]

HISTORY_COLUMNS = ("number", "finished", "mode", "difficulty", "status", "guesses", "practice")
STATS_COLUMNS = (
    *("mode", "difficulty", "wins", "losses", "draws", "win_rate"),
    *("streak", "best_streak", "best", "guesses"),
)


def answer_line(answer: Answer) -> str:
    return f"{answer.guess} {answer.bulls} {answer.cows}"


def answer_json(answer: Answer) -> Json:
    return {"guess": answer.guess, "bulls": answer.bulls, "cows": answer.cows}


def rules_json(rules: Rules) -> Json:
    return {
        "length": rules.length,
        "symbols": rules.symbols,
        "repeats": rules.repeats,
        "leading_zero": rules.leading_zero,
        **({"words": rules.words.source} if rules.words else {}),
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


def game_json(game: Game, notes: Notes) -> Json:
    remaining = game.opponent_remaining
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
        "marks": marks_json(notes.marks(game)),
        "secret": game.viewer.target if game.over and not game.named else None,
        "secrets": game.secrets if game.over else None,
        **({} if remaining is None else {"opponent_remaining": remaining}),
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
            "average": record.average,
            "guesses": {str(guesses): wins for guesses, wins in record.guesses.items()},
        }
        for (mode, difficulty), record in stats.items()
    ]


def stats_lines(stats: Stats) -> list[str]:
    return tab_lines(STATS_COLUMNS, stats_json(stats))


def history_json(games: "Iterable[Listed]", graded: bool) -> list[Json]:
    return [
        {
            "number": game.number,
            "finished": game.finished.isoformat(),
            "mode": game.mode,
            "difficulty": game.difficulty,
            "status": game.status,
            "guesses": game.guesses,
            "practice": game.practice,
            **({"cost": cost, "luck": luck} if graded else {}),
        }
        for game, cost, luck, *_ in games
    ]


def history_lines(games: "Iterable[Listed]", graded: bool) -> list[str]:
    columns = (*HISTORY_COLUMNS, "cost", "luck") if graded else HISTORY_COLUMNS
    return tab_lines(columns, history_json(games, graded))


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
