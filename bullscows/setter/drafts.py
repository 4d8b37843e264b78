"""Sets of clues that leave one code, with none to spare. A set of codes is an integer of bits."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import and_

from bullscows.core.chance import Dice
from bullscows.core.limits import CLUES
from bullscows.core.rules import Answer, Code, Rules, score
from bullscows.game.presets import Level
from bullscows.solver.space import space_of

# A draft of more clues than this seldom comes down to few enough.
_MOST_TAKEN = 2 * CLUES[-1]
_DRAWS_FOR_A_HARD_CLUE = {"hard": 2, "crazy": 3}
_ONE_ALIKE_IN = 3


class Drafter:
    def __init__(self, rules: Rules, level: Level) -> None:
        self._rules, self._level = rules, level
        self._space = space_of(rules)
        self._every_code = (1 << self._space.size) - 1

    def draft(self, code: Code, dice: Dice, earlier: Sequence[Answer] = ()) -> tuple[Answer, ...]:
        """Clues that leave only this code, or none. They start from all `earlier` but one."""
        fitting = {clue: self._space.fitting(clue) for clue in dice.shuffled(earlier)[1:]}
        for _ in range(_MOST_TAKEN):
            clue = self._suitable_clue(code, dice, list(fitting))
            if not clue.wins:
                fitting[clue] = self._space.fitting(clue)
            if self._leave_one(fitting.values()):
                return tuple(dice.shuffled(self._needed(fitting)))
        return ()

    def _suitable_clue(self, code: Code, dice: Dice, earlier: list[Answer]) -> Answer:
        """An easy puzzle gets a blank, which has nothing right, as a way in.

        Guesses that are alike enough to compare seldom come by chance, so a normal one gets some.
        Clues with both bulls and cows are the hardest to use, and next those with few bulls. Crazy
        puzzles are rare without them.
        """
        if draws := _DRAWS_FOR_A_HARD_CLUE.get(self._level):
            drawn = [self._clue(code, dice, blank=False) for _ in range(draws)]
            return max(drawn, key=lambda clue: (min(clue.score), -clue.bulls))
        if self._level == "normal" and earlier and not dice.below(_ONE_ALIKE_IN):
            return self._alike(dice.choice(earlier).guess, code, dice)
        return self._clue(code, dice, blank=self._level == "easy" and not earlier)

    def _alike(self, guess: Code, code: Code, dice: Dice) -> Answer:
        """The clue of a guess with one symbol changed, and half the time in a new order."""
        symbols = list(guess)
        if unused := [symbol for symbol in self._rules.symbols if symbol not in guess]:
            symbols[dice.below(len(guess))] = dice.choice(unused)
        changed = "".join(dice.shuffled(symbols) if dice.below(2) else symbols)
        return Answer(changed, *score(code, changed))

    def _clue(self, code: Code, dice: Dice, blank: bool) -> Answer:
        """A guess is put together from a total, since with many symbols most would be blanks."""
        length = len(code)
        others = [symbol for symbol in self._rules.symbols if symbol not in code]
        wanted = 0 if blank else 1 + dice.below(length - 1)
        wrong = self._some(others, length - wanted, dice)
        right = self._some(code, length - len(wrong), dice)
        guess = "".join(dice.shuffled([*right, *wrong]))
        return Answer(guess, *score(code, guess))

    def _some(self, symbols: Sequence[str], most: int, dice: Dice) -> list[str]:
        """Right and wrong symbols repeat alike, or a repeat would show which are right."""
        if self._rules.repeats and symbols:
            return [dice.choice(symbols) for _ in range(most)]
        return dice.shuffled(symbols)[:most]

    def _needed(self, fitting: dict[Answer, int]) -> list[Answer]:
        """The latest are dropped first, so that a blank stays if it can."""
        needed = list(fitting)
        for clue in reversed(fitting):
            if self._leave_one(fitting[other] for other in needed if other != clue):
                needed.remove(clue)
        return needed

    def _leave_one(self, sets: Iterable[int]) -> bool:
        return reduce(and_, sets, self._every_code).bit_count() == 1
