"""The hint, for callers in Python."""

from collections.abc import Iterable

from bullscows.core.errors import ContradictionError, InputError, NothingToDoError, quoted
from bullscows.core.rules import Answer, Rules, read_code
from bullscows.solver import Hint


def hint(
    answers: Iterable[tuple[str, int, int]] = (),
    rules: Rules = Rules(),  # noqa: B008 (it is frozen)
    *,
    possible_only: bool = False,
) -> Hint:
    """What `bullscows solve` suggests after these answers, each a guess, its bulls and its cows."""
    # Importing the package must stay quick, and NumPy is not.
    from bullscows.solver.hints import hint_for
    from bullscows.solver.position import Position

    position = Position.of(rules, [_checked(rules, Answer(*answer)) for answer in answers])
    if not len(position):
        raise ContradictionError("No code fits these answers.")
    if position.won:
        raise NothingToDoError("The answers already hold a win.")
    return hint_for(position, possible_only=possible_only)


def _checked(rules: Rules, answer: Answer) -> Answer:
    guess = read_code(Rules(rules.length, rules.symbols, repeats=True), answer.guess)
    if min(answer.score) < 0 or sum(answer.score) > rules.length:
        raise InputError(
            f"{quoted(guess)} cannot score {answer.bulls} bulls and {answer.cows} cows."
        )
    return answer._replace(guess=guess)
