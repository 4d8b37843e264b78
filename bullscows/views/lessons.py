"""The coach's words on a game: a verdict on each guess, and the reasons for it."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from bullscows.actions.retries import Comparison
from bullscows.coach.lessons import Lesson
from bullscows.coach.verdicts import COST_LIMITS, WEAK, verdict
from bullscows.core.rules import Rules, fault, score
from bullscows.views.facts import code_noun, numeral, ordinals, symbol_names
from bullscows.views.layout import hanging, stacked
from bullscows.views.messages import cited, count, describe_score, joined
from bullscows.views.pen import Pen
from bullscows.views.review import review_view
from bullscows.views.sentences import Narrator
from bullscows.views.theme import BAD, FADED, GOOD, STRONG, WARNING

_STYLES = {"best": GOOD, "good": GOOD, "inaccuracy": WARNING, "mistake": BAD, "blunder": BAD}
# In characters: a little over two lines of a lesson, at the usual 80 columns.
_ROOM = 170


def explained_review(lessons: Sequence[Lesson], pen: Pen) -> Text:
    grades = [lesson.grade for lesson in lessons]
    remarks = [_remark(number, lesson, pen) for number, lesson in enumerate(lessons, start=1)]
    scale = ", ".join(f"{name} < {limit}" for name, limit in COST_LIMITS.items())
    legend = Text(f"By cost: {scale}, else blunder.", FADED)
    return stacked([review_view(grades, pen), stacked(remarks), legend], gap=1)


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


def _remark(number: int, lesson: Lesson, pen: Pen) -> Text:
    """What was good about a weak or winning guess comes before the verdict on it."""
    is_weak = lesson.verdict in WEAK
    praise = _praise(lesson) if is_weak or lesson.grade.answer.wins else ()
    teaching = _teaching(lesson, pen.rules) if is_weak else ()
    lines = [*map(Text, praise), _judgement(lesson, pen.rules), *map(Text, teaching)]
    heading = Text.assemble(pen.code(lesson.grade.answer.guess, STRONG), "  ", lines[0])
    reasons = (hanging("    ", line, pen.width) for line in lines[1:])
    return stacked([hanging(f"{number:>2}  ", heading, pen.width), *reasons])


def _praise(lesson: Lesson) -> Iterator[str]:
    grade = lesson.grade
    cut = f"cut {grade.before:,} codes to {grade.after:,}"
    if grade.answer.wins:
        yield "You cracked it, with a code that fitted every answer."
    elif lesson.played.possible and lesson.earlier:
        yield f"It fitted every answer, and {cut}."
    elif grade.after < grade.before:
        yield f"It {cut}."


def _judgement(lesson: Lesson, rules: Rules) -> Text:
    grade, style = lesson.grade, _STYLES[lesson.verdict]
    name = lesson.verdict.capitalize()
    if grade.answer.wins and lesson.verdict in WEAK:
        # Nobody calls the guess that won a mistake, though it may have been a gamble.
        name, style = "A gamble that paid", WARNING
    estimated = " (estimated)" * (not (grade.proven or lesson.last))
    judgement = Text.assemble((name, style), (estimated, FADED))
    if lesson.last:
        judgement.append(": on the last attempt, the best is any code that fits.")
    elif grade.cost > 0:
        judgement.append(f": {rules.spell(grade.best)} {_saving(grade.cost)}.")
    return judgement


def _saving(cost: float) -> str:
    """A cost as a player would feel it, if the position came up again and again."""
    if cost < 0.005:
        return "is better by a hair"
    games, guesses = round(1 / cost), round(cost)
    if games > 1:
        return f"saves a guess in about one game in {numeral(games)} (cost {cost:.2f})"
    amount = f"{numeral(guesses)} guesses" if guesses > 1 else "one guess"
    return f"saves about {amount} a game (cost {cost:.2f})"


def _teaching(lesson: Lesson, rules: Rules) -> Iterator[str]:
    """What could have been known and how, and then the one figure that matters."""
    if lesson.overlooked and lesson.grade.before > 1:
        oversight = _oversight(lesson, rules)
        yield f"{oversight} {_how(lesson, rules, _ROOM - len(oversight))}"
    elif not lesson.played.possible and (lesson.best.possible or lesson.last):
        yield _why_not_the_code(lesson, rules)
    if not lesson.last:
        yield _figure(lesson, rules.spell(lesson.grade.best))


def _how(lesson: Lesson, rules: Rules, room: int) -> str:
    """The steps, or else the last of them, if there is room. More would bury the lesson."""
    if not lesson.steps and rules.words:
        return f"No {code_noun(rules)} that fitted allows that."
    if not lesson.steps:
        return _why_not_the_code(lesson, rules)
    texts = [Narrator(rules, lesson.earlier).text(step) for step in lesson.steps]
    numbers = sorted({number for step in lesson.steps for number in step.answers})
    for telling in (" ".join(texts), texts[-1]):
        if len(telling) <= room or not numbers:
            return telling
    return f"{cited('Answer', numbers)} {'show' if len(numbers) > 1 else 'shows'} that."


def _oversight(lesson: Lesson, rules: Rules) -> str:
    facts = lesson.overlooked
    if facts[0].place is None:
        symbols = symbol_names(rules, dict.fromkeys(fact.symbol for fact in facts))
        return f"It spent {count(len(facts), 'place')} on {symbols}, already ruled out."
    spots = [f"{symbol_names(rules, symbol)} {ordinals([at])}" for symbol, at, _ in facts if at]
    return f"It put {joined(spots)}, where {'they' if spots[1:] else 'it'} could not be."


def _why_not_the_code(lesson: Lesson, rules: Rules) -> str:
    guess = lesson.grade.answer.guess
    if fault(rules, guess):
        return "The rules allow no code like it."
    if not lesson.conflicts:
        secrets = "an everyday word" if rules.everyday else "in the word list"
        return f"{rules.spell(guess)} is not {secrets}, so it could not be the code."
    earlier = lesson.earlier[lesson.conflicts[0] - 1]
    return (
        f"If it were the code, {rules.spell(earlier.guess)} would score "
        f"{describe_score(score(guess, earlier.guess))}, not {describe_score(earlier.score)}."
    )


def _figure(lesson: Lesson, better: str) -> str:
    played, best = lesson.played, lesson.best
    if lesson.grade.before == 1:
        return f"Only one code was left: {better}."
    if len(played.sizes) == 1:
        return "It could tell you nothing: every code left gives it the same answer."
    if played.worst > best.worst:
        worst = count(played.worst, "code")
        return f"It could leave {worst}, where {better} leaves at most {best.worst:,}."
    if round(played.average, 1) > round(best.average, 1):
        return (
            f"It leaves {played.average:,.1f} codes on average, "
            f"where {better} leaves {best.average:,.1f}."
        )
    if best.possible and not played.possible:
        return f"{better} tells about as much, and might have won at once."
    return f"It leaves as few codes as {better}, but they are harder to tell apart."
