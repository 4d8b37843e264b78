"""The finished games, a line of text each.

The lines stay as bytes until one is asked for. So a move takes little longer with a full history
than with none, and a damaged line harms no other game.
"""

from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, NamedTuple, get_args

from bullscows.core.errors import BullsCowsError, NoPastGameError, StorageError
from bullscows.core.limits import MAX_HISTORY_BYTES, MAX_HISTORY_GAMES
from bullscows.core.rules import Rules
from bullscows.game.game import Game, Status
from bullscows.game.margin import Margin
from bullscows.game.modes import GAMES
from bullscows.game.presets import DIFFICULTIES, MODES, Difficulty, Mode
from bullscows.gamefile import games
from bullscows.gamefile.margin import mark_rows, read_margin
from bullscows.gamefile.sections import DamageError, Section


class PastGame(NamedTuple):
    """A game with all that was shown beside it at its end."""

    game: Game
    margin: Margin
    best: int | None
    """The shortest win of its category at the time."""


class Summary(NamedTuple):
    """What a list of games tells of one. It is read without replaying the game."""

    number: int
    finished: datetime
    mode: Mode
    difficulty: Difficulty | None
    status: Status
    guesses: int
    practice: bool
    retry: bool
    hints: int
    rules: Rules

    @property
    def other_rules(self) -> bool:
        """Whether the statistics leave it out because of its rules."""
        return GAMES[self.mode].counted_rules not in (None, self.rules)


class History(NamedTuple):
    latest: int = 0
    """The number of the latest game."""
    lines: bytes = b""

    def with_game(self, past: PastGame, when: datetime) -> "History":
        """The history with one more game, and without the oldest ones that pass a limit."""
        lines = self.lines + _line(self.latest + 1, when, past)
        start, surplus = 0, lines.count(b"\n") - MAX_HISTORY_GAMES
        while surplus > 0 or len(lines) - start > MAX_HISTORY_BYTES:
            start, surplus = lines.index(b"\n", start) + 1, surplus - 1
        return History(self.latest + 1, lines[start:])

    def without_latest(self) -> "History":
        """The history before its latest game was added, unless that line has been deleted."""
        start = self.lines.rfind(b"\n", 0, -1) + 1
        if not self.lines.startswith(b"%d " % self.latest, start):
            return self
        return History(self.latest - 1, self.lines[:start])

    def summaries(self) -> Iterator[Summary | None]:
        """The games, newest first, with None for each damaged one."""
        for line in filter(bytes.strip, reversed(self.lines.splitlines())):
            try:
                yield _parsed(line)[0]
            except (ValueError, DamageError):  # Impossible rules are a `ValueError` too.
                yield None

    def game(self, number: int) -> PastGame:
        """One game, checked by replaying it, or a refusal."""
        start = (b"\n" + self.lines).find(b"\n%d " % number)
        if start < 0:
            raise NoPastGameError(f"There is no game {number} in the history.")
        with suppress(ValueError, DamageError, BullsCowsError):
            summary, section = _parsed(self.lines[start : self.lines.index(b"\n", start)])
            game = games.read_terms(section, "guesses", "moves", "marks", "best", "hints")
            for guess in section.get("guesses", str, "").split():
                game = game.played(guess)
            if "moves" in section:
                game = games.read_moves(section, game)
            game = games.read_ending(section, game)
            if (game.status, game.attempts_used) == (summary.status, summary.guesses):
                best = section.number("best") if "best" in section else None
                return PastGame(game, read_margin(section, game), best)
        raise StorageError(
            f"Game {number} of the history is damaged.",
            remedy="mend or delete its line in the game file (see 'man 5 bullscows')",
        )


def _line(number: int, when: datetime, past: PastGame) -> bytes:
    import json

    game = past.game
    guesses = " ".join(move.answer.guess for move in game.moves)
    takes_scores = any(player.takes_scores for player in game.players)
    details: dict[str, Any] = {
        **games.terms(game),
        # Scores that follow from the code would only take up room.
        **({"moves": games.move_rows(game)} if takes_scores else {"guesses": guesses}),
        "marks": mark_rows(past.margin.grids) or None,
        "hints": past.margin.hints or None,
        "best": past.best,
    }
    # Three apostrophes in a name would end the TOML string that holds the lines.
    text = json.dumps(games.present(details), separators=(",", ":")).replace("'", r"\u0027")
    finished = f"{when.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"
    return f"{number} {finished} {game.status} {game.attempts_used} {text}\n".encode()


def _parsed(line: bytes) -> tuple[Summary, Section]:
    import json

    number, finished, status, guesses, details = line.decode().split(" ", 4)
    try:
        words = Section({"status": status, "game": json.loads(details)})
        when = datetime.fromisoformat(finished).astimezone(UTC)
    except (RecursionError, OverflowError) as error:
        raise ValueError from error
    section = words.section("game")
    return Summary(
        int(number),
        when,
        section.choice("mode", MODES),
        section.choice("difficulty", DIFFICULTIES) if "difficulty" in section else None,
        words.choice("status", get_args(Status)),
        int(guesses),
        section.get("practice", bool, False),
        "retry" in section,
        section.number("hints") if "hints" in section else 0,
        games.read_rules(section.section("rules")),
    ), section
