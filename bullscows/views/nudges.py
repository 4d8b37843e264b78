"""A hint in words."""

from bullscows.actions.nudges import Nudge
from bullscows.core.rules import place_noun, symbol_noun
from bullscows.reasoning.techniques import SUMS
from bullscows.reasoning.telling import Step
from bullscows.views.facts import code_noun, describe_facts, ordinals, symbol_names
from bullscows.views.messages import count
from bullscows.views.sentences import Narrator, Paragraph, narrator_of


def nudge_paragraphs(nudge: Nudge, how_to_solve: str) -> list[Paragraph]:
    """`how_to_solve` is a sentence on how to ask for the best guess."""
    narrator = narrator_of(nudge.source, nudge.left)
    if nudge.step and nudge.kind != "look":
        return list(narrator.paragraphs(nudge.step))
    return [Paragraph(_remark(nudge, narrator, how_to_solve))]


def describe_nudge(nudge: Nudge, how_to_solve: str) -> str:
    return " ".join(paragraph.text for paragraph in nudge_paragraphs(nudge, how_to_solve))


def _remark(nudge: Nudge, narrator: Narrator, how_to_solve: str) -> str:
    if nudge.step:
        return _where_to_look(nudge.step, narrator)
    if nudge.wrong_mark:
        mark = describe_facts(narrator.rules, [nudge.wrong_mark])
        fitting = f" that fits {narrator.cite(nudge.answers)}" if nudge.answers else ""
        return (
            f"Look again at your mark that {mark}. No {code_noun(narrator.rules)}{fitting} agrees."
        )
    if nudge.left.count == 1:
        return f"There is nothing more to work out: you know the code, so guess it. {how_to_solve}"
    fit = f"{count(nudge.left.count, code_noun(narrator.rules))} fit"
    return f"There is nothing more to work out yet: {fit}, so make a guess. {how_to_solve}"


def _where_to_look(step: Step, narrator: Narrator) -> str:
    rules, noun = narrator.rules, symbol_noun(narrator.rules)
    if step.supposed:
        return f"Suppose {describe_facts(rules, [step.supposed])}, and see what goes wrong."
    if step.rule == "cases":
        if narrator.codes:
            return narrator.stuck(f"List the few {code_noun(rules)}s that fit, and compare them.")
        return narrator.stuck(f"The next hint checks every {code_noun(rules)} for you.")
    if step.counting:
        names = symbol_names(rules, step.counting.result.symbols, "or")
        question = f"How many {place_noun(rules)}s of the code can be {names}?"
        return f"Look at {narrator.cite(step.counting.answers)}. {question}"
    if len(step.answers) > 1 and step.rule == "no-bulls":
        return f"Look at {narrator.cite(step.answers)}. Which places do they rule out?"
    if len(step.answers) > 1:
        way = "Add up" if step.rule in SUMS else "Compare"
        return f"{way} {narrator.cite(step.answers)}."
    if step.answers:
        [number] = step.answers
        guess = rules.spell(narrator.answers[number - 1].guess)
        question = f" What do you know about those {noun}s?" if step.parts[0].premises else ""
        return f"Look at {narrator.cite([number])}: {guess} has {narrator.score(step)}.{question}"
    symbol, place, _ = step.facts[0]
    if step.rule == "places-left":
        return f"Which places are left for {symbol_names(rules, symbol)}?"
    if step.rule == "one-symbol-left" and place:
        return f"Which {noun}s can still be {ordinals([place])}?"
    if step.rule == "no-leading-zero":
        return "Think of the rule about 0."
    return f"Count the {noun}s that are in, and those that are not out."
