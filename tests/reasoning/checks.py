"""Holds the steps in JSON to brute force."""

from tests import brute


def written(answers):
    return [f"{guess}:{bulls},{cows}" for guess, bulls, cows in answers]


def facts_in(values):
    return [(fact["symbol"], fact["place"], fact["state"]) for fact in values]


def holds(code, symbol, place, state):
    return (symbol in (code if place is None else code[place - 1])) == (state == "in")


def certain_facts(rules, codes):
    cells = [(s, place) for s in rules.symbols for place in (None, *range(1, rules.length + 1))]
    facts = [(*cell, state) for cell in cells for state in ("in", "out")]
    return {fact for fact in facts if all(holds(code, *fact) for code in codes)}


def with_bookkeeping(rules, facts):
    known = set(facts)
    for symbol, place, state in facts:
        if place is None and state == "out":
            known |= {(symbol, each, "out") for each in range(1, rules.length + 1)}
        if place and state == "in":
            known |= {(other, place, "out") for other in rules.symbols if other != symbol}
    return known


def check_step(rules, answers, step, known):
    """Assert that a step follows from only what it cites, and that it cites only what is known."""
    uses, facts = facts_in(step["uses"]), facts_in(step["facts"])
    assert set(uses) <= known
    assert not set(facts) & with_bookkeeping(rules, known)
    cited = brute.fitting(rules, [answers[number - 1] for number in step["answers"]])
    codes = [code for code in cited if all(holds(code, *fact) for fact in uses)]
    assert all(holds(code, *fact) for code in codes for fact in facts)
    assert facts or not codes
    assert step["text"].endswith(".") and step["text"].isprintable()
    if step["rule"] == "suppose":
        inner = set(uses) | set(facts_in([step["suppose"]]))
        for each in step["steps"]:
            check_step(rules, answers, each, inner)
            inner |= set(facts_in(each["facts"]))
        *way, clash = step["steps"]
        assert all(each["facts"] for each in way) and not clash["facts"]
        assert step["answers"] == sorted({n for each in step["steps"] for n in each["answers"]})


def check_working(rules, answers, steps, level):
    known = set()
    for step in steps:
        assert step["facts"]
        check_step(rules, answers, step, known)
        known |= set(facts_in(step["facts"]))
    assert with_bookkeeping(rules, known) == certain_facts(rules, brute.fitting(rules, answers))
    names = [step["rule"] for step in steps]
    if "cases" in names or names.count("suppose") > 2:
        assert level == "crazy"
    elif "suppose" in names:
        assert level == "hard"
    else:
        most = max((len(step["answers"]) for step in steps), default=0)
        assert level == {0: "easy", 1: "easy", 2: "normal", 3: "normal"}[most]
