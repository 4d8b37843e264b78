"""The hint and the codes left, for callers in Python."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from bullscows.core.errors import ContradictionError, InputError, NothingToDoError, quoted
from bullscows.core.rules import Answer, Code, Rules, read_code
from bullscows.solver import Hint

if TYPE_CHECKING:
    from bullscows.solver.position import Position


def hint(
    answers: Iterable[tuple[str, int, int]] = (),
    rules: Rules = Rules(),  # noqa: B008 (it is frozen)
    *,
    possible_only: bool = False,
) -> Hint:
    """What `bullscows solve` suggests after these answers, each a guess, its bulls and its cows."""
    # Importing the package must stay quick, and NumPy is not.
    from bullscows.solver.hints import hint_for, with_guesses

    position = _position(answers, rules)
    if not len(position):
        raise ContradictionError("No code fits these answers.")
    if position.won:
        raise NothingToDoError("The answers already hold a win.")
    return hint_for(with_guesses(position), possible_only=possible_only)


def remaining(
    answers: Iterable[tuple[str, int, int]] = (),
    rules: Rules = Rules(),  # noqa: B008 (it is frozen)
) -> list[Code]:
    """The codes that fit these answers, sorted. If the answers contradict, there are none."""
    return _position(answers, rules).listed()


def _position(answers: Iterable[tuple[str, int, int]], rules: Rules) -> "Position":
    from bullscows.solver.fitting import position_for

    return position_for(rules, [_checked(rules, Answer(*answer)) for answer in answers])


def _checked(rules: Rules, answer: Answer) -> Answer:
    guess = read_code(Rules(rules.length, rules.symbols, repeats=True), answer.guess)
    if min(answer.score) < 0 or sum(answer.score) > rules.length:
        raise InputError(
            f"{quoted(guess)} cannot score {answer.bulls} bulls and {answer.cows} cows.",
            remedy=f"give two counts that add up to at most {rules.length}",
        )
    return answer._replace(guess=guess)
