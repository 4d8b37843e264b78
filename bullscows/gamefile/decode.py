"""TOML to state, from any released version of the format."""

from codecs import BOM_UTF8
from datetime import datetime
from typing import Any

from bullscows.core.errors import BullsCowsError
from bullscows.core.limits import MAX_GUESSES
from bullscows.game.game import Game
from bullscows.game.presets import LEVELS
from bullscows.game.stats import CATEGORIES, Record, Stats
from bullscows.gamefile.document import read_document
from bullscows.gamefile.encode import VERSION
from bullscows.gamefile.games import read_ending, read_moves, read_terms
from bullscows.gamefile.history import History
from bullscows.gamefile.margin import NOTE_KEYS, read_margin
from bullscows.gamefile.sections import DamageError, FormatError, Section, TooNewError
from bullscows.gamefile.state import Settings, State

_SECTIONS = ("settings", "game", "stats", "history")


def decode(content: bytes, modified: datetime) -> State:
    """The state in a file that was last saved at `modified`, or `FormatError`."""
    if not content.removeprefix(BOM_UTF8).lstrip():
        return State()
    values, lines = read_document(content)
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
        state = state._replace(game=game, margin=read_margin(document.section("game"), game))
    except BullsCowsError as error:
        raise DamageError(f"is damaged: {error.cause.removesuffix('.')}") from None
    # Version 1 had no history. Its finished game becomes the first, or the next would erase it.
    return state.archived(modified) if game.over and version == 1 else state


def _history(section: Section, lines: bytes) -> History:
    section.only("latest", "games").get("games", str, "")
    # If `latest` is lost or too low, the last line keeps a number from being given twice.
    last = lines[lines.rfind(b"\n", 0, -1) + 1 :][:10].partition(b" ")[0]
    latest = section.number("latest") if "latest" in section else 0
    return History(max(latest, int(last) if last.isdigit() else 0), lines)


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
    return read_ending(section, read_moves(section, read_terms(section, "moves", *NOTE_KEYS)))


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
    if key not in map(str, range(1, MAX_GUESSES + 1)):
        raise wins.damage(key, "is not a number of guesses")
    return int(key)
