"""What should I guess next?"""

from collections.abc import Sequence
from typing import NamedTuple

from bullscows.actions.codes import CodesLeft, position_of
from bullscows.actions.duels import opponent_remaining
from bullscows.actions.source import Source
from bullscows.coach.certainty import certain
from bullscows.coach.ideas import Idea, judged_ideas
from bullscows.coach.problems import problem_of
from bullscows.coach.reasons import reasons
from bullscows.core.progress import Progress, no_progress, stage
from bullscows.core.rules import Answer, Code, any_symbols, read_code
from bullscows.game.game import Game
from bullscows.game.margin import Fact, Marks, facts_of
from bullscows.reasoning.steps import steps_of
from bullscows.reasoning.telling import Step
from bullscows.solver import Hint
from bullscows.solver.hints import hint_for, with_guesses
from bullscows.solver.opponents import sure_to_crack
from bullscows.solver.position import Position
from bullscows.solver.within import finishes_within, hint_within


class Request(NamedTuple):
    """What kind of best guess the player wants, and what beside it."""

    possible_only: bool = False
    within: int | None = None
    """The guesses in which to crack the code, if that matters more than the average."""
    ideas: Sequence[str] = ()
    """The player's own guesses to weigh, as typed."""
    explain: bool = False

    def after(self, guesses: int) -> "Request":
        """The same aim, some guesses later. Once they are spent, the average counts again."""
        left = self.within - guesses if self.within else 0
        return self._replace(within=left if left > 0 else None)


class Odds(NamedTuple):
    """How likely the hint is to crack the code `within` so many guesses."""

    within: int
    share: float


class Explanation(NamedTuple):
    certain: Marks
    reasons: dict[Fact, list[int]]
    """For each certain fact, the numbers of the answers that force it."""
    steps: list[Step]


class Advice(NamedTuple):
    source: Source
    request: Request
    left: CodesLeft
    hint: Hint
    split: dict[Answer, int]
    """How many codes each answer to the hint would leave."""
    chance: Odds | None
    ideas: list[Idea]
    explanation: Explanation | None
    opponent_remaining: int | None


def advise(source: Source, request: Request, progress: Progress = no_progress) -> Advice:
    if source.game:
        source.game.refuse_if_over()
    position = position_of(source, progress)
    source.refuse_if_won()
    guesses = _read_ideas(source, request.ideas)
    if request.within or guesses or request.explain:
        position.exact()
    position = with_guesses(position)

    stages = 2 if guesses else 1
    within = request.within or _scarce_guesses(source.game, position, request.possible_only)
    hint, chance = _hint(position, within, request.possible_only, stage(progress, 0, stages))
    return Advice(
        source,
        request,
        CodesLeft(position),
        hint,
        split={branch.answers[-1]: len(branch) for branch in position.branches(hint.guess)},
        chance=chance,
        ideas=judged_ideas(position, guesses, within == 1, stage(progress, 1, stages)),
        explanation=_explanation(position) if request.explain else None,
        opponent_remaining=opponent_remaining(source.game) if source.game else None,
    )


def _read_ideas(source: Source, typed: Sequence[str]) -> list[Code]:
    rules = source.game.guess_rules if source.game else any_symbols(source.rules)
    return [read_code(rules, text) for text in typed]


def _scarce_guesses(game: Game | None, position: Position, possible_only: bool) -> int | None:
    """The guesses that a game leaves its player, if the usual hints might need more."""
    if game is None:
        return None
    rival, left = game.computer, game.attempts_left
    if rival and rival.level and sure_to_crack(game.rules, rival.level, game.answers_of(rival)):
        return 1
    if left is None or finishes_within(position, left, possible_only=possible_only):
        return None
    return left


def _hint(
    position: Position, within: int | None, possible_only: bool, progress: Progress
) -> tuple[Hint, Odds | None]:
    if within is None or position.estimate:
        possible_only |= within == 1
        return hint_for(position, possible_only=possible_only, progress=progress), None
    hint, share = hint_within(position, within, possible_only=possible_only, progress=progress)
    return hint, Odds(within, share)


def _explanation(position: Position) -> Explanation:
    known = certain(position)
    return Explanation(known, reasons(position, facts_of(known)), steps_of(problem_of(position)))
