"""Facts in words that a child can follow: `7 and 8 are out, and 0 is not third`."""

from collections.abc import Iterable, Sequence

from bullscows.core.rules import Rules, symbol_noun
from bullscows.game.notes import Fact, Mark
from bullscows.views.messages import joined

_NUMERALS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ORDINALS = (
    *("first", "second", "third", "fourth", "fifth"),
    *("sixth", "seventh", "eighth", "ninth", "tenth"),
)


def numeral(number: int) -> str:
    """Counts are words, so that they are not taken for digits of the code."""
    return _NUMERALS[number] if number < len(_NUMERALS) else str(number)


def so_many(rules: Rules, number: int) -> str:
    """`no digit`, `one letter`, `two colours`."""
    return f"{numeral(number)} {symbol_noun(rules)}{'s' * (number > 1)}"


def code_noun(rules: Rules) -> str:
    return "word" if rules.words else "code"


def ordinals(places: Iterable[int], word: str = "and") -> str:
    """`first`, `second or third`."""
    return joined((_ORDINALS[place - 1] for place in sorted(places)), word)


def the_places(places: Sequence[int]) -> str:
    return f"the {ordinals(places)} place{'s' * (len(places) > 1)}"


def symbol_names(rules: Rules, symbols: Iterable[str], word: str = "and") -> str:
    """A lone letter is a capital, or `a is out` would be hard to read."""
    names = (rules.spell(each) if rules.palette.names else each.upper() for each in symbols)
    return joined(names, word)


def is_or_are(subjects: Sequence[object]) -> str:
    return "is" if len(subjects) == 1 else "are"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def describe_facts(rules: Rules, facts: Iterable[Fact]) -> str:
    *others, last = parts = clauses(rules, facts)
    # A comma keeps the `and` between clauses apart from any within them.
    comma = "," if any(" and " in part or " or " in part for part in parts) else ""
    return f"{', '.join(others)}{comma} and {last}" if others else last


def clauses(rules: Rules, facts: Iterable[Fact]) -> list[str]:
    """One for each thing that is said, with all the symbols that it is said of."""
    places: dict[tuple[str, Mark, bool], list[int]] = {}
    for symbol, place, state in facts:
        numbers = places.setdefault((symbol, state, place is None), [])
        if place:
            numbers.append(place)
    subjects: dict[str, list[str]] = {}
    for (symbol, state, _), numbers in places.items():
        subjects.setdefault(_predicate(state, numbers), []).append(symbol)
    return [
        f"{symbol_names(rules, symbols)} {is_or_are(symbols)} {predicate}"
        for predicate, symbols in subjects.items()
    ]


def _predicate(state: Mark, places: Sequence[int]) -> str:
    if not places:
        return state
    return ordinals(places) if state == "in" else f"not {ordinals(places, 'or')}"
