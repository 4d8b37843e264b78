"""The words for each technique: why a deduction holds, and why a clash is one."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, assert_never

from bullscows.core.rules import Answer, Rules, place_noun, symbol_noun
from bullscows.game.notes import Fact
from bullscows.reasoning.deductions import Deduction
from bullscows.reasoning.knowledge import distinct, implied_by, is_placing, opposite, placings
from bullscows.reasoning.techniques import Technique, shared_symbols
from bullscows.views.facts import (
    capitalised,
    describe_facts,
    is_or_are,
    numeral,
    ordinals,
    so_many,
    symbol_names,
    the_places,
)
from bullscows.views.messages import joined


class Scene(NamedTuple):
    """A deduction, with all that its words depend on."""

    rules: Rules
    deduction: Deduction
    answers: Sequence[Answer]
    """Those that it reads."""
    earlier: Sequence[Deduction]
    """The deductions before it in its step."""

    @property
    def hits(self) -> list[Fact]:
        """Each symbol of its guess, in the place where it was guessed."""
        return placings(self.answers[0].guess)

    @property
    def guesses_twice(self) -> bool:
        """Whether its guess repeats a symbol, so that naming the symbol does not name a place."""
        guess = self.answers[0].guess
        return len(set(guess)) < len(guess)

    def is_fresh(self, fact: Fact) -> bool:
        """Whether a fact was concluded a moment ago, and need not be said again."""
        return any(fact in deduction.facts for deduction in self.earlier)

    def said(self, facts: Iterable[Fact]) -> str:
        return describe_facts(self.rules, facts)

    def names(self, facts: Iterable[Fact]) -> str:
        return symbol_names(self.rules, distinct(fact.symbol for fact in facts))


class Because(NamedTuple):
    """To be told as "`reason`, so `result`". With no reason, the answer is reason enough."""

    reason: str
    result: str


def conclusion(technique: Technique, scene: Scene) -> Because:
    premises, facts = scene.deduction.premises, scene.deduction.facts
    noun, result = symbol_noun(scene.rules), scene.said(facts)
    match technique:
        case "nothing-right" | "no-bulls":
            return Because("", result)
        case "nowhere-else":
            return Because("", _only_places(scene))
        case "no-leading-zero":
            return Because("No code starts with 0", result)
        case "count-used-up":
            return Because(_being_the(scene, premises, "right one{s}"), result)
        case "bulls-used-up" if scene.guesses_twice:
            return Because(f"{scene.said(premises)}, which uses that up", result)
        case "bulls-used-up":
            return Because(_being_the(scene, premises, "one{s} in the right place"), result)
        case "count-needs-all":
            return _needs_all(scene)
        case "bulls-need-all":
            return _bulls_left(scene)
        case "either-bull":
            return _either_bull(scene)
        case "no-cows" | "one-cow":
            return _no_further_cow(scene)
        case "places-left":
            return _places_left(scene)
        case "one-symbol-left":
            return Because(f"No other {noun} can be {ordinals(_places(facts))}", result)
        case "all-found":
            reminder = "" if all(map(scene.is_fresh, premises)) else f"{scene.said(premises)}. "
            return Because(f"{reminder}That fills the code", "all others are out")
        case "totals-fill-code":
            return _filled(scene)
        case "just-enough-left" | "totals-fall-short":
            return Because(_shortfall(scene), result)
        case "swapped-symbols" if premises:
            return Because(scene.said(premises), f"that can only happen if {result}")
        case "changed-place" if not is_placing(facts[0]):
            return Because(f"A right {noun} there would have changed it", result)
        case "swapped-symbols" | "changed-place":
            return Because("", result)
    assert_never(technique)


def clash(technique: Technique, scene: Scene) -> str:
    """A sentence or two, without the last full stop."""
    premises, noun = scene.deduction.premises, symbol_noun(scene.rules)
    match technique:
        case "nothing-right" | "no-bulls" | "changed-place":
            return f"But {scene.said(premises)}"
        case "count-used-up" | "bulls-used-up":
            return f"But {scene.said(premises)}, which is too many"
        case "no-leading-zero":
            return "But no code starts with 0"
        case "count-needs-all":
            left = [hit for hit in scene.hits if Fact(hit.symbol, None, "out") not in premises]
            return f"But {scene.said(premises)}, so {_only(scene, left)} can be right"
        case "bulls-need-all" | "either-bull":
            return f"But {_misses(scene)}. That leaves {_possible_bulls(scene)}, which is too few"
        case "no-cows" | "one-cow" | "nowhere-else":
            names = scene.names(_being_in(premises))
            cows = f"both {names}" if technique == "one-cow" else names
            return f"But {cows} would be right and in the wrong place"
        case "places-left":
            return f"{scene.said(_being_in(premises))}, but no place is left for it"
        case "one-symbol-left":
            return f"No {noun} is left for {the_places(_places(premises)[:1])}"
        case "all-found":
            length = so_many(scene.rules, scene.rules.length)
            return f"{scene.said(premises)}, but the code has only {length}"
        case "totals-fill-code":
            return _overfilled(scene)
        case "just-enough-left" | "totals-fall-short":
            return _shortfall(scene)
        case "swapped-symbols":
            swapped = premises[0]
            was_removed = swapped.symbol in scene.answers[0].guess
            if swapped.state == "in":
                direction = "lower" if was_removed else "higher"
            else:
                direction = "higher" if was_removed else "lower"
            return f"But {scene.said(premises)}, so it would end up {direction}"
    assert_never(technique)


def _being_the(scene: Scene, facts: Sequence[Fact], role: str) -> str:
    """`0 and 2 are the right ones`."""
    return f"{scene.names(facts)} {is_or_are(facts)} the {role.format(s='s' * (len(facts) > 1))}"


def _only_places(scene: Scene) -> str:
    """`8 can only be first, 7 only second and 0 only third`."""
    limits: list[str] = []
    for symbol in distinct(fact.symbol for fact in scene.deduction.facts):
        hits = [hit for hit in scene.hits if hit.symbol == symbol]
        verb = "only" if limits else "can only be"
        limits.append(f"{scene.names(hits)} {verb} {ordinals(_places(hits), 'or')}")
    return joined(limits)


def _needs_all(scene: Scene) -> Because:
    premises, guess = scene.deduction.premises, scene.answers[0].guess
    stale = [premise for premise in premises if not scene.is_fresh(premise)]
    too = " too" if len(stale) < len(premises) else ""
    reason = scene.said(stale) + too if stale else ""
    if scene.rules.repeats and scene.guesses_twice:
        needed = scene.deduction.facts
        start = f"{reason}. " if reason else ""
        names = symbol_names(scene.rules, (fact.symbol for fact in needed), "or")
        lack = f"Without {names}, too few of its {place_noun(scene.rules)}s could be right"
        return Because(start + lack, scene.said(needed))
    # All that are left are named, known or not, so that they add up to the count.
    every = [Fact(symbol, None, "in") for symbol in distinct(guess)]
    return Because(reason, scene.said(fact for fact in every if opposite(fact) not in premises))


def _implied_misses(scene: Scene) -> list[Fact]:
    """The symbols of the guess that are no bulls, by the premises and what those imply."""
    premises = scene.deduction.premises
    known = {*premises, *(each for fact in premises for each in implied_by(scene.rules, fact))}
    return [opposite(hit) for hit in scene.hits if opposite(hit) in known]


def _misses(scene: Scene) -> str:
    """Why symbols of a guess are no bulls. What a taken place does to them is spelled out."""
    uses = scene.deduction.uses
    if not (taken := list(filter(is_placing, uses))):
        return scene.said(uses) if uses else ""
    crowded_out = {each for fact in taken for each in implied_by(scene.rules, fact)}
    blocked = [miss for miss in _implied_misses(scene) if miss in crowded_out]
    others = [fact for fact in uses if fact not in taken]
    also = f". Also, {scene.said(others)}" if others else ""
    return f"{scene.said(taken)}, so {scene.said(blocked)}{also}"


def _possible_bulls(scene: Scene) -> str:
    misses = _implied_misses(scene)
    left = [hit for hit in scene.hits if opposite(hit) not in misses]
    if left and scene.guesses_twice:
        return f"only {the_places(_places(left))}"
    return _only(scene, left)


def _bulls_left(scene: Scene) -> Because:
    uses, result = scene.deduction.uses, scene.said(scene.deduction.facts)
    if any(map(is_placing, uses)):
        return Because(f"{_misses(scene)}. That leaves {_possible_bulls(scene)}", result)
    return Because("" if all(map(scene.is_fresh, uses)) else _misses(scene), result)


def _either_bull(scene: Scene) -> Because:
    crossed = scene.deduction.facts[0]
    left = [hit for hit in scene.hits if opposite(hit) not in scene.deduction.premises]
    ours = next(hit for hit in left if hit.symbol == crossed.symbol)
    theirs = next(hit for hit in left if hit.place == crossed.place)
    either = f"{scene.said([ours])} or {scene.said([theirs])}"
    reason = f"{misses}. Then {either}" if (misses := _misses(scene)) else capitalised(either)
    return Because(reason, f"either way {scene.said(scene.deduction.facts)}")


def _no_further_cow(scene: Scene) -> Because:
    """A symbol that cannot be a cow is either in its place or out."""
    premises, fact = scene.deduction.premises, scene.deduction.facts[0]
    own = [premise for premise in premises if premise.symbol == fact.symbol]
    cow = _being_in(premise for premise in premises if premise not in own)
    named_before = any(each.rule == "one-cow" for each in scene.earlier)
    start = ""
    if cow and not named_before:
        start = f"{scene.names(cow)} is already the one in the wrong place. "
    if is_placing(fact):
        return Because(
            start + capitalised(scene.said(own)), f"it must be {ordinals(_places([fact]))}"
        )
    name, place = capitalised(scene.names([fact])), ordinals(_places(own), "or")
    return Because(f"{start}{name} could only be {place}, and it is not", scene.said([fact]))


def _places_left(scene: Scene) -> Because:
    [fact] = scene.deduction.facts
    name = scene.names([fact])
    taken = _places(filter(is_placing, scene.deduction.uses))
    barred = [each for each in scene.deduction.premises if each.place not in (None, *taken)]
    if not is_placing(fact):
        result = f"{name} has no place left and is out"
    elif taken and not barred:
        return Because(f"Only {the_places(_places([fact]))} is free", f"{name} must be there")
    else:
        result = f"{name} must be {ordinals(_places([fact]))}"
    reasons = [f"{the_places(taken)} {is_or_are(taken)} taken"] if taken else []
    if stale := [each for each in barred if not scene.is_fresh(each)]:
        either = " either" if stale != barred else ""
        reasons.append(scene.said(stale) + either)
    if not reasons and is_placing(fact):
        reasons.append(f"{name} is in")
    return Because(joined(reasons) if reasons else "", result)


def _filled(scene: Scene) -> Because:
    """The totals fill the code, with the symbols that are in beside them."""
    facts, sentences = scene.deduction.facts, _adding_up(scene)
    absent = [fact for fact in facts if fact.state == "out"]
    if twice := _maybe_counted_twice(scene):
        length, names = so_many(scene.rules, scene.rules.length), scene.names(twice)
        counted = f"{names} {is_or_are(twice)} in and counted twice"
        if not absent:
            return Because(_in_turn([*sentences, f"The code has only {length}"]), counted)
        sentences.append(f"The code has only {length}, so {counted}")
    return Because(_in_turn([*sentences, "That fills the code"]), scene.said(absent))


def _overfilled(scene: Scene) -> str:
    excess = f"That is too many for a code of {so_many(scene.rules, scene.rules.length)}"
    if twice := _maybe_counted_twice(scene):
        excess += f", even if {scene.names(twice)} {is_or_are(twice)} counted twice"
    return _in_turn([*_adding_up(scene), excess])


def _adding_up(scene: Scene) -> list[str]:
    """The shared symbols that are out, and the symbols of no guess that are in."""
    found = _being_in(scene.deduction.premises)
    out = [premise for premise in scene.deduction.premises if premise not in found]
    sentences = [scene.said(out)] if out else []
    if found:
        number = numeral(_total(scene) + len(found))
        sentences.append(f"{scene.said(found)} as well, which makes {number}")
    return sentences


def _maybe_counted_twice(scene: Scene) -> list[Fact]:
    shared = [Fact(symbol, None, "in") for symbol in distinct(shared_symbols(scene.answers))]
    return [fact for fact in shared if opposite(fact) not in scene.deduction.premises]


def _shortfall(scene: Scene) -> str:
    """What the code needs beyond the totals, and how little is left for that."""
    rules, premises, facts = scene.rules, scene.deduction.premises, scene.deduction.facts
    noun, sentences = symbol_noun(rules), []
    twice, shared = _being_in(premises), shared_symbols(scene.answers)
    different = _total(scene) - sum(shared.count(fact.symbol) for fact in twice)
    if twice:
        really = so_many(rules, max(0, different))
        sentences.append(f"{scene.said(twice)} and counted twice, so that is really {really}")
    spent = [symbol for answer in scene.answers for symbol in answer.guess]
    spent += [premise.symbol for premise in premises]
    left = [Fact(symbol, None, "in") for symbol in rules.symbols if symbol not in spent]
    if (missing := rules.length - different) > 0:
        need = f"{numeral(missing)} more" if scene.answers else so_many(rules, missing)
        link, verb = "and" if facts else "but", is_or_are(left) if left else "is"
        sentences.append(f"The code needs {need}, {link} {_only(scene, left)} {verb} left")
    else:
        other = f"only {scene.names(left)} {is_or_are(left)}" if left else f"no other {noun} is"
        sentences.append(f"Beside those, {other} left")
    if doubles := [fact for fact in facts if fact.state == "out"]:
        either = symbol_names(rules, (fact.symbol for fact in doubles), "or")
        sentences.append(f"If {either} were in, it would count twice and leave the code short")
    return _in_turn(sentences)


def _total(scene: Scene) -> int:
    return sum(sum(answer.score) for answer in scene.answers)


def _in_turn(sentences: Iterable[str]) -> str:
    return ". ".join(map(capitalised, sentences))


def _only(scene: Scene, facts: Sequence[Fact]) -> str:
    return f"only {scene.names(facts)}" if facts else "none"


def _being_in(facts: Iterable[Fact]) -> list[Fact]:
    return [fact for fact in facts if fact.state == "in"]


def _places(facts: Iterable[Fact]) -> list[int]:
    return [fact.place for fact in facts if fact.place]
