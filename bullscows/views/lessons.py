"""The coach's words on a game: a verdict on each guess, and the reasons for it."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from bullscows.actions.retries import Comparison
from bullscows.coach.lessons import Lesson
from bullscows.coach.verdicts import COST_LIMITS, verdict
from bullscows.core.rules import Answer, score
from bullscows.views.layout import hanging, stacked
from bullscows.views.messages import cited, count, describe_score, joined
from bullscows.views.pen import Pen
from bullscows.views.review import review_view
from bullscows.views.theme import BAD, FADED, GOOD, STRONG, WARNING

_STYLES = {"best": GOOD, "good": GOOD, "inaccuracy": WARNING, "mistake": BAD, "blunder": BAD}


def explained_review(lessons: Sequence[Lesson], pen: Pen) -> Text:
    grades = [lesson.grade for lesson in lessons]
    answers = [grade.answer for grade in grades]
    notes = [_note(*each, answers, pen) for each in enumerate(lessons, start=1)]
    scale = ", ".join(f"{name} < {limit}" for name, limit in COST_LIMITS.items())
    legend = Text(f"By cost: {scale}, else blunder.", FADED)
    return stacked([review_view(grades, pen), stacked(notes), legend], gap=1)


def describe_comparison(comparison: Comparison) -> str:
    rules, number, new, old = comparison
    now, then = rules.spell(new.guess), rules.spell(old.guess)
    if new.guess == old.guess:
        return f"{now} is the guess that you made in game {number}."
    way = "Better than" if new.cost < old.cost else "Worse than"
    way = "As good as" if abs(new.cost - old.cost) < 1e-9 else way
    about = "" if new.proven and old.proven else "about "
    return (
        f"{way} in game {number}: {now} costs {about}{new.cost:.2f} guesses "
        f"({verdict(new.cost)}), and {then} cost {old.cost:.2f} ({verdict(old.cost)})."
    )


def _note(number: int, lesson: Lesson, answers: Sequence[Answer], pen: Pen) -> Text:
    grade = lesson.grade
    heading = Text.assemble(
        pen.code(grade.answer.guess, STRONG),
        "  ",
        (lesson.verdict.capitalize(), _STYLES[lesson.verdict]),
        (" (estimated)" * (not (grade.proven or lesson.last)), FADED),
    )
    if grade.cost > 0 and not lesson.last:
        heading += Text.assemble(f": {_cost(grade.cost)} more than ", pen.code(grade.best))
    reasons = (hanging("    ", Text(line), pen.width) for line in _reasons(lesson, answers, pen))
    return stacked([hanging(f"{number:>2}  ", heading, pen.width), *reasons])


def _cost(cost: float) -> str:
    return "under 0.01 guesses" if cost < 0.005 else f"{cost:.2f} guesses"


def _reasons(lesson: Lesson, answers: Sequence[Answer], pen: Pen) -> Iterator[str]:
    grade, played, best = lesson.grade, lesson.played, lesson.best
    if lesson.last:
        if not played.possible:
            yield _impossible("It", lesson, answers, pen)
        if grade.cost > 0 or not played.possible:
            yield "This was the last attempt: whatever the cost, the best is any code that fits."
        return
    if grade.cost <= 0:
        if not played.possible:
            yield "It could not win, but it was a fine probe."
        return
    better = pen.spell(grade.best)
    if grade.before == 1:
        yield f"Only one code was left: {better}."
    elif len(played.sizes) == 1:
        yield "It could tell you nothing: every code left gives it the same answer."
    if len(played.ruled_out) > len(best.ruled_out):
        spent = sum(map(grade.answer.guess.count, played.ruled_out))
        symbols = joined(map(pen.spell, played.ruled_out))
        yield f"It spent {count(spent, 'place')} on {symbols}, already ruled out."
    if len(played.misplaced) > len(best.misplaced):
        spots = joined(f"{pen.spell(s)} in place {place}" for s, place in played.misplaced)
        yield f"It put {spots}, which the answers had ruled out."
    if not played.possible:
        is_fine = verdict(grade.cost) == "good" and played.worst <= best.worst
        subject = "It" if best.possible else f"Like {better}, it"
        subject = "It was a fine probe, though it" if is_fine else subject
        yield _impossible(subject, lesson, answers, pen)
    if len(played.sizes) > 1:
        yield from _weaker_probe(lesson, better)


def _impossible(subject: str, lesson: Lesson, answers: Sequence[Answer], pen: Pen) -> str:
    if not lesson.conflicts:
        return f"{subject} could not be the code, as the rules allow none like it."
    earlier = answers[lesson.conflicts[0] - 1]
    would = describe_score(score(lesson.grade.answer.guess, earlier.guess))
    cause = cited("answer", lesson.conflicts)
    return (
        f"{subject} could not be the code, because of {cause}: "
        f"against it, {pen.spell(earlier.guess)} would have got {would}."
    )


def _weaker_probe(lesson: Lesson, better: str) -> Iterator[str]:
    """How the best guess tells more. Some reason is always given, here or before."""
    played, best = lesson.played, lesson.best
    if played.worst > best.worst:
        worst = count(played.worst, "code")
        yield f"Its worst answer leaves {worst}, where {better} leaves {best.worst:,}."
    if len(played.sizes) < len(best.sizes):
        ours, theirs = len(played.sizes), len(best.sizes)
        yield f"Its answers sort the codes into {ours} groups, and those of {better} into {theirs}."
    if played.worst <= best.worst and len(played.sizes) >= len(best.sizes):
        if round(played.average, 1) > round(best.average, 1):
            yield (
                f"It leaves {played.average:,.1f} codes on average, "
                f"where {better} leaves {best.average:,.1f}."
            )
        elif best.possible and not played.possible:
            yield f"{better} tells about as much, and might have won at once."
        else:
            yield f"It splits the codes well, but those that {better} leaves are easier to finish."
    if len(played.untried) != len(best.untried) and lesson.grade.before > 2:
        yield (
            f"It tried {count(len(played.untried), 'new symbol')}, "
            f"where {better} tries {len(best.untried)}."
        )
    if played.possible and not best.possible:
        yield f"{better} cannot win, but here it pays to learn more first."
