"""What the answers so far leave possible."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np

from bullscows.core.errors import UncountedError
from bullscows.core.rules import Answer, Code, Rules
from bullscows.solver import Estimate
from bullscows.solver.space import Ids, Scores, Space, packed, space_of, unpacked


@dataclass(frozen=True, eq=False)
class Position:
    space: Space
    answers: tuple[Answer, ...]
    codes: Ids
    estimate: Estimate | None = None
    """About how many codes fit, if these are only a sample."""

    @classmethod
    def of(cls, rules: Rules, answers: Iterable[Answer] = ()) -> Self:
        space = space_of(rules)
        position = cls(space, (), np.arange(space.secrets))
        for answer in answers:
            position = position.after(answer)
        return position

    def __len__(self) -> int:
        return len(self.codes)

    def exact(self) -> Self:
        """Itself, or a refusal if its codes are only a sample."""
        if self.estimate:
            raise UncountedError(
                f"That needs all the codes that fit, and {self.estimate:,} are too many to find.",
                remedy="ask again after another answer",
            )
        return self

    def listed(self) -> list[Code]:
        """Every code that fits, sorted."""
        space, codes = self.space, self.exact().codes
        return space.texts(codes[space.numbers(space.spelt(codes)).argsort(kind="stable")])

    @property
    def won(self) -> bool:
        return any(answer.wins for answer in self.answers)

    @property
    def untried(self) -> list[int]:
        """The exchangeable symbols that no guess has held, which the answers treat alike."""
        tried = {letter for answer in self.answers for letter in answer.guess}
        space = self.space
        return [symbol for symbol in space.exchangeable if space.symbols[symbol] not in tried]

    def after(self, answer: Answer) -> Self:
        fits = self._scores(answer.guess) == packed(answer.score)
        return type(self)(self.space, (*self.answers, answer), self.codes[fits])

    def branches(self, guess: Code) -> Iterator[Self]:
        """The position after each answer that a guess can get, a win included."""
        scores = self._scores(guess)
        for byte in np.flatnonzero(np.bincount(scores)).tolist():
            answer = Answer(guess, *unpacked(byte))
            yield type(self)(self.space, (*self.answers, answer), self.codes[scores == byte])

    def _scores(self, guess: Code) -> Scores:
        space = self.space
        return space.scores(
            space.codes if len(self) == space.size else space.spelt(self.codes), guess
        )
