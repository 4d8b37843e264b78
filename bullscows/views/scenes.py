"""A deduction as its words see it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bullscows.core.rules import Answer, Rules
from bullscows.game.margin import Fact
from bullscows.reasoning.deductions import Deduction
from bullscows.reasoning.knowledge import distinct, placings
from bullscows.views.facts import describe_facts, symbol_names


class Scene(NamedTuple):
    """A deduction, with all that its words depend on."""

    rules: Rules
    deduction: Deduction
    answers: Sequence[Answer]
    """Those that it reads."""
    just_said: Sequence[Fact]

    @property
    def hits(self) -> list[Fact]:
        """Each symbol of its guess, in the place where it was guessed."""
        return placings(self.answers[0].guess)

    def said(self, facts: Iterable[Fact]) -> str:
        return describe_facts(self.rules, facts)

    def names(self, facts: Iterable[Fact]) -> str:
        return symbol_names(self.rules, distinct(fact.symbol for fact in facts))


class Because(NamedTuple):
    """To be told as "`reason`, so `result`". With no reason, the answer is reason enough."""

    reason: str
    result: str


def being_in(facts: Iterable[Fact]) -> list[Fact]:
    return [fact for fact in facts if fact.state == "in"]


def places_of(facts: Iterable[Fact]) -> list[int]:
    return [fact.place for fact in facts if fact.place]
