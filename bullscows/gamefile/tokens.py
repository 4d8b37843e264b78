"""A game for one player as a single word, to send to a friend. docs/tokens.md has the format.

A token must open in every later release. So the tables and bases here are this module's own, even
where the game has the same ones today: change none.
"""

import base64
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import TypeVar

from bullscows.core.errors import InputError, quoted
from bullscows.core.limits import MAX_TOKEN, PUZZLE_LENGTHS
from bullscows.core.palette import NO_NAMES, Palette
from bullscows.core.rules import ENGLISH, Code, Rules
from bullscows.core.text import fold
from bullscows.game.game import Game
from bullscows.game.modes.puzzle import puzzle
from bullscows.game.modes.solo import solo
from bullscows.game.presets import Difficulty, Setup
from bullscows.gamefile.veil import sealed, unsealed
from bullscows.words import read_secret

T = TypeVar("T")

_VERSION = 1
_VERSIONS = range(16)
_DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "normal", "hard", "crazy", "custom", "words")
_LIMITS = (None, *range(1, 1001))
_LENGTHS = range(1, 11)
_FLAG = (False, True)
_CLUE_COUNTS = range(9)
_NAME_SIZES = range(1024)
_BYTES = range(256)
_SYMBOLS = "0123456789abcdefghijklmnopqrstuvwxyz"
_SYMBOL_COUNTS = range(37)
_COLOURS = ("red", "green", "blue", "yellow", "orange", "pink", "cyan", "white")
_COLOUR_COUNTS = range(9)
_USUAL_SETS = {"digits": _SYMBOLS[:10], "letters": _SYMBOLS[10:]}
_KINDS = ("digits", "letters", "symbols", "colours", "names")

# Crockford's base 32 has one case, and no i, l, o or u.
_STANDARD, _CROCKFORD = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", "0123456789abcdefghjkmnpqrstvwxyz"
_LOOKALIKES = str.maketrans("oil", "011")


class _Writer:
    """Packs choices into one number. Each is a digit, whose base is its count of alternatives."""

    def __init__(self) -> None:
        self._number = 0
        self._span = 1

    def put(self, value: T, alternatives: Sequence[T]) -> None:
        self._number += alternatives.index(value) * self._span
        self._span *= len(alternatives)

    def put_each(self, values: Sequence[T], alternatives: Sequence[T]) -> None:
        for value in values:
            self.put(value, alternatives)

    def to_bytes(self) -> bytes:
        # The size follows from the bases alone, so a token's length tells nothing of its code.
        bits = (self._span - 1).bit_length()
        return self._number.to_bytes((bits + 7) // 8, "little")


class _Reader:
    def __init__(self, data: bytes) -> None:
        self.rest = int.from_bytes(data, "little")

    def take(self, alternatives: Sequence[T]) -> T:
        self.rest, index = divmod(self.rest, len(alternatives))
        return alternatives[index]

    def take_many(self, count: int, alternatives: Sequence[T]) -> list[T]:
        return [self.take(alternatives) for _ in range(count)]


def token_of(game: Game) -> str:
    """The token of a solo game or a puzzle, as it stood before the first move."""
    rules = game.rules
    if rules.words not in (None, ENGLISH):
        raise InputError(
            "A game with a word list of your own cannot be sent, as a token has no room for it.",
            remedy="play with the built-in words, or send the list and a seed",
        )
    fields = _Writer()
    fields.put(_VERSION, _VERSIONS)
    fields.put(game.difficulty, _DIFFICULTIES)
    fields.put(game.attempt_limit, _LIMITS)
    fields.put(rules.length, _LENGTHS)
    fields.put_each([rules.repeats, rules.leading_zero, bool(rules.words)], _FLAG)
    _put_symbols(fields, rules)
    fields.put(len(game.clues), _CLUE_COUNTS)
    for code in (*game.secrets.values(), *(clue.guess for clue in game.clues)):
        fields.put_each(code, rules.symbols)
    return _spelled(sealed(fields.to_bytes()))


def game_of(typed: str) -> Game:
    """The game of a token, which is set up by the live rules and so checked by them."""
    fields = _Reader(_contents(typed))
    if fields.take(_VERSIONS) != _VERSION:
        raise InputError("This token is from a later release.", remedy="upgrade bullscows")
    try:
        return _take_game(fields)
    except InputError as error:
        raise InputError(
            f"This token holds no game that can be played. {error.cause}", remedy="ask for another"
        ) from None


def _take_game(fields: _Reader) -> Game:
    difficulty = fields.take(_DIFFICULTIES)
    limit = fields.take(_LIMITS)
    length = fields.take(_LENGTHS)
    repeats, leading_zero, words = fields.take_many(3, _FLAG)
    symbols, palette = _take_symbols(fields)
    rules = Rules(
        length, symbols, repeats, leading_zero, words=ENGLISH if words else None, palette=palette
    )
    clue_count = fields.take(_CLUE_COUNTS)
    code, *clues = ["".join(fields.take_many(length, symbols)) for _ in range(1 + clue_count)]
    if fields.rest:
        raise InputError("It goes on after the game.")
    if words and palette.names:
        raise InputError("It has both words and colours.")
    read_secret(rules, rules.spell(code), hidden=True)
    setup = Setup(difficulty, rules, limit)
    return _puzzle(setup, clues, code) if clues else solo(setup, code)


def _puzzle(setup: Setup, clues: Sequence[Code], code: Code) -> Game:
    level, rules, limit = setup
    if level in ("custom", "words") or limit is None or rules.length not in PUZZLE_LENGTHS:
        raise InputError("No puzzle has such terms.")
    return puzzle(level, rules, clues, code, limit)


def _put_symbols(fields: _Writer, rules: Rules) -> None:
    names = rules.palette.names
    usual = [kind for kind, symbols in _USUAL_SETS.items() if symbols == rules.symbols]
    if names and names == _COLOURS[: len(names)]:
        fields.put("colours", _KINDS)
        fields.put(len(names), _COLOUR_COUNTS)
    elif names:
        text = ",".join(names).encode()
        if len(text) not in _NAME_SIZES:
            raise InputError(
                f"A token holds {_NAME_SIZES[-1]:,} bytes of colour names, not {len(text):,}.",
                remedy="give shorter names",
            )
        fields.put("names", _KINDS)
        fields.put(len(text), _NAME_SIZES)
        fields.put_each(text, _BYTES)
    elif usual:
        fields.put(usual[0], _KINDS)
    else:
        fields.put("symbols", _KINDS)
        fields.put(len(rules.symbols), _SYMBOL_COUNTS)
        fields.put_each(rules.symbols, _SYMBOLS)


def _take_symbols(fields: _Reader) -> tuple[str, Palette]:
    kind = fields.take(_KINDS)
    if kind in _USUAL_SETS:
        return _USUAL_SETS[kind], NO_NAMES
    if kind == "symbols":
        return "".join(fields.take_many(fields.take(_SYMBOL_COUNTS), _SYMBOLS)), NO_NAMES
    if kind == "colours":
        names = ",".join(_COLOURS[: fields.take(_COLOUR_COUNTS)])
    else:
        names = bytes(fields.take_many(fields.take(_NAME_SIZES), _BYTES)).decode(errors="replace")
    palette = Palette.of(names)
    return palette.symbols, palette


def _spelled(data: bytes) -> str:
    letters = base64.b32encode(data).decode().rstrip("=")
    return letters.translate(str.maketrans(_STANDARD, _CROCKFORD))


def _contents(typed: str) -> bytes:
    """What the one token in a text holds. A chat may have split it, or put words around it."""
    if len(typed) > MAX_TOKEN:
        raise InputError(
            f"A token has at most {MAX_TOKEN:,} characters, not {len(typed):,}.",
            remedy="give the token alone",
        )
    found = {contents for text in (typed, *typed.split()) if (contents := _opened(text))}
    if not found:
        raise InputError(
            f"{quoted(typed)} is mistyped or cut short, or is no token.",
            remedy="copy all of it again",
        )
    if len(found) > 1:
        raise InputError(f"This text holds {len(found)} tokens.", remedy="give one of them")
    return found.pop()


def _opened(text: str) -> bytes | None:
    """What a text holds if it is a token, in any case and with any punctuation."""
    word = re.sub(r"[\W_]", "", fold(text)).translate(_LOOKALIKES)
    letters = word.translate(str.maketrans(_CROCKFORD, _STANDARD))
    with suppress(ValueError):
        data = base64.b32decode(letters + "=" * (-len(letters) % 8))
        # Decoding passes over the spare bits of the last character, and so over a slip there.
        if _spelled(data) == word:
            return unsealed(data)
    return None
