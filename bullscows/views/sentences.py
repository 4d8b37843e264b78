"""A step of reasoning in the words of a patient friend.

A step first recalls what its answers say. Each of its deductions then has a sentence or two.
"""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from bullscows.actions.codes import CodesLeft
from bullscows.actions.source import Source
from bullscows.core.rules import Answer, Code, Rules, place_noun, symbol_noun
from bullscows.game.margin import Fact
from bullscows.reasoning.counts import Counting
from bullscows.reasoning.deductions import Deduction
from bullscows.reasoning.knowledge import distinct, is_slight
from bullscows.reasoning.steps import FEW_CODES, MOST_ANSWERS_READ
from bullscows.reasoning.techniques import ABOUT_BULLS, ABOUT_TOTAL, SUBTLE, SUMS, shared_symbols
from bullscows.reasoning.telling import Step, answers_of
from bullscows.views.facts import (
    capitalised,
    code_noun,
    describe_count,
    describe_facts,
    in_turn,
    numeral,
    so_many,
    symbol_names,
    the_places,
)
from bullscows.views.messages import cited, count
from bullscows.views.scenes import Scene, places_of
from bullscows.views.techniques import clash, conclusion
from bullscows.views.totals import reasons_to_count

# In words. A longer step is no longer read in one go, nor a longer explanation to its end.
_LONGEST_STEP = 70
_LONGEST_EXPLANATION = 300

# The last resort names no more of what the codes have in common.
_MOST_FACTS_NAMED = 4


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
    brief: Collection[Step] = ()
    """The steps, and links of suppositions, that only name their answers and give no reasons."""

    def text(self, step: Step) -> str:
        return " ".join(paragraph.text for paragraph in self.paragraphs(step))

    def numbered_lines(self, steps: Sequence[Step]) -> Iterator[str]:
        """A line for each step. A long chain goes on in lines that are set in."""
        for number, step in enumerate(steps, start=1):
            lines = [paragraph.text for paragraph in self.paragraphs(step)]
            first, *others = lines if _words(lines) > _LONGEST_STEP else [" ".join(lines)]
            yield f"{number}. {first}"
            yield from (f"   {line}" for line in others)

    def paragraphs(self, step: Step) -> Iterator[Paragraph]:
        if step.supposed:
            yield from self._supposition(step, step.supposed)
        elif step.counting:
            yield Paragraph(self._counting(step.counting))
        elif step.rule == "cases":
            yield from map(Paragraph, self._last_resort(step))
        else:
            yield Paragraph(self._reasoning(step))
        if step.code:
            yield Paragraph(f"The code is {self.rules.spell(step.code)}.", "solution")

    def cite(self, numbers: Sequence[int]) -> str:
        return cited(self.noun, numbers)

    def stuck(self, way_out: str) -> str:
        """Of a very long list, an answer that was not read may still hold a simple step."""
        is_all_read = len(self.answers) <= MOST_ANSWERS_READ
        return f"No simple step is left. {way_out}" if is_all_read else way_out

    def score(self, step: Step) -> str:
        """As much of the score of its one answer as a step needs: `two digits right`."""
        [(_, bulls, cows)] = self._read_by(step.answers)
        techniques = [part.rule for part in step.parts if part.answers]
        if not bulls + cows:
            return "nothing right"
        right = f"{so_many(self.rules, bulls + cows)} right"
        if all(technique in ABOUT_TOTAL for technique in techniques):
            return right
        if all(technique in ABOUT_BULLS for technique in techniques):
            return f"{so_many(self.rules, bulls)} in the right place"
        if bulls and cows:
            return f"{right}, {numeral(bulls)} of them in the right place"
        each = {1: "", 2: "both "}.get(bulls + cows, "all ")
        return f"{right}, {each}in the {'right' if bulls else 'wrong'} place"

    def _reasoning(self, step: Step) -> str:
        if step in self.brief:
            return self._in_brief(step)
        # Full stops come last, since a result with no reason of its own continues the opening.
        sentences = [self._opening(step)] if step.answers else []
        parts = _with_misses_joined(step.parts)
        for index, part in enumerate(parts):
            assert part.rule != "suppose" and part.rule != "cases" and part.rule != "count"
            just_said = parts[index - 1].facts if index else ()
            scene = Scene(self.rules, part, self._read_by(part.answers), just_said)
            if not part.facts:
                sentences.append(clash(part.rule, scene))
                continue
            reason, result = conclusion(part.rule, scene)
            if reason and reason != scene.said(just_said):
                sentences.append(f"{reason}, so {result}")
            elif not index:
                sentences[-1] += f", so {result}"
            elif part.premises:
                sentences.append(f"That means {result}")
            else:
                sentences.append(f"The same {self.noun} shows that {result}")
        return f"{in_turn(sentences)}."

    def _opening(self, step: Step) -> str:
        """What the answers of a step say."""
        if len(step.answers) == 1:
            return f"{self.cite(step.answers)} has {self.score(step)}"
        if step.rule == "no-bulls":
            return f"{self.cite(step.answers)} have {so_many(self.rules, 0)} in the right place"
        if step.rule in SUMS:
            return self._totals(step.answers)
        if step.rule == "swapped-symbols":
            return self._swap(step.answers)
        old, new = self._read_by(step.answers)
        changed = places_of(step.parts[0].facts or step.parts[0].premises)[:1]
        first, second = (self.cite([number]) for number in step.answers)
        change = f"{second} differs from {first} only in {the_places(changed)}"
        effect = _difference(new.bulls - old.bulls)
        return f"{change}. The number of {place_noun(self.rules)}s in the right place {effect}"

    def _totals(self, numbers: Sequence[int]) -> str:
        answers = self._read_by(numbers)
        right = f"{so_many(self.rules, sum(sum(answer.score) for answer in answers))} right"
        if len(answers) == 1:
            return f"{self.cite(numbers)} has {right}"
        shared = distinct(shared_symbols(answers))
        overlap = (
            f"only {symbol_names(self.rules, shared)}"
            if shared
            else f"no {symbol_noun(self.rules)}"
        )
        return f"{self.cite(numbers)} share {overlap}. Together they have {right}"

    def _swap(self, numbers: Sequence[int]) -> str:
        old, new = self._read_by(numbers)
        first, second = (self.cite([number]) for number in numbers)
        dropped = symbol_names(self.rules, (each for each in old.guess if each not in new.guess))
        added = symbol_names(self.rules, (each for each in new.guess if each not in old.guess))
        effect = _difference(sum(new.score) - sum(old.score))
        swap = f"{second} tries {added} instead of the {dropped} of {first}"
        return f"{swap}. The number of right {place_noun(self.rules)}s {effect}"

    def _counting(self, counting: Counting) -> str:
        numbers = counting.answers
        opening = self._swap(numbers) if counting.way == "swap" else self._totals(numbers)
        reasons = reasons_to_count(self.rules, counting, self._read_by(numbers))
        return f"{in_turn([opening, *reasons])}, so {describe_count(self.rules, counting.result)}."

    def _supposition(self, step: Step, supposed: Fact) -> Iterator[Paragraph]:
        yield Paragraph(f"Suppose {describe_facts(self.rules, [supposed])}.")
        yield from (Paragraph(self._reasoning(link), "supposed") for link in step.steps)
        proven, *alike = (part.facts[0] for part in step.parts)
        ending = f"So {describe_facts(self.rules, [proven])}."
        if alike:
            others = symbol_names(self.rules, (fact.symbol for fact in alike))
            ending += f" The same goes for {others}."
        yield Paragraph(ending)

    def _in_brief(self, step: Step) -> str:
        facts = [fact for part in step.parts for fact in part.facts]
        source, verb = self.cite(step.answers), "show" if step.answers[1:] else "shows"
        return f"{capitalised(source)} {verb} that {describe_facts(self.rules, facts)}."

    def _last_resort(self, step: Step) -> list[str]:
        noun = code_noun(self.rules)
        if self.remaining == 1:
            return [self.stuck(f"Trying each {noun} shows that only one fits.")]
        start = "That leaves" if step.uses else f"The {self.noun}s leave"
        if self.codes:
            return self._listing(f"{start} {numeral(self.remaining)} {noun}s:")
        named = sorted(step.parts[0].facts, key=lambda fact: (is_slight(fact), fact.state))
        common = describe_facts(self.rules, named[:_MOST_FACTS_NAMED])
        return [f"{start} {count(self.remaining, noun)}. A check of them all shows that {common}."]

    def _listing(self, heading: str) -> list[str]:
        *others, last = map(self.rules.spell, self.codes)
        if self.rules.palette.names:  # Rows of names would run together in one line.
            return [heading, *(f"{code};" for code in others), f"{last}."]
        return [f"{heading} {', '.join(others)}, {last}."]

    def _read_by(self, numbers: Sequence[int]) -> list[Answer]:
        return [self.answers[number - 1] for number in numbers]


def answer_noun(source: Source) -> str:
    return "clue" if source.game and source.game.clues else "answer"


def narrator_of(source: Source, left: CodesLeft, steps: Sequence[Step] = ()) -> Narrator:
    """It is briefer than usual if that keeps these `steps` to a length that gets read."""
    glimpse = left.listed(FEW_CODES)
    # A glimpse leaves marked words out, and a list with a gap would prove nothing.
    codes = glimpse if len(glimpse) == left.count else []
    narrator = Narrator(source.rules, source.answers, left.count, codes, answer_noun(source))
    for step in steps:
        narrator = _keeping_to(_LONGEST_STEP, narrator, [step])
    return _keeping_to(_LONGEST_EXPLANATION, narrator, steps)


def _keeping_to(words: int, narrator: Narrator, steps: Sequence[Step]) -> Narrator:
    """The steps and links that are shortest are the first to lose their reasons."""
    # The first step follows from nothing, and a clash needs its reason.
    links = [link for step in steps for link in step.steps[:-1]]
    links += filter(_is_plain, steps[1:])
    plainest = sorted(
        (link for link in links if link.answers), key=lambda link: len(narrator.text(link))
    )

    def briefer(number: int) -> Narrator:
        return narrator._replace(brief={*narrator.brief, *plainest[:number]})

    def is_short(number: int) -> bool:
        return _words(map(briefer(number).text, steps)) <= words

    needed = bisect_left(range(len(plainest) + 1), True, key=is_short)
    # Reasons are not given up for an explanation that stays long without them.
    return briefer(needed) if needed <= len(plainest) else narrator


def _is_plain(step: Step) -> bool:
    return not any(part.rule in (*SUBTLE, "suppose", "cases", "count") for part in step.parts)


def _words(lines: Iterable[str]) -> int:
    return sum(len(line.split()) for line in lines)


def _with_misses_joined(parts: Sequence[Deduction]) -> list[Deduction]:
    """The answers with no bull that open a step are told in one sentence."""
    if len(answers_of(parts)) < 2 or parts[0].rule != "no-bulls":
        return list(parts)
    misses = [part for part in parts if part.rule == "no-bulls"]
    facts = tuple(fact for part in misses for fact in part.facts)
    return [misses[0]._replace(facts=facts), *parts[len(misses) :]]


def _difference(rise: int) -> str:
    way = "up" if rise > 0 else "down"
    return f"goes {way} by {numeral(abs(rise))}" if rise else "stays the same"
