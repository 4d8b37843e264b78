"""Which answers force a certain fact. A set of codes is an integer here, with a bit for each."""

from collections.abc import Iterable
from itertools import accumulate
from operator import and_

import numpy as np

from bullscows.coach.problems import telling_answers
from bullscows.game.margin import Fact
from bullscows.solver.position import Position
from bullscows.solver.space import bits


def reasons(position: Position, facts: Iterable[Fact]) -> dict[Fact, list[int]]:
    """For each certain fact, the numbers of answers that force it together, none of them spare."""
    space = position.space
    if not space.whole:  # Only the codes that were ruled out could show an answer to be spare.
        return {fact: [*range(1, len(position.answers) + 1)] for fact in facts}
    fitting = {number: space.fitting(it) for number, it in telling_answers(position).items()}

    def against(fact: Fact) -> int:
        secrets = space.codes[:, : space.secrets]
        rows = secrets if fact.place is None else secrets[fact.place - 1 : fact.place]
        holds = np.logical_or.reduce(rows == space.symbols.index(fact.symbol))
        return bits(holds == (fact.state == "out"))

    return {fact: _ruling_out(against(fact), fitting) for fact in facts}


def _ruling_out(codes: int, fitting: dict[int, int]) -> list[int]:
    """Answers that leave none of these codes: one alone if there is one, else early ones."""
    if codes and (alone := [number for number, fits in fitting.items() if not codes & fits]):
        return alone[:1]
    after_earlier = accumulate(fitting.values(), and_, initial=codes)
    needed: list[int] = []
    after_needed = codes
    for number, left in reversed(list(zip(fitting, after_earlier, strict=False))):
        if left & after_needed:
            needed.insert(0, number)
            after_needed &= fitting[number]
    return needed
