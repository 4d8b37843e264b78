import json
import re
import shlex
from collections import Counter
from html.parser import HTMLParser
from statistics import median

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


@pytest.mark.slow_after_first
@pytest.mark.parametrize("level", LENGTHS)
@pytest.mark.parametrize("count", [1, pytest.param(6, marks=pytest.mark.slow)])
def test_a_worksheet_is_fair_and_of_its_level(run, level, count):
    made = puzzles(run, "-d", level, "--count", count, "--seed", count, "--key")
    assert [puzzle["level"] for puzzle in made] == [level] * count
    for puzzle in made:
        check_fair(Rules(LENGTHS[level]), puzzle)
        solved = run("solve", *written(clues_of(puzzle)), "--steps", "--json").json
        assert solved["level"] == level
        assert [step["facts"] for step in solved["steps"]] == [s["facts"] for s in puzzle["steps"]]


@pytest.mark.parametrize(
    ("rules", "options"),
    [
        (Rules(3), ["-d", "crazy", "--length", 3]),
        (Rules(5, "1234567"), ["-d", "easy", "--length", 5, "--symbols", "1-7"]),
        (Rules(3, "abcdef"), ["--symbols", "a-f"]),
        (Rules(3, repeats=True), ["--repeats"]),
    ],
)
def test_other_rules(run, rules, options):
    check_fair(rules, *puzzles(run, *options, "--seed", 1, "--key"))


@pytest.mark.slow_after_first
@pytest.mark.parametrize("level", LENGTHS)
@pytest.mark.parametrize("code", ["905", "777", "2026", "7007"])
def test_any_code_at_any_level(run, code, level):
    [puzzle] = puzzles(run, "--secret", code, "-d", level, "--seed", 1, "--key")
    assert (puzzle["code"], puzzle["level"]) == (code, level)
    check_fair(Rules(len(code), repeats=len(set(code)) < len(code)), puzzle)


@pytest.mark.parametrize("repeats", [True, False])
def test_colours(run, repeats):
    names = ["red", "teal", "grün", "gold", "plum", "sand"]
    options = ["--colors", ",".join(names), *([] if repeats else ["--no-repeats"])]
    options += ["--secret", "gold red plum teal", "--seed", 1, "--key"]
    [puzzle] = puzzles(run, *options)
    clues = [
        clue._replace(guess="".join(str(names.index(name)) for name in clue.guess.split(",")))
        for clue in clues_of(puzzle)
    ]
    assert puzzle["code"] == "gold,red,plum,teal"
    assert brute.fitting(Rules(4, "012345", repeats), clues) == ("3041",)
    page = Page(run("puzzle", *options, "--html").out)
    assert " ".join(names) in page.text
    assert ("A colour may repeat." if repeats else "No colour repeats.") in page.text


@pytest.mark.parametrize(
    ("code", "options"),
    [
        ("905", []),
        ("7007", []),
        ("251", ["--symbols", "1-6"]),
        ("face", ["--symbols", "a-h"]),
        ("red,red,green,blue", ["--colors", 6]),
    ],
)
def test_the_lines_alone_tell_solve_the_rules(run, code, options):
    lines = run("puzzle", "--secret", code, *options, "--seed", 1)
    assert (lines.out.startswith("# rules: "), lines.err) == (code != "905", "")
    assert run("solve", "-", "--count", input=lines.out).out == "1\n"
    assert run("solve", "-", input=lines.out).out == f"{code}\n"


@pytest.mark.parametrize("seed", [1, 2026])
def test_without_the_key_nothing_tells_a_chosen_code(run, terminal, seed):
    options = ["puzzle", "--secret", "2026", "--seed", seed]
    forms = [run(*options, *form) for form in ([], ["--json"], ["--html"])]
    assert not any("2026" in form.out + form.err for form in forms)
    assert "2026" not in terminal(*options).finish().out
    page = forms[-1].out
    run(*command_at_the_foot(page), input="").assert_refused(2, "No code came")
    assert run(*command_at_the_foot(page), "--html", input="2026\n").out == page


@pytest.mark.slow_after_first
@pytest.mark.parametrize("level", LENGTHS)
def test_the_plain_lines_are_read_back_with_or_without_the_key(run, level):
    [puzzle] = puzzles(run, "-d", level, "--seed", 2, "--key")
    for key in [], ["--key"]:
        lines = run("puzzle", "-d", level, "--seed", 2, *key).out
        read = run("solve", "-", "--json", input=lines)
        assert (clues_of({"clues": read.json["answers"]}), read.err) == (clues_of(puzzle), "")
        assert (f"The code is {puzzle['code']}." in lines) == bool(key)


@pytest.mark.slow
def test_thirty_for_a_class_differ_in_codes_and_reasoning(run):
    made = puzzles(run, "--count", 30, "--seed", 3, "--key")
    assert len({puzzle["code"] for puzzle in made}) == 30
    assert len({tuple(step["rule"] for step in puzzle["steps"]) for puzzle in made}) >= 25
    tricks = Counter(
        next(step["rule"] for step in puzzle["steps"] if step["answers"][1:]) for puzzle in made
    )
    assert len(tricks) >= 3
    assert max(tricks.values()) <= 18


@pytest.mark.slow
def test_keys_grow_with_the_level_and_beginners_see_every_symbol(run):
    medians = []
    for level in LENGTHS:
        made = puzzles(run, "-d", level, "--count", 7, "--seed", 5, "--key")
        medians.append(median(len(puzzle["steps"]) for puzzle in made))
        for puzzle in made if level in ("easy", "normal") else []:
            assert set(puzzle["code"]) <= set("".join(clue.guess for clue in clues_of(puzzle)))
    assert medians == sorted(set(medians))


def test_rival_teams_get_clues_of_their_own_for_one_code(run):
    made = puzzles(run, "--secret", "2026", "--count", 4, "--seed", 1, "--key")
    assert {puzzle["code"] for puzzle in made} == {"2026"}
    assert len({frozenset(clues_of(puzzle)) for puzzle in made}) == 4


def test_a_run_goes_on_though_some_codes_have_no_puzzle(run):
    options = ["-d", "normal", "--symbols", "01", "--repeats", "--length", 4]
    run("puzzle", *options, "--secret", "0000").assert_refused(2, "no normal puzzle")
    assert len(puzzles(run, *options, "--count", 17, "--seed", 1)) == 17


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
        (["--symbols", "12"], "allow --repeats"),
        (["--secret", "12"], "3 to 5"),
        (["--secret", ""], "3 to 5"),
        (["--secret", "905", "--length", 4], "That code has 3 digits"),
        (["--secret", "905", "--symbols", "1-9"], "use only 1-9"),
        (["--secret", "face"], "--symbols"),
        (["--secret", "r,r,g", "--colors", 6, "--no-repeats"], "That code repeats"),
        (["--colors", 6, "--symbols", "1-6"], "do not go together"),
        (["--title", "The attic"], "add --html"),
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
        [solution] = re.findall(rf"Lock .: {puzzle['code']}(.*?The code is)", keyed.text, re.S)
        assert all(f"{clue['guess']} {clue['text']}" in solution for clue in puzzle["clues"])
        assert all(step["text"] in keyed.text for step in puzzle["steps"])
        assert puzzle["code"] not in bare.text
    assert not any(tag == "script" or {"src", "href"} & set(more) for tag, more in keyed.tags)


def test_a_title_stays_text(run):
    title = '<script>"Zoë" & {co}</script>'
    html = run("puzzle", "--html", "--key", "--title", f"{title}\x1b").out
    assert Page(html).text.count(title) == 3
    assert "<script>" not in html
    assert "\x1b" not in html


def command_at_the_foot(html):
    return shlex.split(re.search(r"Made with: bullscows (.*)", Page(html).text)[1])


@pytest.mark.parametrize(
    "options",
    [
        ["--count", 2, "--symbols", "1-7", "--length", 4],
        ["--colors", "rot,grün,blau,gelb,weiß", "--no-repeats", "-d", "easy"],
        ["--repeats", "--length", 3, "-d", "hard"],
    ],
)
def test_the_foot_of_a_page_makes_it_again(run, options):
    page = run("puzzle", *options, "--html").out
    assert run(*command_at_the_foot(page), "--html").out == page
