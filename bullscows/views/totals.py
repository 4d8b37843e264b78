"""The words for what totals show: of one answer, of several added up, and as counts."""

from collections.abc import Sequence

from bullscows.core.rules import Answer, Rules
from bullscows.game.margin import Count, Fact
from bullscows.reasoning.counts import Counting
from bullscows.reasoning.knowledge import distinct, opposite
from bullscows.reasoning.techniques import shared_symbols
from bullscows.views.facts import (
    clauses,
    describe_count,
    in_turn,
    is_or_are,
    listed,
    numeral,
    so_many,
    symbol_names,
)
from bullscows.views.scenes import Because, Scene, being_in


def share_of(rules: Rules, guessed: str) -> str:
    """The most that some symbols of a guess can add to its total."""
    return f"{symbol_names(rules, distinct(guessed))} can be only {numeral(len(guessed))} of them"


def not_out(scene: Scene) -> str:
    """The symbols of the guess that can be right, each as often as it can count."""
    guess = scene.answers[0].guess
    out = [premise.symbol for premise in scene.deduction.premises]
    return "".join(s for s in (guess if scene.rules.repeats else distinct(guess)) if s not in out)


def needs_all(scene: Scene) -> Because:
    left, facts = not_out(scene), scene.deduction.facts
    reasons = clauses(scene.rules, scene.deduction.premises)
    if len(left) == _total(scene) or len(set(left)) == 1:
        # All that are left are named, known or not, so that they add up to the total.
        facts = tuple(Fact(symbol, None, "in") for symbol in distinct(left))
    else:
        needed = ", or without ".join(scene.names([fact]) for fact in facts)
        reasons.append(f"it could not have so many without {needed}")
    return Because(listed(reasons), scene.said(facts))


def copies(scene: Scene) -> str:
    """How often the code holds a symbol, and where it is known to be or not to be."""
    rules, deduction, total = scene.rules, scene.deduction, _total(scene)
    settled = [premise for premise in deduction.premises if premise.place is None]
    placed = [premise for premise in deduction.premises if premise.place]
    symbol, reasons = (placed or deduction.facts)[0].symbol, clauses(rules, settled)
    if deduction.rule == "copies-needed":
        spent = [symbol, *(fact.symbol for fact in settled)]
        rest = "".join(each for each in scene.answers[0].guess if each not in spent)
        reasons += [share_of(rules, rest)] if rest else []
        count = Count(symbol, total - len(rest), rules.length)
    else:
        count = Count(symbol, 0, total - len(settled))
    bound = f"{listed(reasons)}, so" if reasons else "So"
    places = [("" if deduction.facts else "But ") + scene.said(placed)] if placed else []
    return in_turn([f"{bound} {describe_count(rules, count)}", *places])


def filled(scene: Scene) -> Because:
    """The totals fill the code, with the symbols that are in beside them."""
    facts, sentences = scene.deduction.facts, _adding_up(scene)
    result = scene.said(fact for fact in facts if fact.state == "out")
    if not being_in(facts):
        return Because(in_turn([*sentences, f"That fills the code{_even_if(scene)}"]), result)
    sentences.append(f"The code has only {so_many(scene.rules, scene.rules.length)}")
    ending = f". That fills the code, so {result}" if result else ""
    return Because(in_turn(sentences), f"{scene.said(_doubles(scene))} and counted twice{ending}")


def overfilled(scene: Scene) -> str:
    excess = f"That is too many for a code of {so_many(scene.rules, scene.rules.length)}"
    return in_turn([*_adding_up(scene), excess + _even_if(scene)])


def _adding_up(scene: Scene) -> list[str]:
    """The shared symbols that are out, and the symbols of no guess that are in."""
    found = being_in(scene.deduction.premises)
    out = [premise for premise in scene.deduction.premises if premise not in found]
    sentences = [scene.said(out)] if out else []
    if found:
        number = numeral(_total(scene) + len(found))
        sentences.append(f"{scene.said(found)} as well, which makes {number}")
    return sentences


def _doubles(scene: Scene) -> list[Fact]:
    """The symbols that may be counted twice."""
    shared = [Fact(symbol, None, "in") for symbol in distinct(shared_symbols(scene.answers))]
    return [fact for fact in shared if opposite(fact) not in scene.deduction.premises]


def _even_if(scene: Scene) -> str:
    twice = _doubles(scene)
    return f", even if {scene.names(twice)} {is_or_are(twice)} counted twice" if twice else ""


def shortfall(scene: Scene) -> Because:
    """What the code needs beyond the totals, and how little is left for that."""
    rules, premises, facts = scene.rules, scene.deduction.premises, scene.deduction.facts
    sentences = []
    twice, shared = being_in(premises), shared_symbols(scene.answers)
    different = _total(scene) - sum(shared.count(fact.symbol) for fact in twice)
    if twice:
        really = so_many(rules, max(0, different))
        sentences.append(f"{scene.said(twice)} and counted twice, so that is really {really}")
    spent = [symbol for answer in scene.answers for symbol in answer.guess]
    spent += [premise.symbol for premise in premises]
    left = [Fact(symbol, None, "in") for symbol in rules.symbols if symbol not in spent]
    only = f"only {scene.names(left)}" if left else so_many(rules, 0)
    only_left = f"{only} {'are' if left[1:] else 'is'} left"
    outside = f"outside {'those guesses' if scene.answers[1:] else 'that guess'}"
    if (missing := rules.length - different) > 0:
        need = (
            f"{numeral(missing)} more from {outside}" if scene.answers else so_many(rules, missing)
        )
        link = "and" if facts else "but"
        sentences.append(f"The code needs {need}, {link} {only_left}")
    else:
        sentences.append(f"{only_left} {outside}")
    if doubles := [fact for fact in facts if fact.state == "out"]:
        either = symbol_names(rules, (fact.symbol for fact in doubles), "or")
        sentences.append(f"If {either} were in, it would count twice and leave the code short")
    needed = left if being_in(facts) else []
    return Because(in_turn(sentences), scene.said([*needed, *doubles]))


def _total(scene: Scene) -> int:
    return sum(sum(answer.score) for answer in scene.answers)


def reasons_to_count(rules: Rules, counting: Counting, answers: Sequence[Answer]) -> list[str]:
    """The sentences between what its answers say and the count."""
    way, result, _, uses, earlier = counting
    twice = [fact for fact in being_in(uses) if fact.symbol in shared_symbols(answers)]
    reasons = clauses(rules, (fact for fact in uses if fact not in twice))
    reasons += [f"{clause} and counted twice" for clause in clauses(rules, twice)]
    if earlier:
        reasons.append(describe_count(rules, earlier.result))
    if way == "copies" and result.least > 1:
        spent = [result.symbols, *(fact.symbol for fact in uses if fact.state == "out")]
        rest = "".join(each for each in answers[0].guess if each not in spent)
        reasons += [share_of(rules, rest)] if rest else []
    sentences = [listed(reasons)] if reasons else []
    if way == "rest-of-code":
        length, names = so_many(rules, rules.length), symbol_names(rules, result.symbols, "or")
        sentences.append(f"The code has {length}, and the rest can only be {names}")
    return sentences
