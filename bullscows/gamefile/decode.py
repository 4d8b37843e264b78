"""TOML to state. A saved game is dealt again and replayed, so the live rules check all of it."""

import tomllib
from typing import Any

from bullscows.core.errors import BullsCowsError
from bullscows.core.limits import MAX_BYTES, MAX_GUESSES, MAX_LENGTH
from bullscows.core.rules import Answer, Rules, read_symbols
from bullscows.game.game import COMPUTER, YOU, Game, Move, duel, solo, versus
from bullscows.game.marks import marked
from bullscows.game.presets import DIFFICULTIES, LEVELS, MODES, SOLO, Setup
from bullscows.game.state import Settings, State
from bullscows.game.stats import CATEGORIES, Record, Stats
from bullscows.gamefile.encode import VERSION
from bullscows.gamefile.fields import DamageError, FormatError, Table, TooNewError
from bullscows.gamefile.veil import unveiled

_TABLES = ("settings", "game", "stats")
_GAME_KEYS = ("mode", "draft", "moves", "marks", "rules", "secrets")
_MAX_DOTS = 100


def decode(content: bytes) -> State:
    """The state in a file's content, or `FormatError`."""
    text = _text(content)
    if not text.strip():
        return State()
    values = _parsed(text)
    version = values.get("version")
    if type(version) is int and version > VERSION:
        raise TooNewError("needs a newer version of bullscows, if it is a game file")
    if not _looks_ours(values):
        raise FormatError("is not a bullscows game file")
    document = Table(values).only("version", *_TABLES)
    document.number("version", VERSION, VERSION)
    try:
        game = _game(document.table("game")) if "game" in document else None
    except BullsCowsError as error:
        raise DamageError(f"is damaged: {error.cause.rstrip('.')}") from None
    return State(_settings(document.table("settings")), game, _stats(document.table("stats")))


def _text(content: bytes) -> str:
    if len(content) > MAX_BYTES:
        raise FormatError("is over the limit of 1 MiB for a game file")
    try:
        return content.decode().removeprefix("\ufeff")
    except UnicodeDecodeError:
        raise DamageError("is damaged, or is not a game file: it is not UTF-8 text") from None


def _parsed(text: str) -> dict[str, Any]:
    # tomllib takes quadratic time over a long dotted key.
    lines = (line for line in text.split("\n") if not line.lstrip().startswith("#"))
    if any(line.count(".") > _MAX_DOTS for line in lines):
        raise FormatError("is not a bullscows game file")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise DamageError(f"is damaged, or is not a game file: {error!s:.100}") from None
    except (ValueError, RecursionError):
        raise FormatError("is not a bullscows game file") from None


def _looks_ours(values: dict[str, Any]) -> bool:
    """Whether most of the keys are ours, so that a stray one is an edit, not another format."""
    known = values.keys() & {"version", *_TABLES}
    return 2 * len(known) > len(values)


def _settings(table: Table) -> Settings:
    table.only(*Settings._fields)
    default = Settings()
    return Settings(
        table.choice("mode", ("solo", "duel"), default.mode),
        table.choice("solo_difficulty", LEVELS, default.solo_difficulty),
        table.choice("duel_difficulty", LEVELS, default.duel_difficulty),
        table.get("sound", bool, default.sound),
    )


def _game(table: Table) -> Game:
    deal = {"solo": _solo, "duel": _duel, "versus": _versus}[table.choice("mode", MODES)]
    game = deal(table)
    table.table("secrets").only(*game.secrets)
    if game.rules != _rules(table.table("rules")):
        raise table.damage("rules", "are not those of this mode and difficulty")
    for number, move in enumerate(map(_move, table.tables("moves")), 1):
        if game.over:
            raise table.damage("moves", "go on after the end of the game")
        game = game.played(move.answer.guess)
        if game.moves[-1] != move:
            raise table.damage(f"moves[{number}]", "has the wrong player or score")
    if game.turn not in (None, game.viewer):
        raise table.damage("moves", "lack the computer's last guess")
    for row in table.tables("marks"):
        game = _with_mark_row(game, row)
    return game.with_draft(table.get("draft", str, ""))


def _solo(table: Table) -> Game:
    table.only(*_GAME_KEYS, "difficulty", "attempt_limit")
    difficulty = table.choice("difficulty", DIFFICULTIES)
    limit = table.number("attempt_limit", 1, MAX_GUESSES) if "attempt_limit" in table else None
    setup = Setup(difficulty, _rules(table.table("rules")), limit)
    if difficulty != "custom" and setup != SOLO[difficulty]:
        raise table.damage("difficulty", "does not match the rules and the attempt limit")
    return solo(setup, _secret(table.table("secrets"), COMPUTER))


def _duel(table: Table) -> Game:
    table.only(*_GAME_KEYS, "difficulty", "seed")
    secrets, seed = table.table("secrets"), _secret(table, "seed")
    if not (seed.isdecimal() and len(seed) <= 20):
        raise table.damage("seed", "is not a seed")
    level = table.choice("difficulty", LEVELS)
    return duel(level, _secret(secrets, YOU), _secret(secrets, COMPUTER), int(seed))


def _versus(table: Table) -> Game:
    table.only(*_GAME_KEYS, "players")
    secrets = table.table("secrets")
    match table.get("players", list):
        case [str(first), str(second)]:
            return versus((first, second), (_secret(secrets, first), _secret(secrets, second)))
    raise table.damage("players", "should be two names")


def _secret(table: Table, key: str) -> str:
    if (text := unveiled(table.get(key, str))) is None:
        raise table.damage(key, "has been altered")
    return text


def _rules(table: Table) -> Rules:
    table.only("length", "symbols", "repeats", "leading_zero")
    return Rules(
        table.number("length", 1, MAX_LENGTH),
        read_symbols(table.get("symbols", str)),
        table.get("repeats", bool),
        table.get("leading_zero", bool),
    )


def _move(table: Table) -> Move:
    table.only("player", *Answer._fields)
    answer = Answer(table.get("guess", str), table.get("bulls", int), table.get("cows", int))
    return Move(table.get("player", str), answer)


def _with_mark_row(game: Game, row: Table) -> Game:
    row.only("player", "place", "in", "out")
    grids = {player.name: player.marks for player in game.players}
    name = row.choice("player", grids)
    place = row.number("place", 1, game.rules.length) if "place" in row else None
    marks = marked(game.rules, grids[name], row.get("out", str, ""), place, "out")
    return game.with_marks(name, marked(game.rules, marks, row.get("in", str, ""), place, "in"))


def _stats(table: Table) -> Stats:
    for name in table.only("solo", "duel"):
        table.table(name).only(*(difficulty for mode, difficulty in CATEGORIES if mode == name))
    return {
        (mode, difficulty): _record(table.table(mode).table(difficulty))
        for mode, difficulty in CATEGORIES
        if difficulty in table.table(mode)
    }


def _record(table: Table) -> Record:
    table.only("losses", "draws", "streak", "best_streak", "wins_by_guesses")
    wins = table.table("wins_by_guesses")
    record = Record(
        dict(sorted((_guess_count(wins, key), wins.number(key, least=1)) for key in wins)),
        table.number("losses"),
        table.number("draws"),
        table.number("streak"),
        table.number("best_streak"),
    )
    if not record.streak <= record.best_streak <= record.wins:
        raise table.damage("best_streak", "does not fit the streak and the wins")
    return record


def _guess_count(wins: Table, key: str) -> int:
    plain = key.isascii() and key.isdigit() and not key.startswith("0")
    if not (plain and len(key) <= len(str(MAX_GUESSES)) and int(key) <= MAX_GUESSES):
        raise wins.damage(key, "is not a number of guesses")
    return int(key)
