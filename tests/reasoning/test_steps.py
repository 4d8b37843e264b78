import json
import random
import re
from statistics import median

import pytest
from hypothesis import given

from bullscows.actions.source import Source
from bullscows.actions.steps import work_out
from bullscows.cli.presenters.steps import count_json, step_json
from bullscows.core.rules import ENGLISH, LETTERS, Answer, Rules
from bullscows.views.sentences import narrator_of
from tests import brute
from tests.reasoning.checks import check_count, check_working, written

# Locks in the pattern that people post, each with its code.
LOCKS = {
    "682 1 0, 614 0 1, 206 0 2, 738 0 0, 780 0 1": "042",
    "682 1 0, 645 0 1, 206 0 2, 738 0 0, 780 0 1": "052",
    "291 1 0, 245 0 1, 463 0 2, 578 0 0, 569 0 1": "394",
    "548 1 0, 530 0 0, 157 0 2, 806 0 1, 647 0 1": "718",
    "147 0 1, 189 1 0, 964 0 2, 523 0 0, 286 0 1": "679",
    "342 1 0, 273 0 0, 165 0 2, 853 0 1, 264 0 1": "541",
    "631 1 0, 730 0 0, 102 0 2, 678 0 1, 087 0 1": "821",
    "289 1 0, 215 0 1, 942 0 2, 738 0 0, 784 0 1": "459",
    "368 1 0, 387 0 0, 276 0 1, 471 0 2": "164",
    "9285 0 1, 1937 0 2, 5201 1 0, 6507 0 0, 8524 0 2": "3841",
}
GAMES = {
    Rules(3): [],
    Rules(4): [],
    Rules(3, leading_zero=False): ["--no-leading-zero"],
    Rules(4, "abcdefg"): ["--symbols", "a-g"],
    Rules(4, "123456", repeats=True): ["--symbols", "1-6", "--repeats"],
    Rules(3, LETTERS, words=ENGLISH): ["--words"],
}


def check_in_process(rules, answers):
    working = work_out(Source(rules, answers))
    narrator = narrator_of(*working)
    steps = [step_json(step, narrator) for step in working.steps if not step.counting]
    check_working(rules, answers, json.loads(json.dumps(steps)), working.level)
    for step in working.steps:
        if step.counting:
            check_count(rules, answers, count_json(step, narrator))
    return working


@given(brute.positions(most=4))
def test_in_small_games_each_step_follows_and_all_that_is_certain_is_reached(position):
    check_in_process(*position)


@pytest.mark.slow_after_first
@pytest.mark.parametrize("rules", GAMES)
@pytest.mark.parametrize("length", [2, 5])
def test_the_steps_of_the_command_hold_for_every_kind_of_code(run, rules, length):
    answers = brute.random_game(rules, random.Random(length), length)
    result = run("solve", *written(answers), *GAMES[rules], "--steps", "--json").json
    check_working(rules, answers, result["steps"], result["level"])
    for count in result["counts"]:
        check_count(rules, answers, count)
    assert result["remaining"] == len(brute.fitting(rules, answers))


@pytest.mark.slow
@pytest.mark.parametrize("rules", GAMES)
def test_many_random_positions(rules):
    for seed in range(30):
        check_in_process(rules, brute.random_game(rules, random.Random(seed), 2 + seed % 5))


def test_posted_locks_are_easy_and_short():
    lengths = []
    for lock, code in LOCKS.items():
        answers, rules = brute.answers_in(lock), Rules(len(code))
        working = check_in_process(rules, answers)
        assert (working.level, working.steps[0].rule) == ("easy", "nothing-right")
        last = narrator_of(working.source, working.left).text(working.steps[-1])
        assert last.endswith(f"The code is {code}.")
        lengths.append(len(working.steps))
    assert median(lengths) <= 8


def test_plain_steps_are_numbered_lines(run):
    lock = written(brute.answers_in(next(iter(LOCKS))))
    lines = run("solve", *lock, "--steps").out.splitlines()
    steps = run("solve", *lock, "--steps", "--json").json["steps"]
    assert lines == [f"{number}. {step['text']}" for number, step in enumerate(steps, 1)]
    assert lines[0] == "1. Answer 4 has nothing right, so 7, 3 and 8 are out."


@pytest.mark.parametrize(
    ("answers", "rule", "told"),
    [
        ("0123:0,2 4567:1,1", "totals-fill-code", "That fills the code, so 8 and 9 are out."),
        ("0123:0,1 4567:0,1", "totals-fall-short", "only 8 and 9 are left, so 8 and 9 are in."),
        ("0123:1,1 0124:1,2", "swapped-symbols", "goes up by one, so 3 is out and 4 is in."),
        ("0123:1,1 0143:2,0", "changed-place", "only in the third place"),
        ("673:1,0 173:1,0", "changed-place", "so 6 and 1 are not first."),
        ("0123:0,2 1489:0,3", "totals-fill-code", "so 1 is in and counted twice."),
        ("0123:1,0 4567:0,2 8901:0,1", "totals-fall-short", "so 0 and 1 are out."),
        (
            "6710:0,2 6540:1,1",
            "either-bull",
            "5 is second or 4 is third. Either way, 5 is not third",
        ),
    ],
)
def test_answers_are_taken_together(run, answers, rule, told):
    steps = run("solve", *answers.split(), "--steps", "--json").json["steps"]
    assert any(step["rule"] == rule and told in step["text"] for step in steps)


def test_suppositions_of_one_shape_are_told_once(run):
    answers = "1426:0,3", "1221:0,2", "3521:0,3"
    text = run("solve", *answers, "--repeats", "--symbols", "1-6", "--steps").out
    assert "So 1 is in. The same goes for 2." in text


def test_a_symbol_that_is_guessed_twice_is_named_by_its_open_place(run):
    answers = "2301:0,4", "0321:1,3", "0323:2,1"
    text = run("solve", *answers, "--symbols", "0-3", "--steps").out
    assert not re.search(r"(\d) and \1", text)


@pytest.mark.parametrize(
    ("position", "symbols", "least", "most", "told"),
    [
        ("0123:0,2 4567:1,0", "89", 1, 1, "exactly one of 8 and 9 is in"),
        ("0123:0,0 4567:1,2", "89", 1, 1, "exactly one of 8 and 9 is in"),
        ("0123:0,1 0145:0,3", "01", 1, 1, "exactly one of 0 and 1 is in"),
        ("0123:0,2 4567:1,0 8901:0,2", "23", 1, 1, "exactly one of 2 and 3 is in"),
        ("0123:0,1 0145:0,2", "45", 1, 2, "at least one of 4 and 5 is in"),
        ("1111:2,0 --repeats", "1", 2, 2, "exactly two digits of the code are 1"),
        ("1112:3,0 --repeats", "1", 2, 4, "at least two digits of the code are 1"),
    ],
)
def test_counts_are_told(run, position, symbols, least, most, told):
    counts = run("solve", *position.split(), "--steps", "--json").json["counts"]
    [count] = [count for count in counts if count["symbols"] == list(symbols)]
    assert (count["least"], count["most"]) == (least, most)
    assert count["text"].endswith(f"{told}.")


def test_a_repeated_symbol_that_is_no_cow_stands_nowhere_else(run):
    steps = run("solve", "1444:1,0", "--repeats", "--steps", "--json").json["steps"]
    facts = {step["rule"]: step["facts"] for step in steps}
    assert facts["nowhere-else"] == [{"symbol": "4", "place": 1, "state": "out"}]
    assert "cases" not in facts


def test_a_count_is_numbered_before_the_places(run):
    first, second, _ = run("solve", "0123:0,2", "4567:1,0", "--steps").out.splitlines()
    assert first.startswith("1. ") and first.endswith("exactly one of 8 and 9 is in.")
    assert second.startswith("2. ") and "not first" in second


def test_one_thought_is_one_step_and_no_harder_for_it(run):
    answers = [f"{guess}:0,2" for guess in ("6087", "5173", "1358", "3825", "2531")]
    result = run("solve", *answers, "--steps", "--json").json
    assert (result["level"], result["steps"][0]["answers"]) == ("easy", [2, 3, 4, 5])
    assert result["steps"][0]["text"].endswith("3 has no place left and is out.")
    assert len(result["steps"]) <= 9


def test_a_few_codes_are_listed_and_not_argued_about(run):
    answers = brute.answers_in("1234 1 1, 3456 1 1, 5678 1 1")
    [line] = run("solve", *written(answers), "--symbols", "1-8", "--steps").out.splitlines()
    assert tuple(re.findall(r"\d{4}", line)) == brute.fitting(Rules(4, "12345678"), answers)


@pytest.mark.parametrize("rules", [Rules(4), Rules(4, "123456", repeats=True)])
def test_explanations_are_short(rules):
    for seed in range(24):
        answers = brute.random_game(rules, random.Random(seed), 1 + seed % 6)
        working = work_out(Source(rules, answers))
        narrator = narrator_of(*working)
        words = [len(narrator.text(step).split()) for step in working.steps]
        assert sum(words) <= 300 and max(words, default=0) <= 70


def test_a_count_of_a_colour_speaks_of_pegs(run):
    lines = run("solve", "--colors", 6, "rrrr:2,0", "--steps").out.splitlines()
    assert lines[1] == "2. Answer 1 has two pegs right, so exactly two pegs of the code are red."


def test_a_symbol_that_is_no_bull_is_named_with_its_place(run):
    answers = "--symbols", "1-6", "--repeats", "1622:3,0", "1556:1,0", "4342:1,1", "2445:1,1"
    assert run("solve", *answers, "--steps").out.endswith(
        "Answer 4 has one digit in the right place. "
        "2 is not first, 4 is not third and 5 is out, so 4 is second. The code is 1422.\n"
    )


def test_a_saved_puzzle_speaks_of_clues(run):
    run("new", "--puzzle", "--seed", 1)
    text = run("solve", "--game", "--steps").out + run("hint").out + run("hint").out
    assert "Clue" in text and "answer" not in text.lower()


def test_colours_are_named(run):
    colours = ["--colors", "red,green,blue,pink"]
    step = run("solve", *colours, "r,r,g:0,0", "--steps", "--json").json["steps"][0]
    assert step["text"] == "Answer 1 has nothing right, so red and green are out."
    assert [fact["symbol"] for fact in step["facts"]] == ["red", "green"]


def test_a_long_way_to_the_code_gives_up_its_plainest_reasons(run):
    answers = ["--symbols", "1-6", "--repeats", "2211:0,0", "4413:1,1", "6533:2,1", "4455:1,1"]
    texts = [step["text"] for step in run("solve", "--steps", "--json", *answers).json["steps"]]
    assert len(" ".join(texts).split()) <= 300
    assert texts[1] == "Answer 2 shows that 4 is in." and texts[-1].endswith("The code is 4536.")


def test_a_subtle_step_keeps_its_reasons(run):
    clues = run("puzzle", "-d", "crazy", "--seed", 41).out
    assert "Either way, 7 is not third" in run("solve", "-", "--steps", input=clues).out


def test_the_last_free_place_has_a_reason_of_its_own(run):
    key = run("puzzle", "-d", "hard", "--seed", 41, "--key").out
    assert "so 1 must be second. Only the third place is free, so 7 must be there." in key


def test_what_only_a_word_list_shows_is_told_in_brief(run):
    result = run("solve", "--words", "stare:0,2", "--steps", "--json").json
    last = result["steps"][-1]
    assert (last["rule"], f"{result['remaining']} words" in last["text"]) == ("cases", True)
    assert len(last["text"].split()) < 40


def test_a_thousand_answers_end_with_the_code(run):
    answers = brute.random_game(Rules(3), random.Random(0), 500) * 2
    result = run("solve", "-", "--steps", "--json", input="\n".join(written(answers))).json
    check_working(Rules(3), answers, result["steps"], result["level"])


@pytest.mark.slow
def test_ten_digits_come_to_an_end(run):
    chance, secret = random.Random(0), "3816547290"
    guesses = ["".join(chance.sample(secret, 10)) for _ in range(20)]
    answers = [Answer(guess, *brute.marks(secret, guess)) for guess in guesses]
    steps = run("solve", *written(answers), "--steps", "--json").json["steps"]
    assert steps[-1]["text"].endswith(f"The code is {secret}.")


def test_with_nothing_certain_there_is_no_step(run):
    result = run("solve", "0123:1,1", "--steps")
    assert (result.code, result.out, result.err) == (0, "", "There is no step to take yet.\n")


def test_refusals(run):
    for other in "--list", "--count", "--explain", "-i":
        run("solve", "0123:0,0", "--steps", other).assert_refused(2, "do not go together")
    run("solve", "0123:4,0", "--steps").assert_refused(1, "win")
    contradiction = run("solve", "0123:0,0", "0123:0,1", "--steps")
    assert (contradiction.code, contradiction.out) == (3, "")


def test_a_finished_game_is_explained_up_to_its_win(run, shell):
    shell("bullscows new --secret 4271; bullscows guess 5689 4271")
    assert run("solve", "--game", "--steps").out.endswith("5, 6, 8 and 9 are out.\n")


def test_an_explanation_gives_the_steps_and_nothing_idle(terminal):
    lock = written(brute.answers_in(next(iter(LOCKS))))
    screen = terminal("solve", *lock, "--explain").finish().out
    assert "1. Answer 4 has nothing right, so 7, 3 and 8 are out." in screen
    assert "splits" not in screen


def test_a_terminal_sets_in_the_steps_of_a_supposition(terminal):
    screen = terminal("solve", "4920:2,1", "4796:0,2", "6134:0,1", "6840:2,0", "--steps")
    assert "\n     → Answer" in screen.finish().out
