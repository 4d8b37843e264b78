"""Checked access to parsed TOML, where any key may be missing, stray or of the wrong type."""

from collections.abc import Collection, Iterator
from typing import Any, TypeVar

from bullscows.core.errors import quoted

T = TypeVar("T")
Word = TypeVar("Word", bound=str)

_MAX_INTEGER = (1 << 63) - 1  # TOML's own limit, which tomllib does not enforce
_NOUNS = {
    bool: "true or false",
    int: "a whole number",
    str: "text",
    list: "a list",
    dict: "a table",
}


class FormatError(Exception):
    """Why a file does not load, as words that follow its name in a sentence."""

    remedy = "move it away"


class DamageError(FormatError):
    """A fault that someone who edited the file can find and undo."""

    remedy = "mend it (see 'man 5 bullscows'), move it away"


class TooNewError(FormatError):
    remedy = "upgrade bullscows"


class Section:
    """A TOML table that names the faulty key in each refusal."""

    def __init__(self, values: dict[str, Any], path: str = "") -> None:
        self._values = values
        self._path = path

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def damage(self, key: str, problem: str) -> DamageError:
        return DamageError(f"is damaged: {quoted(self._path + key)} {problem}")

    def only(self, *keys: str) -> "Section":
        """This table, if it has no other keys. The next save would silently drop them."""
        for key in self:
            if key not in keys:
                raise self.damage(key, "is not a known key; notes go in # comments")
        return self

    def get(self, key: str, kind: type[T], default: T | None = None) -> T:
        """The value of a key, which must be there unless it has a default."""
        value = self._values.get(key, default)
        if value is None:
            raise self.damage(key, "is missing")
        if type(value) is not kind:
            raise self.damage(key, f"should be {_NOUNS[kind]}")
        return value

    def number(self, key: str, least: int = 0, most: int = _MAX_INTEGER) -> int:
        if not least <= (value := self.get(key, int)) <= most:
            bound = f"at least {least:,}" if value < least else f"at most {most:,}"
            raise self.damage(key, f"should be {bound}")
        return value

    def choice(self, key: str, words: Collection[Word], default: Word | None = None) -> Word:
        value = self.get(key, str, default)
        for word in words:
            if word == value:
                return word
        raise self.damage(key, f"should be {' or '.join(words)}")

    def section(self, key: str) -> "Section":
        """A table within this one; an empty one if it is missing."""
        return Section(self.get(key, dict, {}), f"{self._path}{key}.")

    def sections(self, key: str) -> Iterator["Section"]:
        """Each table of a list, which the messages count from 1."""
        items = Section(
            {f"{key}[{n}]": item for n, item in enumerate(self.get(key, list), 1)}, self._path
        )
        return map(items.section, items)
