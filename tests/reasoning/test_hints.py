"""What hints and steps say of themselves is true: no simple step is left, and a count is news."""

import random

import pytest

from bullscows.actions.source import Source
from bullscows.actions.steps import work_out
from bullscows.core.rules import Rules
from tests import brute
from tests.reasoning.checks import certain_facts, facts_in, holds, with_bookkeeping, written

STUCK = "No simple step is left."
GAMES = {
    "digits": (Rules(4), []),
    "repeats": (Rules(4, "123456", repeats=True), ["--symbols", "1-6", "--repeats"]),
    "colours": (Rules(4, "rgby", repeats=True), ["--colors", "red,green,blue,yellow", "--repeats"]),
}


def simple_facts(rules, answers, known):
    """What plain counting shows. Without repeats, also all that one answer shows by itself."""
    found = set()

    def exactly(number, cells):
        inside = [cell for cell in cells if (*cell, "in") in known]
        undecided = [cell for cell in cells if cell not in inside and (*cell, "out") not in known]
        if number in (len(inside), len(inside) + len(undecided)):
            found.update((*cell, "out" if number == len(inside) else "in") for cell in undecided)

    places = range(1, rules.length + 1)
    for place in places:
        exactly(1, [(symbol, place) for symbol in rules.symbols])
    for symbol in rules.symbols:
        if not rules.repeats and (symbol, None, "in") in known:
            exactly(1, [(symbol, place) for place in places])
        if all((symbol, place, "out") in known for place in places):
            found.add((symbol, None, "out"))
    for answer in answers:
        if not rules.repeats:
            found |= certain_facts(rules, brute.fitting(rules, [answer]))
        if not answer.bulls + answer.cows:
            found |= {(symbol, None, "out") for symbol in answer.guess}
        for symbol, place in zip(answer.guess, places, strict=True):
            if not answer.cows and answer.guess.count(symbol) == 1:
                found |= {(symbol, place, "in")} if (symbol, None, "in") in known else set()
                found |= {(symbol, None, "out")} if (symbol, place, "out") in known else set()
        exactly(answer.bulls, list(zip(answer.guess, places, strict=True)))
        if len(set(answer.guess)) == rules.length:
            exactly(answer.bulls + answer.cows, [(symbol, None) for symbol in answer.guess])
    return found


def assert_nothing_simple_is_left(rules, answers, told):
    known = with_bookkeeping(rules, told)
    for symbol, place, state in told:
        if place and state == "in":
            known.add((symbol, None, "in"))
            elsewhere = set() if rules.repeats else set(range(1, rules.length + 1)) - {place}
            known |= {(symbol, other, "out") for other in elsewhere}
    assert not simple_facts(rules, answers, known) - known, written(answers)


def positions(rules, number):
    for seed in range(number):
        answers = brute.random_game(rules, random.Random(seed), 2 + seed % 4)
        yield answers, work_out(Source(rules, answers))


def hints_until_stuck(run):
    """The facts that were told by then, or nothing if the hints never get stuck."""
    told = set()
    while (hint := run("hint", "--json").json)["kind"] != "none":
        if STUCK in hint["text"]:
            return told
        # The colours of these tests are spelled out, and each symbol is its colour's initial.
        facts = facts_in(hint["step"]["facts"]) if hint["step"] else []
        told |= {(name[0], place, state) for name, place, state in facts}
    return None


def test_an_answer_with_no_bull_is_told_before_the_codes_are_given_away(run):
    run("new", "--secret", "8792")
    run("guess", "0123", "4567", "8901", "2489")
    assert {("8", 3, "out"), ("9", 4, "out")} <= hints_until_stuck(run)


@pytest.mark.parametrize("game", GAMES)
def test_every_simple_step_comes_before_the_last_resort(game):
    rules, checked = GAMES[game][0], 0
    for answers, working in positions(rules, 40):
        if "cases" in [step.rule for step in working.steps]:
            told = {fact for step in working.steps if step.rule != "cases" for fact in step.facts}
            assert_nothing_simple_is_left(rules, answers, told)
            checked += 1
    assert checked >= 5


@pytest.mark.slow_after_first
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("share_marked", [0.3, 0])
def test_hints_get_stuck_only_when_no_simple_step_is_left(run, game, share_marked):
    (rules, options), chance, checked = GAMES[game], random.Random(game), 0
    for answers, working in positions(rules, 16):
        if "cases" not in [step.rule for step in working.steps]:
            continue
        codes = brute.fitting(rules, answers)
        run("new", *options, "--secret", codes[0])
        run("guess", *(answer.guess for answer in answers))
        certain = certain_facts(rules, codes)
        # These are true of the secret, so none is wrong, but those not certain are only hunches.
        true = sorted(certain_facts(rules, codes[:1]), key=str)
        marks = chance.sample(true, round(share_marked * len(true)))
        for symbol, place, state in marks:
            assert run("mark", symbol, f"--{state}", *(["--place", place] * bool(place))).code == 0
        if (told := hints_until_stuck(run)) is not None:
            assert_nothing_simple_is_left(rules, answers, told | (certain & set(marks)))
            checked += 1
    assert checked


@pytest.mark.parametrize(("copies", "is_said"), [(1, True), (20, False)])
def test_nothing_is_claimed_of_answers_that_were_not_read(run, copies, is_said):
    text = run("solve", "--words", *["stare:3,0", "spark:4,0"] * copies, "spork:3,0", "--steps").out
    assert "Trying each word" in text and (STUCK in text) == is_said


def test_the_only_symbols_left_are_not_counted(run):
    answers = "9563:0,1", "8749:0,3", "2107:0,1", "6019:0,0"
    assert run("solve", *answers, "--steps", "--json").json["counts"] == []


@pytest.mark.parametrize("rules", [Rules(3), *(rules for rules, _ in GAMES.values())])
def test_each_count_rules_out_a_code_that_the_facts_and_the_other_counts_allow(rules):
    checked = 0
    for answers, working in positions(rules, 40):
        facts = [fact for step in working.steps for fact in step.facts if not fact.place]
        codes = [code for code in brute.every_code(rules) if all(holds(code, *f) for f in facts)]
        for symbols, least, most in (s.counting.result for s in working.steps if s.counting):
            kept = [code for code in codes if least <= sum(map(code.count, symbols)) <= most]
            assert len(kept) < len(codes), written(answers)
            codes, checked = kept, checked + 1
    assert checked
