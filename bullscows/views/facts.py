"""Facts in words that a child can follow: `7 and 8 are out, and 0 is not third`."""

from collections.abc import Iterable, Sequence

from bullscows.core.rules import Rules, place_noun
from bullscows.game.margin import Count, Fact, Mark
from bullscows.views.messages import joined

_NUMERALS = (
    *("no", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve"),
)
_ORDINALS = (
    *("first", "second", "third", "fourth", "fifth"),
    *("sixth", "seventh", "eighth", "ninth", "tenth"),
)


def numeral(number: int) -> str:
    """Counts are words, so that they are not taken for digits of the code."""
    return _NUMERALS[number] if number < len(_NUMERALS) else str(number)


def so_many(rules: Rules, number: int) -> str:
    """`no digit`, `one letter`, `two pegs`."""
    return f"{numeral(number)} {place_noun(rules)}{'s' * (number > 1)}"


def code_noun(rules: Rules) -> str:
    if rules.everyday:
        return "everyday word"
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


def in_turn(sentences: Iterable[str]) -> str:
    return ". ".join(map(capitalised, sentences))


def describe_facts(rules: Rules, facts: Iterable[Fact]) -> str:
    return listed(clauses(rules, facts))


def listed(parts: Sequence[str]) -> str:
    """Clauses in one sentence. A comma keeps the `and` between them apart from any within them."""
    if len(parts) < 2:
        return "".join(parts)
    comma = "," if any(" and " in part or " or " in part for part in parts) else ""
    return f"{', '.join(parts[:-1])}{comma} and {parts[-1]}"


def describe_count(rules: Rules, count: Count) -> str:
    """`exactly one of 8 and 9 is in`, or with repeats `exactly two pegs are red`."""
    symbols, least, most = count
    bound = "exactly" if least == most else "at least" if least else "at most"
    number = least or most
    amount = f"{bound} {numeral(number)}"
    verb, plural = ("is", "") if number == 1 else ("are", "s")
    names = symbol_names(rules, symbols)
    if rules.repeats:
        return f"{amount} {place_noun(rules)}{plural} of the code {verb} {names}"
    return f"{amount} of {names} {verb} in"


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
