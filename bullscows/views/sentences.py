"""A step of reasoning in the words of a patient friend.

A step first recalls what its answers say. Each of its deductions then has a sentence or two.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from bullscows.actions.codes import CodesLeft
from bullscows.actions.source import Source
from bullscows.core.rules import Answer, Code, Rules, symbol_noun
from bullscows.game.notes import Fact
from bullscows.reasoning.knowledge import distinct, is_slight
from bullscows.reasoning.techniques import ABOUT_BULLS, ABOUT_TOTAL, SUMS, shared_symbols
from bullscows.reasoning.telling import Step
from bullscows.views.facts import (
    capitalised,
    code_noun,
    describe_facts,
    is_or_are,
    numeral,
    so_many,
    symbol_names,
    the_places,
)
from bullscows.views.messages import cited, count
from bullscows.views.techniques import Scene, clash, conclusion

# So many codes can be gone through one by one.
_FEW_CODES = 8


class Paragraph(NamedTuple):
    text: str
    role: Literal["plain", "supposed", "solution"] = "plain"


class Narrator(NamedTuple):
    rules: Rules
    answers: Sequence[Answer]
    remaining: int = 0
    codes: Sequence[Code] = ()
    """For the last resort: the `remaining` codes, if they are few and may all be named."""
    noun: str = "answer"
    """What an answer is called. In a puzzle it is a clue, since there "the answer" is the code."""

    def text(self, step: Step) -> str:
        return " ".join(paragraph.text for paragraph in self.paragraphs(step))

    def paragraphs(self, step: Step) -> Iterator[Paragraph]:
        if step.supposed:
            yield Paragraph(f"Suppose {describe_facts(self.rules, [step.supposed])}.")
            yield from (Paragraph(self.text(inner), "supposed") for inner in step.steps)
            yield Paragraph(self._end_of_supposition(step))
        elif step.rule == "cases":
            yield Paragraph(self._last_resort(step.parts[0].facts))
        else:
            yield Paragraph(self._reasoning(step))
        if step.code:
            yield Paragraph(f"The code is {self.rules.spell(step.code)}.", "solution")

    def score(self, step: Step) -> str:
        """As much of the score of its one answer as a step needs: `two digits right`."""
        [(_, bulls, cows)] = self._read_by(step.answers)
        techniques = [part.rule for part in step.parts if part.answers]
        if not bulls + cows:
            return "nothing right"
        right = f"{so_many(self.rules, bulls + cows)} right"
        in_place = "in their places" if bulls > 1 else "in its place"
        if all(technique in ABOUT_TOTAL for technique in techniques):
            return right
        if all(technique in ABOUT_BULLS for technique in techniques):
            return f"{so_many(self.rules, bulls)} {in_place}"
        if bulls and cows:
            return f"{right}, {numeral(bulls)} of them {in_place}"
        each = {1: "", 2: "both "}.get(bulls + cows, "all ")
        return f"{right}, {each}in the {'right' if bulls else 'wrong'} place"

    def _reasoning(self, step: Step) -> str:
        # Full stops come last, since a result with no reason of its own continues the opening.
        sentences = [self._opening(step)] if step.answers else []
        for index, part in enumerate(step.parts):
            assert part.rule != "suppose" and part.rule != "cases"
            scene = Scene(self.rules, part, self._read_by(part.answers), step.parts[:index])
            if not part.facts:
                sentences.append(clash(part.rule, scene))
                continue
            reason, result = conclusion(part.rule, scene)
            if reason:
                sentences.append(f"{reason}, so {result}")
            elif sentences and not index:
                sentences[-1] += f", so {result}"
            elif part.premises or not part.answers:
                sentences.append(f"That means {result}")
            else:
                sentences.append(f"The same answer shows that {result}")
        return " ".join(f"{capitalised(sentence)}." for sentence in sentences)

    def _opening(self, step: Step) -> str:
        """What the answers of a step say."""
        if len(step.answers) == 1:
            return f"Answer {step.answers[0]} has {self.score(step)}"
        answers, noun = self._read_by(step.answers), symbol_noun(self.rules)
        if step.rule in SUMS:
            shared = distinct(shared_symbols(answers))
            overlap = f"only {symbol_names(self.rules, shared)}" if shared else f"no {noun}"
            total = numeral(sum(sum(answer.score) for answer in answers))
            return f"{cited('Answer', step.answers)} share {overlap}, and have {total} right in all"
        old, new = answers
        if step.rule == "swapped-symbols":
            dropped = [symbol for symbol in old.guess if symbol not in new.guess]
            added = symbol_names(self.rules, (each for each in new.guess if each not in old.guess))
            change = f"{symbol_names(self.rules, dropped)} {is_or_are(dropped)} swapped for {added}"
            effect = f"right {noun}s {_movement(sum(old.score), sum(new.score))}"
        else:
            pairs = enumerate(zip(old.guess, new.guess, strict=True), start=1)
            changed = [place for place, (before, after) in pairs if before != after]
            change = f"only {the_places(changed)} changes"
            effect = f"{noun}s in their places {_movement(old.bulls, new.bulls)}"
        first, second = step.answers
        return f"From answer {first} to answer {second}, {change}. The number of {effect}"

    def _end_of_supposition(self, step: Step) -> str:
        proven, *alike = (part.facts[0] for part in step.parts)
        ending = f"That cannot be, so {describe_facts(self.rules, [proven])}."
        if not alike:
            return ending
        others = symbol_names(self.rules, (fact.symbol for fact in alike))
        return f"{ending} The same goes for {others}."

    def _last_resort(self, facts: Sequence[Fact]) -> str:
        noun = code_noun(self.rules)
        if self.remaining == 1:
            return (
                f"No simple step is left. Trying each {noun} that is left shows that only one fits."
            )
        # With many symbols ruled out of places, a clause for each place is the shortest way.
        rows = groupby(sorted(facts, key=_row), key=_row)
        found = "; ".join(describe_facts(self.rules, row) for _, row in rows)
        if not self.codes:
            every = count(self.remaining, noun)
            check = f"only a check of all {every} that fit"
            return f"This is left unexplained: {check} shows that {found}."
        separator = "; " if self.rules.palette.names else ", "
        codes = separator.join(map(self.rules.spell, self.codes))
        return f"No simple step is left, so list the {noun}s that fit: {codes}. In each, {found}."

    def _read_by(self, numbers: Sequence[int]) -> list[Answer]:
        return [self.answers[number - 1] for number in numbers]


def narrator_of(source: Source, left: CodesLeft) -> Narrator:
    glimpse = left.listed(_FEW_CODES)
    # A glimpse leaves marked words out, and a list with a gap would prove nothing.
    codes = glimpse if len(glimpse) == left.count else []
    return Narrator(source.rules, source.answers, left.count, codes)


def _row(fact: Fact) -> int:
    """The place that a slight fact is about. The other facts go together, before those."""
    return fact.place if fact.place and is_slight(fact) else 0


def _movement(old: int, new: int) -> str:
    before, after = (numeral(number) if number else "none" for number in (old, new))
    if old == new:
        return f"stays at {before}"
    return f"{'rises' if new > old else 'falls'} from {before} to {after}"
