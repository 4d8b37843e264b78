"""Names for the symbols of a game, as Mastermind has colours."""

import re
from collections.abc import Sequence
from typing import NamedTuple, Self

from bullscows.core.errors import InputError, quoted
from bullscows.core.limits import MIN_SYMBOLS
from bullscows.core.text import fold, tidy_code

NAME = r"[^\s!-/:-@\[-`{-~]++"
"""A pattern for one name: anything but spaces and ASCII punctuation."""

COLOURS = ("red", "green", "blue", "yellow", "orange", "pink", "cyan", "white")
"""The names that a number of colours stands for."""

_SYMBOLS = "abcdefghijklmnopqrstuvwxyz0123456789"


class Palette(NamedTuple):
    """Turns names into the plain symbols that the rules and the solver work with, and back.

    With no names, each symbol stands for itself, so a caller need not ask which kind it has.
    """

    names: tuple[str, ...] = ()

    @classmethod
    def of(cls, text: str) -> Self:
        """The palette of a typed list, such as `red,green,blue`, or of a number of colours."""
        if text.strip().isdecimal():
            return cls._first(text.strip())
        names = [name.strip() for name in text.split(",")] if "," in text else text.split()
        if odd := [n for n in names if not (re.fullmatch(NAME, fold(n)) and n.isprintable())]:
            raise InputError(
                f"{quoted(odd[0])} cannot name a colour.",
                remedy="give one word for each, as in red,green,lightblue",
            )
        if not MIN_SYMBOLS <= len(set(map(fold, names))) == len(names) <= len(_SYMBOLS):
            raise InputError(
                f"A game needs {MIN_SYMBOLS} to {len(_SYMBOLS)} different colours, "
                f"not {quoted(text)}."
            )
        return cls(tuple(names))

    @classmethod
    def _first(cls, number: str) -> Self:
        if number not in map(str, range(MIN_SYMBOLS, len(COLOURS) + 1)):
            raise InputError(
                f"A number of colours is {MIN_SYMBOLS} to {len(COLOURS)}, not {quoted(number)}.",
                remedy="for more, name them all, as in red,green,blue",
            )
        return cls(COLOURS[: int(number)])

    @property
    def symbols(self) -> str:
        return _SYMBOLS[: len(self.names)]

    def spell(self, code: str) -> str:
        """A code, or one symbol, as it is printed."""
        if not self.names:
            return code
        return ",".join(self.names[_SYMBOLS.index(symbol)] for symbol in code)

    def read(self, text: str, hidden: bool = False) -> str:
        """A typed code, which may still break the rules: names, their starts, or `rgby`.

        A refusal repeats no word of a `hidden` code.
        """
        if not self.names:
            return tidy_code(text)
        words = re.findall(NAME, fold(text))
        if len(words) == 1 and not self.matches(words[0]) and all(map(self.matches, words[0])):
            words = list(words[0])
        return "".join(self._symbol(word, hidden) for word in words)

    def matches(self, word: str) -> Sequence[str]:
        """The symbols that a folded word can name: by the whole name, or else by its start."""
        names = dict(zip(map(fold, self.names), _SYMBOLS, strict=False))
        return names.get(word) or [names[name] for name in names if name.startswith(word)]

    def _symbol(self, word: str, hidden: bool) -> str:
        subject = "A word of that code" if hidden else quoted(word)
        match list(self.matches(word)):
            case [symbol]:
                return symbol
            case []:
                listed = ", ".join(self.names)
                raise InputError(f"{subject} is not a colour.", remedy=f"use only {listed}")
            case several:
                either = "several colours" if hidden else " or ".join(map(self.spell, several))
                raise InputError(f"{subject} can be {either}.", remedy="write more of it")


NO_NAMES = Palette()
