"""The words for each technique: why a deduction holds, and why a clash is one."""

from typing import assert_never

from bullscows.core.rules import symbol_noun
from bullscows.game.margin import Fact
from bullscows.reasoning.knowledge import Knowledge, is_placing, opposite
from bullscows.reasoning.techniques import Technique
from bullscows.views.facts import (
    clauses,
    in_turn,
    is_or_are,
    listed,
    numeral,
    ordinals,
    symbol_names,
    the_places,
)
from bullscows.views.messages import joined
from bullscows.views.scenes import Because, Scene, being_in, places_of
from bullscows.views.totals import copies, filled, needs_all, not_out, overfilled, shortfall


def conclusion(technique: Technique, scene: Scene) -> Because:
    premises, facts = scene.deduction.premises, scene.deduction.facts
    noun, result = symbol_noun(scene.rules), scene.said(facts)
    match technique:
        case "no-bulls" if len(facts) > scene.rules.length:
            return Because("", f"none of their {noun}s belongs where it stands")
        case "nowhere-else":
            names = symbol_names(scene.rules, sorted({fact.symbol for fact in facts}), "or")
            return Because("", f"the code cannot have {names} in any other place")
        case "no-leading-zero":
            return Because("No code starts with 0", result)
        case "count-used-up" | "bulls-used-up":
            return Because(f"We know that {scene.said(premises)}", result)
        case "count-needs-all":
            return needs_all(scene)
        case "bulls-need-all":
            return Because(_misses(scene), scene.said(_possible_bulls(scene)))
        case "copies-needed" | "copies-used-up":
            return Because(copies(scene), result)
        case "either-bull":
            return _either_bull(scene)
        case "no-cows" | "one-cow":
            return _no_further_cow(scene)
        case "places-left":
            return _places_left(scene)
        case "one-symbol-left":
            return Because(f"No other {noun} can be {ordinals(places_of(facts))}", result)
        case "all-found":
            return Because(f"{scene.names(premises)} fill the code", "all others are out")
        case "totals-fill-code":
            return filled(scene)
        case "just-enough-left" | "totals-fall-short":
            return shortfall(scene)
        case "swapped-symbols" if premises:
            return Because(scene.said(premises), f"that can only happen if {result}")
        case "changed-place" if not is_placing(facts[0]):
            return Because(f"A right {noun} there would have changed that", result)
        case "nothing-right" | "no-bulls" | "swapped-symbols" | "changed-place":
            return Because("", result)
    assert_never(technique)


def clash(technique: Technique, scene: Scene) -> str:
    """A sentence or two, without the last full stop."""
    premises, noun = scene.deduction.premises, symbol_noun(scene.rules)
    match technique:
        case "nothing-right" | "no-bulls" | "changed-place" | "no-leading-zero":
            return f"But {scene.said(premises)}"
        case "count-used-up" | "bulls-used-up" | "all-found":
            return f"But {scene.said(premises)}, which makes {numeral(len(premises))}"
        case "count-needs-all":
            return _too_few(scene.said(premises), len(not_out(scene)))
        case "bulls-need-all" | "either-bull":
            return _too_few(_misses(scene), len(_possible_bulls(scene)))
        case "copies-needed" | "copies-used-up":
            return copies(scene)
        case "no-cows" | "one-cow" | "nowhere-else":
            names = scene.names(being_in(premises))
            cows = f"both {names}" if technique == "one-cow" else names
            return f"But {cows} would be right and in the wrong place"
        case "places-left":
            return f"{scene.said(being_in(premises))}, but no place is left for it"
        case "one-symbol-left":
            return f"No {noun} is left for {the_places(places_of(premises)[:1])}"
        case "totals-fill-code":
            return overfilled(scene)
        case "just-enough-left" | "totals-fall-short":
            return shortfall(scene).reason
        case "swapped-symbols":
            return f"That cannot happen if {scene.said(premises)}"
    assert_never(technique)


def _possible_bulls(scene: Scene) -> list[Fact]:
    known = Knowledge(scene.rules, scene.deduction.premises)
    return [hit for hit in scene.hits if opposite(hit) not in known]


def _misses(scene: Scene) -> str:
    """The symbols of a guess that are no bulls: `2 is out and 4 is not third`."""
    misses, possible = [], _possible_bulls(scene)
    for hit in scene.hits:
        if hit not in possible:
            out = Fact(hit.symbol, None, "out")
            misses.append(out if out in scene.deduction.uses else opposite(hit))
    return scene.said(misses)


def _too_few(reason: str, left: int) -> str:
    amount = f"only {numeral(left)}" if left else "none"
    return f"But {reason}, which leaves {amount}"


def _either_bull(scene: Scene) -> Because:
    facts = scene.deduction.facts
    rivals = (
        scene.said([hit])
        for hit in _possible_bulls(scene)
        if hit.symbol == facts[0].symbol or hit.place == facts[0].place
    )
    return Because(_misses(scene), f"{joined(rivals, 'or')}. Either way, {scene.said(facts)}")


def _no_further_cow(scene: Scene) -> Because:
    """A symbol that cannot be a cow is either in its place or out."""
    premises, fact = scene.deduction.premises, scene.deduction.facts[0]
    own = [premise for premise in premises if premise.symbol == fact.symbol]
    cow = being_in(premise for premise in premises if premise not in own)
    sentences = [f"{scene.names(cow)} is the one in the wrong place"] if cow else []
    if is_placing(fact):
        return Because(
            in_turn([*sentences, scene.said(own)]), f"it is {ordinals(places_of([fact]))}"
        )
    sentences.append(
        f"If {scene.names([fact])} were in, it would be {ordinals(places_of(own), 'or')}"
    )
    return Because(in_turn([*sentences, "It cannot be there"]), "it is out")


def _places_left(scene: Scene) -> Because:
    [fact], premises = scene.deduction.facts, scene.deduction.premises
    name, place = scene.names([fact]), places_of([fact])
    taken = places_of(filter(is_placing, scene.deduction.uses))
    if place and len(taken) == scene.rules.length - 1:
        return Because(f"Only {the_places(place)} is free", f"{name} must be there")
    reasons = [f"{the_places(taken)} {is_or_are(taken)} taken"] if taken else []
    barred = [each for each in premises if each.place not in (None, *taken)]
    reasons += clauses(scene.rules, (each for each in barred if each not in scene.just_said))
    result = f"must be {ordinals(place)}" if place else "has no place left and is out"
    return Because(listed(reasons) or scene.said(being_in(premises)), f"{name} {result}")
