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


def check_count(rules, answers, count):
    """Assert that a count follows from only the answers that it cites, and is no answer's total."""
    symbols, least, most = count["symbols"], count["least"], count["most"]
    cited = [answers[number - 1] for number in count["answers"]]
    filled = {sum(map(code.count, symbols)) for code in brute.fitting(rules, cited)}
    assert least <= min(filled) and max(filled) <= most
    if not rules.repeats:
        assert least > 0 or most < len(symbols)
        assert len(symbols) > 1 and all(set(symbols) != set(guess) for guess, _, _ in answers)
    assert count["text"].endswith(".")


def check_places_are_open(steps, out=frozenset()):
    """Assert that no step argues about the place of a symbol that is already out."""
    for step in steps:
        assert not [f for f in step["uses"] if f["place"] and f["symbol"] in out] or "steps" in step
        check_places_are_open(step.get("steps", ()), out)
        out |= {s for s, place, state in facts_in(step["facts"]) if (place, state) == (None, "out")}


def check_working(rules, answers, steps, level):
    check_places_are_open(steps)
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
        # Answers with no bull are told together, but each is read by itself.
        together = any(len(step["answers"]) > 1 and step["rule"] != "no-bulls" for step in steps)
        assert level == ("normal" if together else "easy")
