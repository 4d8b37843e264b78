"""A finished game as lines for a chat: bare text, with no guess or code in it."""

from bullscows.game.game import Game
from bullscows.views.messages import count, describe_rules, describe_score

_MOST_SCORES = 20
_DUEL_ENDS = {"won": "I won.", "lost": "The computer won.", "draw": "It was a draw."}


def result_lines(game: Game, hints: int) -> list[str]:
    return [_title(game), _outcome(game, hints), *_scores(game)]


def _title(game: Game) -> str:
    practice = "retry" if game.retry else "practice" if game.practice else None
    kind = ", ".join(filter(None, [game.mode, game.difficulty, practice]))
    return f"Bulls and Cows ({kind}): {describe_rules(game.rules)}"


def _outcome(game: Game, hints: int) -> str:
    cracked = game.viewer.name in game.crackers
    deed = "cracked it in" if cracked else "had not cracked it after"
    used, limit = game.attempts_used, game.attempt_limit
    attempts = f"{used:,} of {count(limit, 'attempt')}" if limit else count(used, "attempt")
    # No count of hints shows that there was no help, as `solve` leaves no trace.
    if game.hot_seat:
        # Hints are counted for the game, and either player may have taken them.
        aid = f" The players took {count(hints, 'hint')}." if hints else ""
        return f"{game.viewer.name} {deed} {attempts}. {game.ending}{aid}"
    aid = f", with {count(hints, 'hint')}" if hints else ""
    sentence = f"I {deed} {attempts}{aid}."
    return f"{sentence} {_DUEL_ENDS[game.status]}" if game.computer else sentence


def _scores(game: Game) -> list[str]:
    numbered = enumerate(game.answers, start=1)
    lines = [f"{number}. {describe_score(answer.score)}" for number, answer in numbered]
    if len(lines) <= _MOST_SCORES:
        return lines
    half = _MOST_SCORES // 2
    return [*lines[:half], "...", *lines[-half:]]
