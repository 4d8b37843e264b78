"""From answers to the steps that a person would take, and how hard they are."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice, repeat
from typing import NamedTuple

from bullscows.core.rules import Answer, Code, Rules
from bullscows.game.margin import Fact
from bullscows.game.presets import Level
from bullscows.reasoning.counts import Counting, helpful_counts
from bullscows.reasoning.deductions import (
    Deduction,
    best_supposition,
    deduce,
    leading_to,
    length_of,
    still_binding,
)
from bullscows.reasoning.knowledge import Knowledge, headlines, is_placing, is_slight
from bullscows.reasoning.techniques import Quota, quotas_of
from bullscows.reasoning.telling import (
    Step,
    answers_of,
    in_telling_order,
    joined_into_steps,
    with_code,
    worth_telling,
)

MOST_ANSWERS_READ = 30
"""Answers are compared in pairs and threes, so further ones are left to the last resort."""

MOST_SUPPOSITIONS_IF_HARD = 2

FEW_CODES = 12
"""So many codes are sooner listed than argued about."""

# Nobody can follow a longer supposition. Lengths are in deductions, as `length_of` counts them.
_LONGEST_SUPPOSITION = 12
# Where suppositions do not crack the code, only short ones in a short explanation repay reading.
_SHORT_SUPPOSITION = 3
_SHORT_EXPLANATION = 15
# A supposition that leads further may be so much longer than the shortest.
_SLACK = 4

# The search for a supposition costs about its open facts times its quotas. This bounds their sum.
_PATIENCE = 200_000


class Problem(NamedTuple):
    rules: Rules
    answers: Mapping[int, Answer]
    """By their numbers."""
    certain: Sequence[Fact]
    """All that is true of every code that fits. The steps must get there by themselves."""
    remaining: int = 1
    """How many codes fit."""

    @property
    def code(self) -> Code | None:
        """The code, if only one fits."""
        placed = sorted((fact.place, fact.symbol) for fact in self.certain if is_placing(fact))
        return "".join(symbol for _, symbol in placed) if len(placed) == self.rules.length else None


def steps_of(
    problem: Problem, told: Sequence[Fact] = (), most_suppositions: int | None = None
) -> list[Step]:
    """The steps to all that is certain, for someone who already knows the `told` facts."""
    known = Knowledge(problem.rules, headlines(problem.rules, told))
    if problem.code:
        return _steps_to_code(problem, problem.code, known, most_suppositions)
    deductions = _short_deductions(problem, known.copy())
    # A count names all the answers behind it, even behind the facts that were told.
    from_the_start = _short_deductions(problem, Knowledge(problem.rules)) if told else deductions
    steps = _steps_to_goals(problem, deductions, known.copy())
    return list(_merged(steps, _count_steps(problem, from_the_start), known))


def simple_steps(
    rules: Rules, answers: Sequence[Answer], facts: Iterable[Fact]
) -> Iterator[list[Step]]:
    """A way to some of the facts, for each deduction that settles any without a supposition."""
    deductions, known = simply_deduced(rules, answers)
    goals = [known.grounds[fact] for fact in facts if fact in known]
    for deduction in deductions:
        if reached := [goal for goal in goals if goal in deduction.facts]:
            yield joined_into_steps(leading_to(reached, deductions), Knowledge(rules))


def simply_deduced(rules: Rules, answers: Sequence[Answer]) -> tuple[list[Deduction], Knowledge]:
    numbered, known = dict(enumerate(answers[:MOST_ANSWERS_READ], start=1)), Knowledge(rules)
    return deduce(quotas_of(rules, numbered), known), known


def level_of(steps: Sequence[Step]) -> Level:
    """By the techniques that the facts need, however those are joined into steps."""
    names = [step.rule for step in steps]
    if "cases" in names or names.count("suppose") > MOST_SUPPOSITIONS_IF_HARD:
        return "crazy"
    if "suppose" in names:
        return "hard"
    parts = [part for step in steps if not step.counting for part in step.parts]
    return "normal" if any(len(part.answers) > 1 for part in parts) else "easy"


def _goals(problem: Problem, known: Knowledge) -> list[Fact]:
    wanted = filter(is_placing, problem.certain) if problem.code else problem.certain
    return [fact for fact in headlines(problem.rules, wanted) if fact not in known]


def _plain_deductions(problem: Problem, known: Knowledge) -> tuple[list[Deduction], list[Quota]]:
    """All that needs no supposition, and the quotas to go on with. What is `known` grows."""
    quotas, singly = quotas_of(problem.rules, _answers_read(problem)), known.copy()
    made = deduce([quota for quota in quotas if len(quota.answers) <= 1], singly)
    if _goals(problem, singly):
        return deduce(quotas, known), quotas
    # What one answer at a time can do must not be made to look harder.
    known.learn(fact for deduction in made for fact in deduction.facts)
    return made, []


def _steps_to_code(
    problem: Problem, code: Code, known: Knowledge, most_suppositions: int | None
) -> list[Step]:
    reached = known.copy()
    made, quotas = _plain_deductions(problem, reached)
    if _goals(problem, reached):
        # The suppositions that set the level are the shortest. Later ones are to get it over with.
        rounds = _suppositions(
            problem.certain, quotas, reached, _LONGEST_SUPPOSITION, MOST_SUPPOSITIONS_IF_HARD
        )
        further = [each for found in islice(rounds, most_suppositions) for each in found]
        # Suppositions that still end in the last resort are not worth reading.
        made += [] if _goals(problem, reached) else further
    steps = _steps_to_goals(problem, made, known)
    return [*steps[:-1], with_code(steps[-1], code, known)] if steps else []


def _short_deductions(problem: Problem, known: Knowledge) -> list[Deduction]:
    """With several codes left, a supposition must be short, and settle a symbol or a place."""
    goals = _goals(problem, known)
    made, quotas = _plain_deductions(problem, known)
    settling = [fact for fact in problem.certain if not is_slight(fact)]
    for found in _suppositions(settling, quotas, known, _SHORT_SUPPOSITION):
        if length_of(leading_to(goals, made + found)) > _SHORT_EXPLANATION:
            break
        made += found
    return made


def _suppositions(
    provable: Sequence[Fact],
    quotas: Sequence[Quota],
    known: Knowledge,
    longest: int,
    shortest_first: int = 0,
) -> Iterator[list[Deduction]]:
    """One supposition after another, each with all that follows from it."""
    patience = _PATIENCE
    for slack in chain(repeat(0, shortest_first), repeat(_SLACK)):
        wanted = [fact for fact in provable if fact not in known]
        quotas = still_binding(quotas, known)
        patience -= len(wanted) * len(quotas)
        if patience < 0 or not (found := best_supposition(wanted, quotas, known, longest, slack)):
            return
        known.learn(found.facts)
        yield [found, *deduce(quotas, known)]


def _answers_read(problem: Problem) -> dict[int, Answer]:
    return dict(islice(problem.answers.items(), MOST_ANSWERS_READ))


def _steps_to_goals(
    problem: Problem, deductions: Sequence[Deduction], known: Knowledge
) -> list[Step]:
    """The steps, with the last resort for goals that they miss. What is `known` grows."""
    rules, goals = problem.rules, _goals(problem, known)
    if not goals:
        return []
    found = [fact for deduction in deductions for fact in deduction.facts]
    reached = known.copy()
    reached.learn(found)
    # The last resort says that no simple step is left, so all that was found comes before it.
    explained = goals if all(goal in reached for goal in goals) else headlines(rules, found)
    in_order = in_telling_order(explained, worth_telling(explained, deductions), known)
    steps = joined_into_steps(in_order, known)
    if rest := tuple(goal for goal in goals if goal not in known):
        uses = tuple(headlines(rules, known.grounds))
        steps += joined_into_steps(
            [Deduction("cases", (*problem.answers,), uses, uses, rest)], known
        )
    return steps


def _count_steps(problem: Problem, deductions: Sequence[Deduction]) -> list[Step]:
    known = Knowledge(problem.rules, (fact for each in deductions for fact in each.facts))

    def part(counting: Counting) -> Deduction:
        """What it rests on: its own answers and facts, and all that lies behind them."""
        earlier = [part(counting.earlier)] if counting.earlier else []
        uses = (*counting.uses, *(fact for each in earlier for fact in each.uses))
        own = Deduction("count", counting.answers, uses, uses, ())
        behind = leading_to((known.grounds[fact] for fact in uses), deductions)
        return own._replace(answers=answers_of([own, *earlier, *behind]))

    countings = helpful_counts(_answers_read(problem), known, problem.certain)
    if problem.remaining <= FEW_CODES:
        countings = [each for each in countings if each.result.is_exact]
    return [Step((part(each),), part(each).uses, (), counting=each) for each in countings]


def _merged(steps: Sequence[Step], counts: Sequence[Step], known: Knowledge) -> Iterator[Step]:
    """Which symbols are in comes before where they stand, so a count comes as soon as it can."""
    waiting = list(counts)
    for step in steps:
        is_about_places = any(fact.place for fact in step.facts)
        if is_about_places or step.rule in ("suppose", "cases"):
            due = [count for count in waiting if all(fact in known for fact in count.uses)]
            waiting = [count for count in waiting if count not in due]
            yield from due
        known.learn(step.facts)
        yield step
    yield from waiting
