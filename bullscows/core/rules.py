"""What a code is, how one is typed, and how a guess is scored."""

import math
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeAlias

from bullscows.core.errors import InputError, TooFewSymbolsError, quoted
from bullscows.core.limits import MAX_LENGTH, MIN_SYMBOLS
from bullscows.core.palette import NO_NAMES, Palette
from bullscows.core.text import fold

Code: TypeAlias = str

DIGITS = "0123456789"
LETTERS = "abcdefghijklmnopqrstuvwxyz"


class Score(NamedTuple):
    """Symbols in their right place, and symbols that are in the code elsewhere."""

    bulls: int
    cows: int


class Answer(NamedTuple):
    """A guess with its score."""

    guess: Code
    bulls: int
    cows: int

    @property
    def score(self) -> Score:
        return Score(self.bulls, self.cows)

    @property
    def wins(self) -> bool:
        return self.bulls == len(self.guess)


def score(secret: Code, guess: Code) -> Score:
    """Score a guess. Where symbols repeat, each one of the secret counts once, bulls first."""
    if len(secret) != len(guess):
        raise InputError(
            f"{quoted(secret)} has length {len(secret)} and {quoted(guess)} has length "
            f"{len(guess)}.",
            remedy="give two codes of one length",
        )
    bulls = sum(ours == theirs for ours, theirs in zip(secret, guess, strict=True))
    shared = sum(min(secret.count(symbol), guess.count(symbol)) for symbol in set(guess))
    return Score(bulls, shared - bulls)


def conflicts(answers: Iterable[Answer], code: Code) -> list[int]:
    """The numbers, from 1, of the answers that rule a code out."""
    numbered = enumerate(answers, start=1)
    return [number for number, answer in numbered if score(code, answer.guess) != answer.score]


class WordList(NamedTuple):
    """Which list the codes of a word game are in. `bullscows.words` reads it."""

    source: str
    """`english`, or the absolute path of a file."""
    digest: str = ""
    """Tells whether a file still holds the words that a saved game began with."""


ENGLISH = WordList("english")
ENGLISH_LENGTHS = range(3, 7)


@dataclass(frozen=True)
class Rules:
    """Which codes there are. `symbols` lists each one: digits and lower-case ASCII letters."""

    length: int = 4
    symbols: str = DIGITS
    repeats: bool = False
    leading_zero: bool = True
    words: WordList | None = field(default=None, kw_only=True, repr=False)
    palette: Palette = field(default=NO_NAMES, kw_only=True, repr=False)
    everyday: bool = field(default=False, kw_only=True, repr=False)
    """Whether the secret is known to be an everyday word. A game's own rules never say so."""

    def __post_init__(self) -> None:
        if not 1 <= self.length <= MAX_LENGTH:
            noun = "pegs" if self.palette.names else "symbols"
            raise InputError(f"A code has 1 to {MAX_LENGTH} {noun}, not {self.length}.")
        if not set(self.symbols) <= set(DIGITS + LETTERS):
            raise InputError(f"Symbols are digits and letters a-z, not {quoted(self.symbols)}.")
        if not MIN_SYMBOLS <= len(set(self.symbols)) == len(self.symbols):
            raise InputError(
                f"A game needs {MIN_SYMBOLS} to 36 different symbols, not {quoted(self.symbols)}."
            )
        if self.length > len(self.symbols) and not self.repeats:
            noun = "colours" if self.palette.names else "symbols"
            raise TooFewSymbolsError(
                f"{len(self.symbols)} {noun} cannot fill {self.length} places without repeats.",
                remedy="allow repeats, or make the code shorter",
            )

    def spell(self, code: Code) -> str:
        """A code, or one symbol, as it is printed."""
        return self.palette.spell(code)


def any_symbols(rules: Rules) -> Rules:
    """The rules that ask only for the right length and the game's symbols."""
    return replace(rules, repeats=True, leading_zero=True, words=None, everyday=False)


def bars_zero(rules: Rules) -> bool:
    """Whether the rule against a leading zero is on, and has a zero to act on."""
    return not rules.leading_zero and "0" in rules.symbols


def code_count(rules: Rules) -> int:
    """How many codes can be spelled by the rules. No word list is consulted."""
    kinds = len(rules.symbols)
    count: int = kinds**rules.length if rules.repeats else math.perm(kinds, rules.length)
    return count - count // kinds if bars_zero(rules) else count


def symbol_noun(rules: Rules) -> str:
    """What a player calls one symbol of this game."""
    if rules.palette.names:
        return "colour"
    if rules.symbols.isdigit():
        return "digit"
    return "letter" if rules.symbols.isalpha() else "symbol"


def place_noun(rules: Rules) -> str:
    """What a player counts to tell the length of a code."""
    return "peg" if rules.palette.names else symbol_noun(rules)


class Fault(NamedTuple):
    """Why the rules refuse a code. The cause follows the code in a sentence."""

    cause: str
    remedy: str


def fault(rules: Rules, code: Code) -> Fault | None:
    """What is wrong with a code's spelling, if anything. No word list is consulted."""
    if strangers := [symbol for symbol in code if symbol not in rules.symbols]:
        return Fault(f"holds {quoted(strangers[0])}", f"use only {spell_symbols(rules.symbols)}")
    if len(code) != rules.length:
        noun = place_noun(rules) + "s" * (len(code) != 1)
        return Fault(f"has {len(code)} {noun}", f"this game needs {rules.length}")
    if not rules.repeats and (twice := [symbol for symbol in code if code.count(symbol) > 1]):
        return Fault(f"repeats {rules.spell(twice[0])}", f"use each {symbol_noun(rules)} once")
    if not rules.leading_zero and code.startswith("0"):
        return Fault("starts with 0", "this game has no leading zero")
    return None


def checked(rules: Rules, code: Code, name: str = "") -> Code:
    """The code, or a refusal that calls it by `name` or else quotes it."""
    if wrong := fault(rules, code):
        raise InputError(f"{name or quoted(code)} {wrong.cause}.", remedy=wrong.remedy)
    return code


def read_code(rules: Rules, text: str, hidden: bool = False) -> Code:
    """The code that a player typed, or a refusal, which does not repeat a `hidden` one."""
    code = rules.palette.read(text, hidden)
    if hidden and not rules.repeats and len(set(code)) < len(code):
        raise InputError(f"That code repeats a {symbol_noun(rules)}.", remedy="use each once")
    return checked(rules, code, "That code" if hidden else quoted(text))


def is_code(rules: Rules, text: str) -> bool:
    try:
        read_code(rules, text)
    except InputError:
        return False
    return True


def with_pegs_joined(rules: Rules, words: Sequence[str]) -> list[str]:
    """Typed guesses. As many names of colours in a row as the code has pegs are one."""
    joined = []
    while words:
        pegs = words[: rules.length]
        size = len(pegs) if all(rules.palette.matches(fold(it).strip(",")) for it in pegs) else 1
        joined.append(",".join(words[:size]))
        words = words[size:]
    return joined


def read_symbols(text: str) -> str:
    """Each symbol of a typed set such as `0-9a-f` or `rgbyop`, once, in the order given."""

    def expand(span: re.Match[str]) -> str:
        first, last = span[1].lower(), span[2].lower()
        for alphabet in (DIGITS, LETTERS):
            if first in alphabet and last in alphabet and first <= last:
                run = alphabet[alphabet.index(first) : alphabet.index(last) + 1]
                return run.upper() if span[0].isupper() else run
        return span[0]

    bare = re.sub(r"[\s,]", "", unicodedata.normalize("NFKC", text))
    typed = re.sub(r"(.)-(.)", expand, bare)
    symbols = typed.lower()
    if not set(symbols) <= set(DIGITS + LETTERS):
        raise InputError(
            f"{quoted(text)} is not a set of symbols.",
            remedy="give ASCII digits, letters and rising ranges, as in 1-9, 0-9a-f or rgbyop",
        )
    if twins := [letter for letter in LETTERS if letter in typed and letter.upper() in typed]:
        raise InputError(
            f"{quoted(text)} holds both {twins[0].upper()} and {twins[0]}, which are one symbol.",
            remedy="give each letter in one case, and use other letters or digits for the rest",
        )
    return "".join(dict.fromkeys(symbols))


def spell_symbols(symbols: str) -> str:
    """The short spelling of a set, which `read_symbols` reads back: `0-9a-f`."""
    runs: list[str] = []
    for symbol in symbols:
        if runs and ord(symbol) == ord(runs[-1][-1]) + 1:
            runs[-1] += symbol
        else:
            runs.append(symbol)
    return "".join(f"{run[0]}-{run[-1]}" if len(run) > 3 else run for run in runs)
