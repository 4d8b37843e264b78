"""Steps of reasoning as a picture: numbered, with those inside a supposition set in."""

from collections.abc import Iterable, Sequence

from rich.text import Text

from bullscows.actions.nudges import Nudge
from bullscows.actions.steps import Walkthrough
from bullscows.reasoning.telling import Step
from bullscows.solver import Estimate
from bullscows.views.layout import hanging, stacked
from bullscows.views.messages import count
from bullscows.views.notepad import numbered
from bullscows.views.nudges import nudge_paragraphs
from bullscows.views.pen import Pen
from bullscows.views.sentences import Narrator, Paragraph, narrator_of
from bullscows.views.theme import ARROW, DOT, FADED, STRONG

_MEANINGS = {
    "easy": "one {noun} at a time",
    "normal": "it takes {noun}s together",
    "hard": "it takes a supposition",
    "crazy": "it takes several suppositions, or a search",
}


def walkthrough_view(walkthrough: Walkthrough, pen: Pen) -> Text:
    left, steps = walkthrough.left, walkthrough.steps
    fit = f"{count(left.count, 'code')} {'fits' if left.count == 1 else 'fit'}"
    is_certain = "follows simply" if isinstance(left.count, Estimate) else "is certain"
    if not steps:
        return Text(f"Nothing {is_certain} yet: {fit}.")
    narrator = narrator_of(walkthrough.source, left, steps)
    level = f"{walkthrough.level}: {_MEANINGS[walkthrough.level].format(noun=narrator.noun)}"
    footer = [Text(f"{count(len(steps), 'step')} {DOT} {level}", FADED)]
    if left.count > 1 and steps[-1].rule != "cases":
        footer.insert(0, Text(f"Nothing more {is_certain}: {fit}.", STRONG))
    return stacked([steps_view(steps, narrator, pen.width), stacked(footer)], gap=1)


def steps_view(steps: Sequence[Step], narrator: Narrator, width: int) -> Text:
    size = max(2, len(str(len(steps))))
    return stacked(
        _step_view(f"{number:>{size}}. ", narrator.paragraphs(step), width)
        for number, step in enumerate(steps, start=1)
    )


def nudge_view(nudge: Nudge, pen: Pen, how_to_solve: str) -> Text:
    """The hint, under the answers that it speaks of."""
    words = _step_view("", nudge_paragraphs(nudge, how_to_solve), pen.width)
    if not nudge.answers:
        return words
    answers = [nudge.source.answers[number - 1] for number in nudge.answers]
    return stacked([numbered(pen.answers(answers), ["#", *nudge.answers]), words], gap=1)


def _step_view(label: str, paragraphs: Iterable[Paragraph], width: int) -> Text:
    lines = []
    for words, role in paragraphs:
        start = f"{label}{ARROW} " if role == "supposed" else label
        lines.append(hanging(start, Text(words, STRONG if role == "solution" else ""), width))
        label = " " * len(label)
    return stacked(lines)
