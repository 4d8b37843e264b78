import json
import re
from collections import Counter
from html.parser import HTMLParser

import pytest

from bullscows.core.rules import Answer, Rules
from tests import brute
from tests.reasoning.checks import check_working, written

LENGTHS = {"easy": 3, "normal": 3, "hard": 4, "crazy": 4}


def puzzles(run, *options):
    return [json.loads(line) for line in run("puzzle", *options, "--json").out.splitlines()]


def clues_of(puzzle):
    return [Answer(clue["guess"], clue["bulls"], clue["cows"]) for clue in puzzle["clues"]]


def check_fair(rules, puzzle):
    clues = clues_of(puzzle)
    assert 3 <= len(clues) <= 8
    assert brute.fitting(rules, clues) == (puzzle["code"],)
    assert all(clue.guess in brute.every_code(rules) and not clue.wins for clue in clues)
    for spare in clues:
        assert len(brute.fitting(rules, [clue for clue in clues if clue != spare])) > 1
    assert "cases" not in [step["rule"] for step in puzzle["steps"]]
    check_working(rules, clues, puzzle["steps"], puzzle["level"])


@pytest.mark.parametrize("level", LENGTHS)
@pytest.mark.parametrize("count", [1, pytest.param(6, marks=pytest.mark.slow)])
def test_a_worksheet_is_fair_and_of_its_level(run, level, count):
    made = puzzles(run, "-d", level, "--count", count, "--seed", count, "--key")
    assert [puzzle["level"] for puzzle in made] == [level] * count
    for puzzle in made:
        check_fair(Rules(LENGTHS[level]), puzzle)
        solved = run("solve", *written(clues_of(puzzle)), "--steps", "--json").json
        assert (solved["level"], solved["steps"]) == (level, puzzle["steps"])


@pytest.mark.parametrize(
    ("rules", "options"),
    [
        (Rules(3), ["-d", "crazy", "--length", 3]),
        (Rules(5, "1234567"), ["-d", "easy", "--length", 5, "--symbols", "1-7"]),
        (Rules(3, "abcdef"), ["--symbols", "a-f"]),
    ],
)
def test_other_rules(run, rules, options):
    check_fair(rules, *puzzles(run, *options, "--seed", 1, "--key"))


@pytest.mark.parametrize("level", LENGTHS)
def test_the_plain_lines_are_read_back_with_or_without_the_key(run, level):
    [puzzle] = puzzles(run, "-d", level, "--seed", 2, "--key")
    for key in [], ["--key"]:
        lines = run("puzzle", "-d", level, "--seed", 2, *key).out
        read = run("solve", "-", "--json", input=lines)
        assert (clues_of({"clues": read.json["answers"]}), read.err) == (clues_of(puzzle), "")
        assert (f"The code is {puzzle['code']}." in lines) == bool(key)


def test_thirty_for_a_class_differ_in_codes_and_reasoning(run):
    made = puzzles(run, "--count", 30, "--seed", 3, "--key")
    assert len({puzzle["code"] for puzzle in made}) == 30
    assert len({tuple(step["rule"] for step in puzzle["steps"]) for puzzle in made}) >= 25
    tricks = Counter(
        next(step["rule"] for step in puzzle["steps"] if step["answers"][1:]) for puzzle in made
    )
    assert len(tricks) >= 3
    assert max(tricks.values()) <= 15


def test_an_easy_one_is_like_the_classic_lock(run):
    for puzzle in puzzles(run, "-d", "easy", "--count", 5, "--seed", 4):
        scores = [clue.score for clue in clues_of(puzzle)]
        assert (len(scores), scores.count((0, 0))) == (5, 1)
        assert not {"code", "steps"} & puzzle.keys()


def test_a_seed_gives_the_same_whatever_the_count_or_the_hashing(run, game_path):
    one = run("puzzle", "-d", "hard", "--seed", 5, env={"PYTHONHASHSEED": "1"}).out
    three = run("puzzle", "-d", "hard", "--seed", 5, "--count", 3, env={"PYTHONHASHSEED": "2"}).out
    assert three.split("\n\n")[0] + "\n" == one
    assert not game_path.exists()


def test_when_the_codes_run_out_they_come_again(run):
    made = puzzles(run, "-d", "easy", "--symbols", "0-3", "--count", 26, "--seed", 1, "--key")
    assert len({puzzle["code"] for puzzle in made[:24]}) == 24


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--symbols", "0-2"], "no normal puzzle"),
        (["--length", 2], "3 to 5"),
        (["--length", 11], "3 to 5"),
        (["--symbols", "12"], "at least 3"),
        (["--length", 5, "--symbols", "a-z"], "4,000,000"),
        (["--count", 0], "--count"),
        (["--count", 1001], "--count"),
        (["--html", "--json"], "do not go together"),
    ],
)
def test_refusals(run, options, cause):
    run("puzzle", *options).assert_refused(2, cause)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def count(self, kind):
        return sum(attributes.get("class") == kind for _, attributes in self.tags)


def test_the_page_has_every_puzzle_and_only_with_the_key_its_solution(run):
    options = ["-d", "hard", "--count", 2, "--seed", 6]
    bare, keyed = (Page(run("puzzle", *options, "--html", *key).out) for key in ([], ["--key"]))
    assert (bare.count("puzzle"), bare.count("box"), bare.count("key")) == (2, 8, 0)
    for puzzle in puzzles(run, *options, "--key"):
        assert all(f"{clue['guess']} {clue['text']}" in bare.text for clue in puzzle["clues"])
        assert all(step["text"] in keyed.text for step in puzzle["steps"])
        assert puzzle["code"] not in bare.text
    assert not any(tag == "script" or {"src", "href"} & set(more) for tag, more in keyed.tags)


def test_the_foot_of_a_page_makes_it_again(run):
    page = run("puzzle", "--count", 2, "--symbols", "1-7", "--length", 4, "--html").out
    command = re.search(r"Made with: bullscows (.*)</footer>", page)[1]
    assert run(*command.split(), "--html").out == page
