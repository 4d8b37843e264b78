"""Every statement of the coach, read from the command's output and held to brute force."""

import random
import re
import sys

import pytest

from bullscows.core.rules import Answer, Rules
from tests import brute
from tests.reasoning.checks import holds, written

SMALL = Rules(3, "01234")
OPTIONS = {
    SMALL: ["--symbols", "0-4"],
    Rules(3, "012", repeats=True): ["--symbols", "0-2", "--repeats"],
    Rules(3, "01234", leading_zero=False): ["--symbols", "0-4", "--no-leading-zero"],
    Rules(3): [],
    Rules(): [],
}
GAMES = [(rules, seed) for rules in OPTIONS for seed in range(3)]


def ruling_out(answers, code):
    return [n for n, (g, *score) in enumerate(answers, 1) if brute.marks(code, g) != tuple(score)]


def sizes(codes, guess):
    return [len(part) for part in brute.split(codes, guess).values()]


def numbers(text):
    return [int(number.replace(",", "")) for number in re.findall(r"\d[\d,]*\d|\d", text)]


def check(line, rules, earlier, guess, best):
    """Assert the claims of one line of an explained review. One that is not known here fails."""
    codes = brute.fitting(rules, earlier)
    ours, theirs = sizes(codes, guess), sizes(codes, best)
    first = line.partition(". ")[0]
    figures = numbers(first.replace(f" {best} ", " BEST ").removeprefix(best))
    if found := re.search(r"If it were the code, (\w+) would score (.*), not (.*)", line):
        answer = earlier[ruling_out(earlier, guess)[0] - 1]
        assert (found[1], *numbers(found[3])) == answer
        assert tuple(numbers(found[2])) == brute.marks(guess, answer.guess)
    if first.startswith("Only one code was left"):
        assert (codes, first[-len(best) - 1 : -1]) == ((best,), best)
    elif "could tell you nothing" in first:
        assert len(ours) == 1
    elif "already ruled out" in first:
        dead = [symbol for symbol in guess if not any(symbol in code for code in codes)]
        assert figures == [len(dead), *map(int, dict.fromkeys(dead))]
    elif first.startswith("It put"):
        spots = re.findall(r"(\d) (\w+)", first)
        assert spots
        for symbol, ordinal in spots:
            index = ["first", "second", "third", "fourth"].index(ordinal)
            assert guess[index] == symbol
            assert all(code[index] != symbol for code in codes)
    elif "could leave" in first:
        assert figures == [max(ours), max(theirs)]
    elif "on average" in first:
        means = [f"{sum(n * n for n in each) / len(codes):,.1f}" for each in (ours, theirs)]
        assert re.findall(r"[\d,]+\.\d", first) == means
    elif "won at once" in first:
        assert (guess in codes, best in codes) == (False, True)
    elif not found:
        assert "harder to tell apart" in first
        assert max(ours) <= max(theirs)


@pytest.mark.slow_after_first
@pytest.mark.parametrize(("rules", "seed"), GAMES)
def test_each_reason_of_a_review_is_true(run, terminal, rules, seed):
    answers = brute.random_game(rules, random.Random(seed), 5)
    command = ["review", *written(answers), *OPTIONS[rules], "--explain"]
    moves = run(*command, "--json").json["moves"]
    screen = terminal(*command, columns=300).finish().out
    notes = re.findall(r"(?m)^ +\d+  \w+  ([A-Z].*\n(?:     \S.*\n)*)", screen)
    assert len(notes) == len(moves) == 5
    for index, (move, note) in enumerate(zip(moves, notes, strict=True)):
        assert move["conflicts"] == ruling_out(answers[:index], move["guess"])
        limits = {"Best": 1e-9, "Good": 0.1, "Inaccuracy": 0.25, "Mistake": 0.5, "Blunder": 9}
        verdict = next(name for name, limit in limits.items() if move["cost"] < limit)
        assert move["verdict"] == verdict.lower()
        praise, _, rest = note.partition(verdict)
        judgement, *reasons = rest.splitlines()
        if praise:
            assert numbers(praise) == [move["before"], move["after"]]
            assert "fitted" not in praise or not move["conflicts"]
        assert move["cost"] < 0.005 or f"(cost {move['cost']:.2f})" in judgement
        assert len(reasons) in ((0,) if verdict in ("Best", "Good") else (1, 2))
        for sentence in reasons:
            check(sentence.strip(), rules, answers[:index], move["guess"], move["best"])


def test_a_guess_that_won_is_never_called_a_mistake(run):
    command = "review", "0123", "4567", "1507", "1064", "--secret", "1064", "--explain"
    last = run(*command, "--json").json["moves"][-1]
    assert (last["verdict"], round(1 / last["cost"])) == ("mistake", 3)
    note = run(*command).out.partition("1064  You cracked it")[2].partition("\n\n")[0]
    assert "about one game in three" in " ".join(note.split())
    assert last["verdict"] not in note.lower()


@pytest.mark.slow_after_first
@pytest.mark.parametrize(("rules", "seed"), GAMES)
def test_each_certain_fact_has_answers_that_force_it_with_none_to_spare(run, rules, seed):
    answers = brute.random_game(rules, random.Random(seed), 2 + seed)
    result = run("solve", *written(answers), *OPTIONS[rules], "--explain", "--json").json
    rows = enumerate([result["certain"]["symbols"], *result["certain"]["places"]])
    facts = [(symbol, place or None, row[symbol]) for place, row in rows for symbol in row]
    assert [(r["symbol"], r["place"], r["state"]) for r in result["reasons"]] == facts

    def forced(fact, chosen):
        codes = brute.fitting(rules, [answers[number - 1] for number in chosen])
        return all(holds(code, *fact) for code in codes)

    for fact, reason in zip(facts, result["reasons"], strict=True):
        chosen = set(reason["answers"])
        assert forced(fact, chosen)
        assert not any(forced(fact, chosen - {spare}) for spare in chosen)


def test_reasons_in_words_leave_the_obvious_out(run):
    text = run("solve", "0123:0,0", "4567:0,3", "--explain").out
    assert "Answer 1 has nothing right, so 0, 1, 2 and 3 are out.\n" in text
    assert "0 is not" not in text


def test_a_lesson_says_what_could_be_known_and_how_in_a_few_lines(run):
    text = run("review", "0123", "4567", "0189", "--secret", "4271", "--explain").out
    lines = text.partition("Blunder")[2].partition("\n\n")[0].splitlines()[1:]
    assert " ".join(map(str.strip, lines)) == (
        "It spent 2 places on 8 and 9, already ruled out. Answers 1 and 2 share no digit. "
        "Together they have four digits right. That fills the code, so 8 and 9 are out. "
        "It could leave 112 codes, where 1507 leaves at most 34."
    )
    assert len(lines) == 4


def test_the_rules_are_blamed_for_what_they_forbid(run):
    text = run("review", "1234:0,3", "0567:0,0", "--no-leading-zero", "--explain").out
    assert "No code starts with 0" in text
    assert "Answer" not in text


@pytest.mark.parametrize("seed", range(3))
def test_ideas_are_weighed_exactly(run, seed):
    chance = random.Random(seed)
    answers = brute.random_game(SMALL, chance, 1)
    codes, ideas = brute.fitting(SMALL, answers), chance.sample(brute.every_code(SMALL), 6)
    tries = [word for idea in ideas for word in ("--try", idea)]
    result = run("solve", *written(answers), *OPTIONS[SMALL], *tries, "--json").json
    for idea, tried in zip(ideas, result["tried"], strict=True):
        total = brute.total_with(SMALL, codes, idea)
        assert tried == {
            "guess": idea,
            "possible": idea in codes,
            "conflicts": ruling_out(answers, idea),
            "expected": pytest.approx(total / len(codes)),
            "cost": pytest.approx((total - brute.least_total(SMALL, codes)) / len(codes)),
            "worst": max(sizes(codes, idea)),
            "proven": True,
        }


def test_trying_an_idea_plays_nothing(run, game_path):
    run("new", "--secret", "4271")
    run("guess", "0123")
    before = game_path.read_bytes()
    hint, _, row = run("solve", "--game", "--try", "4567").out.splitlines()
    assert (hint, row) == ("4235", "4567\tno\t1\t4.625\t0.222\t504\tyes")
    run("solve", "--game", "--try", "456").assert_refused(2, "'456' has 3 digits")
    assert game_path.read_bytes() == before


def test_marks_are_checked_against_the_answers_alone(run, shell, terminal, game_path):
    shell("""
        bullscows new --secret 4271; bullscows guess 0123 5689
        bullscows mark 56 --out; bullscows mark 479 --in; bullscows mark 0 --out
        bullscows mark 1 -p 2 --in; bullscows mark 4 -p 1 --in; bullscows mark 3 -p 4 --out
    """)
    before = game_path.read_bytes()
    checked = run("mark", "--check", "--json").json
    codes = brute.fitting(Rules(), [Answer("0123", 0, 2), Answer("5689", 0, 0)])
    found = {kind: [tuple(fact.values()) for fact in facts] for kind, facts in checked.items()}
    assert found == {
        "wrong": [("9", None, "in"), ("1", 2, "in")],
        "unproven": [("0", None, "out"), ("4", 1, "in")],
    }
    assert not any(holds(code, *fact) for fact in found["wrong"] for code in codes)
    assert run("mark", "--check").out.splitlines()[1] == "wrong\t9\t-\tin"
    assert "1 is second" in terminal("mark", "--check").finish().out
    assert game_path.read_bytes() == before


def test_a_retry_starts_before_the_costliest_guess_and_stays_out_of_the_statistics(run, shell):
    shell("bullscows new --secret 4271; bullscows guess 0123 4567 0189 4271")
    stats, secrets = run("stats").out, set()
    for seed in range(3):
        game = run("new", "--retry", 1, "--seed", seed, "--json").json
        assert (game["mode"], game["attempts_left"]) == ("solo", 10)
        assert run("show", "--answers").out == "0123 0 2\n4567 1 1\n"
        assert "Better than in game 1: 1507 costs 0.00" in run("guess", "1507").err
        secrets.add(run("resign", "--json").json["secret"])
    assert len(secrets) > 1
    assert secrets <= set(brute.fitting(Rules(), [("0123", 0, 2), ("4567", 1, 1)]))
    assert run("stats").out == stats
    assert [game["practice"] for game in run("history", "--json").json] == [True] * 4


def test_a_comparison_shows_its_progress(shell, terminal):
    shell("bullscows new --secret 4271; bullscows guess 0123 4567 0189 4271")
    shell("bullscows new --retry 1 --seed 1")
    # With no quiet start, the bar shows however fast the machine is.
    at_once = "from bullscows.cli import main, progress; progress._QUIET_SECONDS = 0; main()"
    screen = terminal("-c", at_once, "guess", "1507", program=sys.executable).expect("Comparing")
    assert screen.finish().code == 0


def test_a_resigned_retry_is_compared_too(run, shell):
    shell("bullscows new --secret 4271; bullscows guess 0123 4567 0189 4271")
    shell("bullscows new --retry 1; bullscows guess 1507")
    assert "Better than in game 1" in run("resign").err


@pytest.mark.parametrize(("last", "verdict"), [("7530", "best"), ("1507", "blunder")])
def test_on_the_last_attempt_only_a_code_that_fits_is_praised(run, shell, last, verdict):
    shell("bullscows new --secret 4271 --attempts 3; bullscows guess 0123 4567")
    assert re.search(f"{last} +{verdict}", run("solve", "--game", "--try", last, "--explain").out)
    run("guess", last)
    assert run("review", "--game", "--explain", "--json").json["moves"][-1]["verdict"] == verdict
    told = run("review", "--game", "--explain").out.rpartition(verdict.title())[2]
    assert "last attempt" in told
    assert "probe" not in told


def test_what_cannot_be_retried_is_refused(run, shell):
    shell("bullscows new; bullscows resign; printf 'A\\nB\\ncat\\ndog\\ndog\\n' | bullscows versus")
    run("new", "--retry", 1).assert_refused(1, "no guess")
    run("review", "--past", 1).assert_refused(1, "made no guess")
    run("review", "--past", 2, "--player", "B").assert_refused(1, "made no guess")
    run("new", "--retry", 2).assert_refused(2, "two people")
    run("new", "--retry", 3).assert_refused(1, "no game 3")
    run("new", "--retry", 1, "--length", 3).assert_refused(2, "do not go together")


def test_a_review_grades_either_side_and_says_which(run, shell, terminal):
    shell("bullscows duel 9012 --seed 7; bullscows guess 0123 7624; bullscows new")
    for player, guesses in ("you", ["0123", "7624"]), ("computer", ["2837", "6354"]):
        moves = run("review", "--past", 1, "--player", player, "--json").json["moves"]
        assert [move["guess"] for move in moves] == guesses
    screen = terminal("review", "--past", 1, "--player", "Computer").finish().out
    assert "The computer's guesses" in screen
    assert "You win!" in screen
    run("review", "--past", 1, "--player", "Ann").assert_refused(2, "you", "computer")
    run("review", "--past", 2).assert_refused(1, "no game 2")
    run("review", "0123:0,2", "--player", "you").assert_refused(2, "--player")
    run("review", "0123:0,2", "--past", 1).assert_refused(2, "do not go together")


def test_the_way_to_the_coach(run, terminal):
    run("new", "--secret", "4271")
    assert "In code" not in terminal("guess", "0123").finish().out
    run("mark", "9", "--out")
    assert "In code" in terminal("guess", "4567").finish().out
    assert "Next: bullscows review --explain" in terminal("guess", "4271").finish().out
