"""TOML to state, from any released version of the format."""

import re
import tomllib
from datetime import datetime
from typing import Any

from bullscows.core.errors import BullsCowsError
from bullscows.core.limits import MAX_BYTES, MAX_FILE_BYTES, MAX_GUESSES
from bullscows.core.rules import Answer
from bullscows.game.game import Game, Move
from bullscows.game.presets import LEVELS
from bullscows.game.stats import CATEGORIES, Record, Stats
from bullscows.gamefile.encode import VERSION
from bullscows.gamefile.games import read_ending, read_notes, read_terms
from bullscows.gamefile.history import History
from bullscows.gamefile.sections import DamageError, FormatError, Section, TooNewError
from bullscows.gamefile.state import Settings, State

_SECTIONS = ("settings", "game", "stats", "history")
_MAX_DOTS = 100
_QUOTES = b"'''"


def decode(content: bytes, modified: datetime) -> State:
    """The state in a file that was last saved at `modified`, or `FormatError`."""
    if len(content) > MAX_FILE_BYTES:
        raise FormatError(f"is over the limit of {MAX_FILE_BYTES >> 20} MiB for a game file")
    content, lines = _without_past_games(content)
    text = _text(content)
    if not text.strip():
        return State()
    values = _parsed(text)
    version = values.get("version")
    if type(version) is int and version > VERSION:
        raise TooNewError("needs a newer version of bullscows, if it is a game file")
    if not _looks_ours(values):
        raise FormatError("is not a bullscows game file")
    document = Section(values).only("version", *_SECTIONS)
    document.number("version", 1, VERSION)
    state = State(
        _settings(document.section("settings")),
        stats=_stats(document.section("stats")),
        history=_history(document.section("history"), lines),
    )
    if "game" not in document:
        return state
    try:
        game = _game(document.section("game"))
        state = state._replace(game=game, notes=read_notes(document.section("game"), game))
    except BullsCowsError as error:
        raise DamageError(f"is damaged: {error.cause.removesuffix('.')}") from None
    # Version 1 had no history. Its finished game becomes the first, or the next would erase it.
    return state.archived(modified) if game.over and version == 1 else state


def _without_past_games(content: bytes) -> tuple[bytes, bytes]:
    """The file with an empty string for its past games, and their lines.

    tomllib would be slow over them, and would refuse the whole file for one bad byte.
    """
    if not (opening := re.search(rb"\ngames = '''\r?\n", content)):
        return content, b""
    start = opening.end()
    # With no closing quotes, the file was cut short, and all the rest is past games.
    end = content.rfind(b"\n" + _QUOTES, start - 1) + 1 or len(content)
    return content[:start] + _QUOTES + content[end + len(_QUOTES) :], content[start:end]


def _history(section: Section, lines: bytes) -> History:
    section.only("latest", "games")
    # A TOML tool may have saved the lines as another kind of string.
    lines = lines or section.get("games", str, "").encode()
    if lines and not lines.endswith(b"\n"):
        lines += b"\n"
    # If `latest` is lost or too low, the last line keeps a number from being given twice.
    last = lines[lines.rfind(b"\n", 0, -1) + 1 :][:10].partition(b" ")[0]
    latest = section.number("latest") if "latest" in section else 0
    return History(max(latest, int(last) if last.isdigit() else 0), lines)


def _text(content: bytes) -> str:
    if len(content) > MAX_BYTES:
        raise FormatError("is over the limit of 1 MiB for a game file, past games aside")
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
    known = values.keys() & {"version", *_SECTIONS}
    return 2 * len(known) > len(values)


def _settings(section: Section) -> Settings:
    section.only("mode", "solo_difficulty", "duel_difficulty", "sound")
    default = Settings()
    return Settings(
        section.choice("mode", default.levels, default.mode),
        {
            "solo": section.choice("solo_difficulty", LEVELS, default.levels["solo"]),
            "duel": section.choice("duel_difficulty", LEVELS, default.levels["duel"]),
        },
        section.get("sound", bool, default.sound),
    )


def _game(section: Section) -> Game:
    game = read_terms(section, "moves", "marks", "draft")
    for number, move in enumerate(map(_move, section.sections("moves")), 1):
        if game.over:
            raise section.damage("moves", "go on after the end of the game")
        game = game.played(move.answer.guess)
        if game.moves[-1] != move:
            raise section.damage(f"moves[{number}]", "has the wrong player or score")
    return read_ending(section, game)


def _move(section: Section) -> Move:
    section.only("player", "guess", "bulls", "cows")
    score = section.get("bulls", int), section.get("cows", int)
    return Move(section.get("player", str), Answer(section.get("guess", str), *score))


def _stats(section: Section) -> Stats:
    for name in section.only(*dict(CATEGORIES)):
        section.section(name).only(*(difficulty for mode, difficulty in CATEGORIES if mode == name))
    return {
        (mode, difficulty): _record(section.section(mode).section(difficulty))
        for mode, difficulty in CATEGORIES
        if difficulty in section.section(mode)
    }


def _record(section: Section) -> Record:
    section.only("losses", "draws", "streak", "best_streak", "wins_by_guesses")
    wins = section.section("wins_by_guesses")
    record = Record(
        dict(sorted((_guess_count(wins, key), wins.number(key, least=1)) for key in wins)),
        section.number("losses"),
        section.number("draws"),
        section.number("streak"),
        section.number("best_streak"),
    )
    if not record.streak <= record.best_streak <= record.wins:
        raise section.damage("best_streak", "does not fit the streak and the wins")
    return record


def _guess_count(wins: Section, key: str) -> int:
    plain = key.isascii() and key.isdigit() and not key.startswith("0")
    if not (plain and len(key) <= len(str(MAX_GUESSES)) and int(key) <= MAX_GUESSES):
        raise wins.damage(key, "is not a number of guesses")
    return int(key)
