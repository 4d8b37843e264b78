"""The bytes of a game file as TOML values, with the lines of the past games kept apart.

tomllib would be slow over those lines, and would refuse the whole file for one bad byte in them.
So where they are spelled as we save them, they are cut out before it reads the rest.
"""

import os
import re
import tomllib
from contextlib import suppress
from typing import NamedTuple

from bullscows.core.limits import MAX_BYTES, MAX_FILE_BYTES
from bullscows.gamefile.games import Values
from bullscows.gamefile.sections import DamageError, FormatError

HEADING = b"# A game of Bulls and Cows, saved by bullscows. The secrets are obscured."

_QUOTES = b"'''"
_OPENING = rb"\ngames = ('''\r?\n)"
_MAX_DOTS = 20
# A string that is left open matches too, so that no text is scanned twice.
_STRING_OR_COMMENT = rb"""(?xs)
      (?P<comment> \# [^\n]*+ )
    | "{3} (?: [^"\\]++ | \\. | "(?!"") )*+ "{0,5}
    | '{3} (?: [^']++ | '(?!'') )*+ '{0,5}
    | " (?: [^"\\\n]++ | \\. )*+ "?
    | ' [^'\n]*+ '?
"""
# Neither a past game, which starts with its number, nor blank, nor closing quotes.
_OTHER_LINE = rb"(?m)^(?![ \t]*+(?:[0-9]|'*+\s*?$))"
_UNFIT_FOR_A_LITERAL_STRING = r"'(?='')|[\x00-\x08\x0b-\x1f\x7f]"


class Document(NamedTuple):
    values: Values
    """All of the file. Of `history.games`, only the type is to be trusted."""
    lines: bytes
    """The past games, each with its line feed."""


def read_document(content: bytes) -> Document:
    """The document in any spelling that TOML allows, or `FormatError`."""
    if len(content) > MAX_FILE_BYTES:
        raise FormatError(f"is over the limit of {MAX_FILE_BYTES >> 20} MiB for a game file")
    opening = re.search(_OPENING, content)
    if opening and (document := _as_saved(content, opening)):
        return document
    try:
        return _whole(content)
    except FormatError:
        if opening and (document := _badly_closed(content, opening)):
            return document
        raise


def comments(content: bytes, lines: bytes) -> list[bytes]:
    """The owner's comments in a file that has been read, and whose past games are `lines`."""
    opening = re.search(_OPENING, content)
    if opening and content.startswith(_QUOTES, closing := opening.end() + len(lines)):
        content = content[: opening.end()] + content[closing:]
    # Most files have only their heading, and are spared the compiling of a pattern.
    if b"#" not in content.removeprefix(HEADING + b"\n"):
        return []
    found = (comment.rstrip() for comment in re.findall(_STRING_OR_COMMENT, content) if comment)
    return [comment for comment in found if comment != HEADING]


def _as_saved(content: bytes, opening: re.Match[bytes]) -> Document | None:
    """The document, if its past games run from `opening` to the next three quotes."""
    closing = content.find(_QUOTES, opening.end())
    with suppress(FormatError):
        if closing >= 0 and (values := _around(content, opening.start(1), closing + len(_QUOTES))):
            return Document(values, _tidied(content[opening.end() : closing]))
    return None


def _badly_closed(content: bytes, opening: re.Match[bytes]) -> Document | None:
    """The document in a file that is not TOML, if only past games follow `opening`.

    The file was cut short, or a line has three quotes in it. Release 1.1 saved such lines after
    an edit had moved the closing quotes.
    """
    rest = content[opening.end() :]
    with suppress(FormatError):
        if not re.search(_OTHER_LINE, rest):
            values = _around(content, opening.start(1), len(content))
            lines = b"\n".join(line.rstrip(b"' \t") for line in rest.splitlines())
            return Document(values, _tidied(lines)) if values else None
    return None


def _whole(content: bytes) -> Document:
    """The document as tomllib reads it."""
    _check_size(content)
    values = _parsed(content)
    games = (_games(values) or "").replace("\r\n", "\n")
    # Inside the JSON of a line, these escapes mean the same as the characters.
    games = re.sub(_UNFIT_FOR_A_LITERAL_STRING, lambda it: f"\\u{ord(it[0]):04x}", games)
    return Document(values, _tidied(games.encode()))


def _around(content: bytes, start: int, end: int) -> Values | None:
    """The values outside a span, if the span is the string of the past games.

    It is, if a string that stands in for it turns up as `history.games`.
    """
    stand_in = os.urandom(16).hex()
    rest = content[:start] + f"'{stand_in}'".encode() + content[end:]
    if len(rest) > MAX_BYTES:
        raise _too_large()
    values = _parsed(rest)
    return values if _games(values) == stand_in else None


def _games(values: Values) -> str | None:
    match values:
        case {"history": {"games": str(games)}}:
            return games
    return None


def _tidied(lines: bytes) -> bytes:
    """The lines without what an editor adds: indents, carriage returns and blanks at the end."""
    if lines[:1].isspace() or b"\r" in lines:
        lines = b"\n".join(line.strip() for line in lines.split(b"\n"))
    if lines.endswith(b"}\n"):  # The usual case is spared a copy of megabytes.
        return lines
    lines = lines.strip()
    return lines + b"\n" if lines else b""


def _check_size(content: bytes) -> None:
    """Refuse a file that is too large besides its past games, before tomllib spends time on it."""
    if len(content) <= MAX_BYTES:
        return
    # Only the longest string can be the past games.
    strings = (it for it in re.finditer(_STRING_OR_COMMENT, content) if not it["comment"])
    start, end = max((it.span() for it in strings), key=lambda at: at[1] - at[0], default=(0, 0))
    with suppress(DamageError):  # The reading of the whole file gives the true line number.
        if not _around(content, start, end):
            raise _too_large()


def _too_large() -> FormatError:
    return FormatError(
        f"is over the limit of {MAX_BYTES >> 20} MiB for a game file, past games aside"
    )


def _parsed(content: bytes) -> Values:
    try:
        text = content.decode().removeprefix("\ufeff")
    except UnicodeDecodeError:
        raise DamageError("is damaged, or is not a game file: it is not UTF-8 text") from None
    if _has_a_long_key(content):
        raise FormatError("is not a bullscows game file")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise DamageError(f"is damaged, or is not a game file: {error!s:.100}") from None
    except (ValueError, RecursionError):
        raise FormatError("is not a bullscows game file") from None


def _has_a_long_key(content: bytes) -> bool:
    """Whether a key has so many dots that tomllib, which is quadratic in them, would be slow."""
    if content.count(b".") <= _MAX_DOTS:
        return False
    bare = re.sub(_STRING_OR_COMMENT, b"", content)
    return any(part.count(b".") > _MAX_DOTS for part in re.split(rb"[\n,=]", bare))
