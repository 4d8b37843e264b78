"""A step of reasoning in the words of a patient friend.

A step first recalls what its answers say. Each of its deductions then has a sentence.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from bullscows.actions.codes import CodesLeft
from bullscows.actions.source import Source
from bullscows.core.rules import Answer, Code, Rules, symbol_noun
from bullscows.game.notes import Fact
from bullscows.reasoning.deductions import Deduction
from bullscows.reasoning.knowledge import implied_by, is_placing, is_slight, opposite, placings
from bullscows.reasoning.telling import Step
from bullscows.views.facts import (
    NUMERALS,
    capitalised,
    describe_facts,
    is_or_are,
    ordinals,
    symbol_names,
    the_places,
)
from bullscows.views.messages import cited, count, joined

# So many codes can be gone through one by one.
_FEW_CODES = 8
_ABOUT_TOTAL = ("count-used-up", "count-needs-all", "totals-fill-code", "totals-fall-short")
_ABOUT_BULLS = ("no-bulls", "bulls-used-up", "bulls-need-all")


class Paragraph(NamedTuple):
    text: str
    role: Literal["plain", "supposed", "solution"] = "plain"


class Narrator(NamedTuple):
    rules: Rules
    answers: Sequence[Answer]
    remaining: int = 0
    codes: Sequence[Code] = ()
    """For the last resort: the `remaining` codes, if they are few."""

    def text(self, step: Step) -> str:
        return " ".join(paragraph.text for paragraph in self.paragraphs(step))

    def paragraphs(self, step: Step) -> Iterator[Paragraph]:
        if step.supposed:
            yield Paragraph(f"Suppose {self._said([step.supposed])}.")
            yield from (Paragraph(self.text(inner), "supposed") for inner in step.steps)
            proven, *alike = (part.facts[0] for part in step.parts)
            also = f" The same goes for {self._names(alike)}." if alike else ""
            yield Paragraph(f"That cannot be, so {self._said([proven])}.{also}")
        else:
            yield Paragraph(" ".join(self._sentences(step)))
        if step.code:
            yield Paragraph(f"The code is {self.rules.spell(step.code)}.", "solution")

    def _sentences(self, step: Step) -> list[str]:
        sentences = []
        said: list[Fact] = []
        for part in step.parts:
            words = self._conclusion(part, said) if part.facts else self._clash(part)
            sentences.append(capitalised(words))
            said += part.facts
        if not step.answers or step.rule == "cases":
            return sentences
        if len(step.answers) > 1:
            return [self._comparison(step.parts[0]), *sentences]
        opening = f"Answer {step.answers[0]} has {self.score(step)}"
        if sentences[0].startswith("So "):
            return [f"{opening}, so {sentences[0].removeprefix('So ')}", *sentences[1:]]
        return [f"{opening}.", *sentences]

    def _comparison(self, deduction: Deduction) -> str:
        """What two or three answers say together."""
        numbers, noun = deduction.answers, symbol_noun(self.rules)
        answers = [self.answers[number - 1] for number in numbers]
        if deduction.rule.startswith("totals"):
            return self._sum(numbers, answers)
        old, new = answers
        if deduction.rule == "swapped-symbols":
            dropped = [symbol for symbol in old.guess if symbol not in new.guess]
            added = [symbol for symbol in new.guess if symbol not in old.guess]
            change = (
                f"{symbol_names(self.rules, dropped)} {is_or_are(dropped)} "
                f"swapped for {symbol_names(self.rules, added)}"
            )
            result = f"right {noun}s {_movement(sum(old.score), sum(new.score))}"
        else:
            pairs = enumerate(zip(old.guess, new.guess, strict=True), start=1)
            places = [place for place, (before, after) in pairs if before != after]
            change = f"only {the_places(places)} is changed"
            result = f"{noun}s in the right place {_movement(old.bulls, new.bulls)}"
        return f"From answer {numbers[0]} to answer {numbers[1]}, {change}. The number of {result}."

    def score(self, step: Step) -> str:
        """As much of the score of its one answer as a step needs: `two digits right`."""
        _, bulls, cows = self.answers[step.answers[0] - 1]
        total = bulls + cows
        if not total:
            return "nothing right"
        rules = [part.rule for part in step.parts if part.answers]
        right = f"{self._so_many(total)} right"
        if all(rule in _ABOUT_TOTAL for rule in rules):
            return right
        if all(rule in _ABOUT_BULLS for rule in rules):
            return f"{self._so_many(bulls)} in the right place"
        if bulls and cows:
            return f"{right}, {NUMERALS[bulls]} of them in the right place"
        each = {1: "", 2: "both "}.get(total, "all ")
        return f"{right}, {each}in the {'right' if bulls else 'wrong'} place"

    def _sum(self, numbers: Sequence[int], answers: Sequence[Answer]) -> str:
        guessed = [symbol for answer in answers for symbol in dict.fromkeys(answer.guess)]
        shared = [symbol for symbol in dict.fromkeys(guessed) if guessed.count(symbol) > 1]
        overlap = f"no {symbol_noun(self.rules)}"
        if shared:
            overlap = f"only {symbol_names(self.rules, shared)}, which {is_or_are(shared)} out"
        total = sum(sum(answer.score) for answer in answers)
        who = cited("Answer", numbers)
        return f"{who} share {overlap}, and have {NUMERALS[total]} right in all."

    def _conclusion(self, deduction: Deduction, said: Sequence[Fact]) -> str:
        """`said` is what this step has already concluded."""
        premises, noun = deduction.premises, symbol_noun(self.rules)
        result = self._said(deduction.facts)
        match deduction.rule:
            case "count-used-up":
                return f"{self._these('right one', premises)}, so {result}."
            case "count-needs-all" if self._guesses_twice(deduction):
                known = f"{capitalised(self._said(premises))}. " if premises else ""
                return f"{known}The others are not enough, so {result}."
            case "bulls-used-up":
                return f"{self._these('one', premises, ' in the right place')}, so {result}."
            case "bulls-need-all" if any(map(is_placing, deduction.uses)):
                return f"{self._misses(deduction)}. That means {result}."
            case "nowhere-else":
                return f"So {self._only_places(deduction)}."
            case "no-cows" | "one-cow":
                return self._without_cow(deduction)
            case "no-leading-zero":
                return f"No code starts with 0, so {result}."
            case "places-left":
                return self._by_places_left(deduction, said)
            case "one-symbol-left":
                place = the_places(_places(deduction.facts))
                return f"No other {noun} can be in {place}, so {result}."
            case "all-found":
                reminder = "" if set(premises) <= set(said) else f"{self._said(premises)}. "
                return f"{reminder}That fills the code, so all others are out."
            case "totals-fill-code":
                found = _being_in(premises)
                also = f"With {self._names(found)}, that" if found else "That"
                return f"{also} fills the code, so {result}."
            case "swapped-symbols" | "changed-place" if premises:
                return f"{self._said(_reasons(deduction))}, so that can only happen if {result}."
            case "just-enough-left" | "totals-fall-short":
                need, left = self._shortfall(deduction)
                return f"{need}, and {left}. So {result}."
            case "cases":
                return self._cases(deduction.facts)
        if not premises:
            return f"The same answer shows that {result}." if said else f"So {result}."
        return f"{self._said(_reasons(deduction))}, so {result}."

    def _clash(self, deduction: Deduction) -> str:
        premises, noun = deduction.premises, symbol_noun(self.rules)
        length = self._so_many(self.rules.length)
        match deduction.rule:
            case "count-used-up" | "bulls-used-up":
                return f"But {self._said(premises)}, which is too many."
            case "count-needs-all" | "bulls-need-all":
                return self._too_few(deduction)
            case "no-cows" | "one-cow":
                cows = _being_in(premises)
                return f"But {self._names(cows)} would be right but in the wrong place."
            case "nowhere-else":
                return f"But {self._said(premises)}, so it would be right but in the wrong place."
            case "no-leading-zero":
                return "But no code starts with 0."
            case "places-left":
                return f"{self._said(_being_in(premises))}, but no place is left for it."
            case "one-symbol-left":
                return f"No {noun} is left for {the_places(_places(premises)[:1])}."
            case "all-found":
                return f"{self._said(premises)}, but the code has only {length}."
            case "just-enough-left" | "totals-fall-short":
                need, left = self._shortfall(deduction)
                return f"{need}, but {left}."
            case "totals-fill-code":
                found = self._names(_being_in(premises))
                return f"With {found} as well, that is more than the code's {length}."
        return f"But {self._said(_reasons(deduction))}, so the number cannot do that."

    def _too_few(self, deduction: Deduction) -> str:
        hits = self._hits(deduction)
        if deduction.rule == "bulls-need-all":
            left = [hit for hit in hits if opposite(hit) not in deduction.premises]
            role = "in the right place"
        else:
            left = [hit for hit in hits if Fact(hit.symbol, None, "out") not in deduction.premises]
            role = "right"
        who = f"only {self._names(left)}" if left else "none"
        if any(map(is_placing, deduction.uses)):
            return f"But {self._misses(deduction)}. Then {who} can be {role}."
        return f"But {self._said(_reasons(deduction))}, so {who} can be {role}."

    def _misses(self, deduction: Deduction) -> str:
        """Why symbols of a guess are no bulls, where a taken place is part of the reason."""
        taken = list(filter(is_placing, deduction.uses))
        crowded_out = {each for fact in taken for each in implied_by(self.rules, fact)}
        blocked = [premise for premise in deduction.premises if premise in crowded_out]
        clause = f"{self._said(taken)}, so {self._said(blocked)}"
        others = [fact for fact in deduction.uses if fact not in taken]
        return f"{clause}. Also, {self._said(others)}" if others else clause

    def _without_cow(self, deduction: Deduction) -> str:
        """A symbol that cannot be a cow is either in its place or out."""
        [fact, *_] = deduction.facts
        own = [premise for premise in deduction.premises if premise.symbol == fact.symbol]
        cow = _being_in(premise for premise in deduction.premises if premise not in own)
        start = f"{self._names(cow)} is the one in the wrong place. " if cow else ""
        reason = capitalised(self._said(own))
        if is_placing(fact):
            return f"{start}{reason}, so it must be {ordinals(_places([fact]))}."
        too = " too" if cow else ""
        return f"{start}{reason}. If it were in, it would be in the wrong place{too}, so it is out."

    def _by_places_left(self, deduction: Deduction, said: Sequence[Fact]) -> str:
        [fact] = deduction.facts
        taken = _places(filter(is_placing, deduction.uses))
        barred = [each for each in deduction.premises if each.place and each.place not in taken]
        reasons = [f"{the_places(taken)} {is_or_are(taken)} taken"] if taken else []
        if unsaid := [each for each in barred if each not in said]:
            reasons.append(self._said(unsaid) + (" either" if unsaid != barred else ""))
        name = self._names([fact])
        if is_placing(fact):
            result = f"{name} must be {ordinals(_places([fact]))}."
        else:
            result = f"no place is left for {name}. It is out."
        return f"{joined(reasons)}, so {result}" if reasons else f"Then {result}"

    def _only_places(self, deduction: Deduction) -> str:
        """`8 can only be first, and 7 only second`."""
        limits: list[str] = []
        for symbol in dict.fromkeys(fact.symbol for fact in deduction.facts):
            hits = [hit for hit in self._hits(deduction) if hit.symbol == symbol]
            verb = "only" if limits else "can only be"
            limits.append(f"{self._names(hits[:1])} {verb} {ordinals(_places(hits), 'or')}")
        return joined(limits)

    def _shortfall(self, deduction: Deduction) -> tuple[str, str]:
        """What the code needs beyond the answers of a deduction, and what is left for that."""
        answers = [self.answers[number - 1] for number in deduction.answers]
        missing = self.rules.length - sum(sum(answer.score) for answer in answers)
        need = f"{NUMERALS[missing]} more" if answers else self._so_many(missing)
        barred = [symbol for answer in answers for symbol in answer.guess]
        barred += [premise.symbol for premise in deduction.premises]
        left = [symbol for symbol in self.rules.symbols if symbol not in barred]
        who = f"only {symbol_names(self.rules, left)} {is_or_are(left)}" if left else "none is"
        return f"The code needs {need}", f"{who} left"

    def _cases(self, facts: Sequence[Fact]) -> str:
        noun = "word" if self.rules.words else "code"
        if self.remaining == 1:
            return f"No simple step is left. Trying every {noun} in turn shows that only one fits."
        # With many symbols ruled out of places, a clause for each place is the shortest way.
        in_order = sorted(facts, key=_row)
        rows = groupby(in_order, key=_row)
        found = "; ".join(self._said(row) for _, row in rows)
        if self.codes:
            separator = "; " if self.rules.palette.names else ", "
            codes = separator.join(map(self.rules.spell, self.codes))
            listing = f"No simple step is left, so list the {noun}s that fit: {codes}."
            return f"{listing} In each of them, {found}."
        every = count(self.remaining, noun)
        return f"The rest is left unexplained. A check of all {every} that fit shows that {found}."

    def _hits(self, deduction: Deduction) -> list[Fact]:
        """Each symbol of a deduction's guess, in the place where it was guessed."""
        return placings(self.answers[deduction.answers[0] - 1].guess)

    def _guesses_twice(self, deduction: Deduction) -> bool:
        """Whether a symbol of the answer can be right more than once."""
        guess = self.answers[deduction.answers[0] - 1].guess
        return self.rules.repeats and len(set(guess)) < len(guess)

    def _these(self, noun: str, facts: Sequence[Fact], where: str = "") -> str:
        """`The right ones are 0 and 2`."""
        return f"The {noun}{'s' * (len(facts) > 1)}{where} {is_or_are(facts)} {self._names(facts)}"

    def _so_many(self, number: int) -> str:
        return f"{NUMERALS[number]} {symbol_noun(self.rules)}{'s' * (number != 1)}"

    def _names(self, facts: Iterable[Fact]) -> str:
        return symbol_names(self.rules, (fact.symbol for fact in facts))

    def _said(self, facts: Iterable[Fact]) -> str:
        return describe_facts(self.rules, facts)


def narrator_of(source: Source, left: CodesLeft) -> Narrator:
    codes = left.listed() if left.count <= _FEW_CODES else []
    return Narrator(source.rules, source.answers, left.count, codes)


def _reasons(deduction: Deduction) -> Sequence[Fact]:
    """Why a place is ruled out is best told as it was learnt: `8 is out`, or `0 is first`."""
    return deduction.uses if any(map(is_slight, deduction.premises)) else deduction.premises


def _row(fact: Fact) -> int:
    """The place that a slight fact is about. The other facts go together, before those."""
    return fact.place if fact.place and is_slight(fact) else 0


def _being_in(facts: Iterable[Fact]) -> list[Fact]:
    return [fact for fact in facts if fact.state == "in"]


def _places(facts: Iterable[Fact]) -> list[int]:
    return [fact.place for fact in facts if fact.place]


def _movement(old: int, new: int) -> str:
    before, after = (NUMERALS[number] if number else "none" for number in (old, new))
    if old == new:
        return f"stays at {before}"
    return f"{'rises' if new > old else 'falls'} from {before} to {after}"
