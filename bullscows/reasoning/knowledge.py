"""What is known of the code so far, with the bookkeeping that a person does without thinking."""

from collections.abc import Iterable
from functools import cache
from typing import TypeVar

from bullscows.core.rules import Code, Rules
from bullscows.game.margin import Fact

T = TypeVar("T")


def distinct(items: Iterable[T]) -> tuple[T, ...]:
    """Each item once, in the order given. A set's order would differ from run to run."""
    return tuple(dict.fromkeys(items))


@cache
def opposite(fact: Fact) -> Fact:
    return fact._replace(state="out" if fact.state == "in" else "in")


def is_placing(fact: Fact) -> bool:
    """Whether it tells which symbol stands in a place."""
    return fact.place is not None and fact.state == "in"


def is_slight(fact: Fact) -> bool:
    """Whether it only rules a symbol out of one place."""
    return fact.place is not None and fact.state == "out"


def placings(code: Code) -> list[Fact]:
    return [Fact(symbol, place, "in") for place, symbol in enumerate(code, start=1)]


def all_about(rules: Rules, code: Code) -> list[Fact]:
    """Every fact that is true of a code, row by row as in a grid."""
    rows = [(None, code), *enumerate(code, start=1)]
    return [
        Fact(symbol, place, "in" if symbol in held else "out")
        for place, held in rows
        for symbol in rules.symbols
    ]


@cache
def implied_by(rules: Rules, fact: Fact) -> tuple[Fact, ...]:
    """The facts that are too plain a result of this one to need a word."""
    symbol, place, state = fact
    places = range(1, rules.length + 1)
    if place is None and state == "out":
        return tuple(Fact(symbol, each, "out") for each in places)
    if not is_placing(fact):
        return ()
    rivals = [Fact(other, place, "out") for other in rules.symbols if other != symbol]
    elsewhere = [Fact(symbol, other, "out") for other in places if other != place]
    return Fact(symbol, None, "in"), *rivals, *(() if rules.repeats else elsewhere)


def headlines(rules: Rules, facts: Iterable[Fact]) -> list[Fact]:
    """The facts, less those that others among them imply."""
    listed = list(facts)
    implied = {each for fact in listed for each in implied_by(rules, fact)}
    return [fact for fact in listed if fact not in implied]


class Knowledge:
    def __init__(self, rules: Rules, facts: Iterable[Fact] = ()) -> None:
        self.rules = rules
        self.grounds: dict[Fact, Fact] = {}
        """Each known fact, and the stated one that it rests on: itself, or one that implies it."""
        self.learn(facts)

    def __contains__(self, fact: Fact) -> bool:
        return fact in self.grounds

    def learn(self, facts: Iterable[Fact]) -> None:
        grounds = self.grounds
        for fact in facts:
            grounds.setdefault(fact, fact)
            for implied in implied_by(self.rules, fact):
                # "6 is out" is a better reason to give than anything about a place.
                if implied not in grounds or fact.place is None or is_slight(grounds[implied]):
                    grounds[implied] = fact

    def copy(self) -> "Knowledge":
        copied = Knowledge(self.rules)
        copied.grounds = self.grounds.copy()
        return copied

    def supposing(self, fact: Fact) -> "Knowledge":
        supposed = self.copy()
        supposed.learn([fact])
        return supposed
