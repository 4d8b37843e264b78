"""Patterns of tokens, written as the phrases that they match.

A pattern has a step for each token, with spaces between the steps:

    out             that word or mark
    PLACE           any member of that class of `Word`, or any token of that `Shape`
    from|between    either
    [the]           a step that may be left out

So `[IN] WRONG PLACE` matches `in wrong spot` and `badly placed`.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import TypeAlias

from bullscows.notation.grammar.tokens import Shape, Tokens
from bullscows.notation.grammar.vocabulary import Word

_Step: TypeAlias = frozenset[str]
"""The tags, any of which a token must have."""


class Phrases:
    """A set of patterns. Where several match at one place, the longest match counts."""

    def __init__(self, *patterns: str) -> None:
        self._by_first_tag: dict[str, list[tuple[_Step, ...]]] = defaultdict(list)
        for pattern in patterns:
            for steps in _variants(pattern):
                for tag in steps[0]:
                    self._by_first_tag[tag].append(steps)
        self._first_tags = frozenset(self._by_first_tag)

    def length_at(self, tokens: Tokens, start: int = 0) -> int:
        """How many tokens a phrase takes from `start` on: 0 if none starts there."""
        longest = 0
        if start < len(tokens):
            for tag in tokens[start].tags & self._first_tags:
                for steps in self._by_first_tag[tag]:
                    if len(steps) > longest and _match(steps, tokens, start):
                        longest = len(steps)
        return longest

    def match_all_of(self, tokens: Tokens) -> bool:
        return bool(tokens) and self.length_at(tokens) == len(tokens)

    def spans_in(self, tokens: Tokens) -> Iterator[range]:
        """The indexes of each phrase, from left to right and with no overlap."""
        free = 0
        for start, token in enumerate(tokens):
            may_start = start >= free and not token.tags.isdisjoint(self._first_tags)
            if may_start and (length := self.length_at(tokens, start)):
                free = start + length
                yield range(start, free)

    def occur_in(self, tokens: Tokens) -> bool:
        return any(self.spans_in(tokens))

    def removed_from(self, tokens: Tokens) -> Tokens:
        taken = {index for span in self.spans_in(tokens) for index in span}
        return tuple(token for index, token in enumerate(tokens) if index not in taken)


def _match(steps: tuple[_Step, ...], tokens: Tokens, start: int) -> bool:
    if start + len(steps) > len(tokens):
        return False
    for index, step in enumerate(steps, start):  # noqa: SIM110 (this loop is the hottest)
        if step.isdisjoint(tokens[index].tags):
            return False
    return True


def _variants(pattern: str) -> Iterator[tuple[_Step, ...]]:
    """The steps of a pattern, with and without each optional one."""
    choices: list[list[_Step | None]] = []
    for text in pattern.split():
        step = frozenset(map(_tag, text.strip("[]").split("|")))
        choices.append([step, None] if text.startswith("[") else [step])
    for chosen in product(*choices):
        yield tuple(step for step in chosen if step)


def _tag(name: str) -> str:
    if not name.isupper():
        return name
    return Shape[name] if name in Shape.__members__ else Word[name]
