"""A player's own list, as people save one."""

import random
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from bullscows import words
from bullscows.core.errors import InputError
from bullscows.core.rules import LETTERS, Rules, WordList, fault
from bullscows.words.files import MAX_WORD_LIST_BYTES

ENCODINGS = ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
CELLS = ["{}", '"{}"', "'{}',", "{},,", '"{}";', "{}\t\t", "  {} ", "“{}”", "{}\xa0"]
shares_a_folder = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.fixture
def saved(tmp_path):
    def saved(data, name="list.txt"):
        (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        return tmp_path / name

    return saved


@shares_a_folder
@given(
    st.lists(st.text(LETTERS, min_size=3, max_size=3), min_size=1),
    st.lists(st.sampled_from(["it's", "été", "ox", "horse", "c4t", "a b", "# my"])),
    st.tuples(*map(st.sampled_from, (ENCODINGS, CELLS, ["\n", "\r\n", "\r"]))),
    st.integers(),
)
def test_the_same_words_are_read_however_they_are_saved(saved, usable, others, form, seed):
    (encoding, cell, end), chance = form, random.Random(seed)
    # Without a byte order mark, only ASCII tells these encodings.
    assume(cell.isascii() or encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-32"))
    lines = [chance.choice([str.lower, str.upper, str.title])(it) for it in [*usable, *others, ""]]
    chance.shuffle(lines)
    text = end.join(map(cell.format, lines)) + chance.choice(["", end])
    rules = Rules(3, LETTERS, True, words=words.open_list(saved(text.encode(encoding))))
    assert words.codes(rules) == sorted(set(usable))
    assert words.skipped(rules) == len(others)


@shares_a_folder
@given(st.lists(st.text("01ab-", min_size=1, max_size=3)), st.booleans(), st.booleans())
def test_the_codes_are_the_lines_that_the_rules_allow(saved, lines, repeats, leading_zero):
    lines = [*lines, "a1"]
    rules = Rules(2, "01a", repeats, leading_zero, words=words.open_list(saved("\n".join(lines))))
    assert words.codes(rules) == sorted({line for line in lines if fault(rules, line) is None})


@shares_a_folder
@given(st.binary(max_size=40))
def test_any_bytes_give_codes_or_a_refusal(saved, data):
    try:
        rules = Rules(1, LETTERS, words=words.open_list(saved(data)))
        assert set(words.codes(rules)) <= set(LETTERS)
    except InputError as error:
        assert "list.txt" in str(error)


def test_skipped_lines_are_told_once(run, saved):
    saved("Love\n\nRAIN\nmoon\ncat\nlove\ncat\n")
    result = run("solve", "--word-list", "list.txt", "--list")
    assert (result.code, result.out) == (0, "love\nrain\n")
    assert result.err.count("\n") == 1 and "Skipped 3 lines of 'list.txt'" in result.err
    assert run("solve", "--word-list", saved("love\nrain\n"), "--count").err == ""


def dealt(run):
    """The words that some seeds deal from the list."""
    secrets = set()
    for seed in range(6):
        run("new", "--word-list", "list.txt", "--seed", seed)
        secrets.add(run("resign", "--json").json["secret"])
    return secrets


@pytest.mark.slow_after_first
@pytest.mark.parametrize("heading", ["Word", "word", '\ufeff\n"WORD",'])
def test_a_heading_is_no_word(run, saved, heading):
    saved(f"{heading}\nLove\nRain\n")
    result = run("solve", "--word-list", "list.txt", "--list")
    assert result.out == "love\nrain\n" and "Skipped 1 line" in result.err
    assert dealt(run) == {"love", "rain"}


def test_a_line_that_may_be_a_heading_is_never_dealt_but_never_ruled_out(run, saved):
    saved("Pets\nfish\nword\n")
    assert run("solve", "--word-list", "list.txt", "--list").out == "fish\npets\nword\n"
    assert dealt(run) == {"fish", "word"}
    saved("Bird\nFish\n")
    assert dealt(run) == {"bird", "fish"}


@pytest.mark.parametrize("row", ["{}\t{}", "{},{}", '"{}";"{}"', "{} {}", "| {} | {} |"])
def test_a_table_is_read_by_its_first_column(run, saved, row):
    rows = [("Word", "Count"), ("crane", 12), ("slate", 7), ("moist", "")]
    saved("\n".join(row.format(*cells) for cells in [*rows, ("pious", 1)]))
    assert run("solve", "--word-list", "list.txt", "--list").out == "crane\nmoist\npious\nslate\n"


def test_a_table_s_heading_is_never_dealt(run, saved):
    saved("Pets,Kind\nfish,Wet\nbird,Dry\n")
    assert dealt(run) == {"fish", "bird"}


FIVE = "My own list\nWord\ncrane\nslate\n# from the test\nmoist\n"


@pytest.mark.parametrize(
    "command", ["new", "new -d easy", "new --paper", "duel", "duel --paper crane", "versus"]
)
def test_words_of_one_length_give_the_game_its_length(run, saved, command):
    saved(FIVE)
    typed = {"duel": "crane\n", "versus": "Ann\nBo\ncrane\nslate\n"}.get(command)
    assert run(*command.split(), "--word-list", "list.txt", input=typed).code == 0
    assert run("show", "--json").json["rules"]["length"] == 5


def test_so_they_do_without_a_game(run, saved):
    own = "--word-list", saved(FIVE)
    assert run("solve", *own, "--count").out == "3\n"
    assert run("simulate", *own, "--json").json["secrets"] == 3
    assert run("review", *own, "crane:5,0", "--json").json["moves"][0]["before"] == 3
    run("solve", *own, "love:1,1").assert_refused(2, "love")
    run("solve", *own, "--length", 3).assert_refused(2, "--length")
    for command in ["duel"], ["new", "--secret"]:
        assert "this game needs 5" in run(*command, "love", *own).err
    run("challenge", *own, "crane").assert_refused(2, "cannot be sent")


@pytest.mark.parametrize("answers", [[], ["crane:2,0"]], ids=str)
def test_the_length_goes_through_a_rules_line(run, saved, answers):
    run("new", "--paper", "--word-list", saved(FIVE), *answers)
    left = "slate\n" if answers else "crane\nmoist\nslate\n"
    for notes in (
        run("show", "--answers").out,
        "\n".join(["# rules: --word-list list.txt", *answers]),
    ):
        assert run("solve", "-", "--list", input=notes).out == left


@pytest.mark.parametrize(
    "command",
    ["new", "new --paper", "duel", "versus", "solve", "review", "simulate", "challenge"],
)
def test_a_list_after_words_is_sent_to_word_list(run, saved, command):
    saved(FIVE)
    for flags in ["--words", "list.txt"], ["--words=list.txt"]:
        result = run(*command.split(), *flags)
        assert result.code == 2
        assert result.err.endswith("'list.txt' is a list of words, give it with --word-list.\n")


def test_so_it_is_before_a_terminal_asks_for_its_scores(terminal, saved):
    terminal("solve", "--words", saved("crane\nslate\n")).expect("--word-list").expect("of crane")


def test_notes_may_still_follow_words(run, saved):
    result = run("solve", "--words", saved("love 3 0\nlive 2 0\n"), "--list")
    assert "dove" in result.out and not result.err


@pytest.mark.parametrize("encoding", ["utf-8", "cp1251"])
@pytest.mark.parametrize("command", ["new", "solve слово:1,1"])
def test_another_alphabet_is_refused_at_once(run, saved, command, encoding):
    saved(("слово\nкнига\n" * 10 + "okay\n").encode(encoding))
    result = run(*command.split(), "--word-list", "list.txt")
    result.assert_refused(2, "list.txt", "other alphabets")
    assert "--symbols" not in result.err


def test_a_list_may_be_a_pipe(shell):
    result = shell("bullscows simulate --word-list <(printf 'love\\nrain\\n') --games")
    assert (result.out, result.err) == ("love\nlove rain\n", "")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "No line"),
        (b"crane\ncat\n", "--length"),
        (b"love,rain,fish\n", "on each line"),
        (b"PK\x03\x04\x14\0\0\0\nlove\n", "not plain text"),
        (b"%PDF-1.4\nxref\n", "not plain text"),
        (b"love\n" * (MAX_WORD_LIST_BYTES // 5 + 1), "8 MiB"),
    ],
    ids=["empty", "longer", "one row", "workbook", "pdf", "huge"],
)
def test_a_list_of_no_use_is_refused(run, saved, data, cause):
    saved(data)
    run("solve", "--word-list", "list.txt").assert_refused(2, "list.txt", cause)


@pytest.mark.parametrize(
    ("name", "cause"), [("nowhere", "No such file"), (".", "directory"), ("\udcff", "not UTF-8")]
)
def test_so_is_a_path_of_no_use(run, name, cause):
    run("solve", "--word-list", name).assert_refused(2, "list", cause)


def later(word_list: WordList):
    """What a later command, which knows only what a saved game does, makes of a list."""
    script = (
        "from bullscows import words; from bullscows.core.rules import *\n"
        f"try: print(*words.codes(Rules(3, LETTERS, words={word_list!r})))\n"
        "except words.ListGoneError as error: print(error)"
    )
    return subprocess.check_output([sys.executable, "-c", script], text=True).strip()


def test_a_table_has_the_digest_that_version_2_0_saved(saved):
    path = saved("Dog,12\ncat\nhen,3\n")
    assert later(WordList(str(path), "e8e9f536")) == "cat dog hen"


def test_a_stray_comma_changes_no_deal(run, saved):
    """Version 2.0 dealt these."""
    saved("love\nrain\nfish\nbird\nwell, well\ncats,dogs\nmilk\n")
    for seed, word in enumerate(["bird", "bird", "bird", "milk"]):
        run("new", "--word-list", "list.txt", "--seed", seed)
        assert run("resign", "--json").json["secret"] == word


def test_a_saved_game_needs_the_same_words_back_in_any_form(saved):
    path = saved("dog\ncat\n")
    word_list = words.open_list(path)
    path.unlink()
    assert "Hints need" in later(word_list) and "is gone" in later(word_list)
    saved("dog\ncat\ncow\n")
    assert "has changed" in later(word_list)
    saved("CAT\r\nDOG\r\n".encode("utf-16"))
    assert later(word_list) == "cat dog"
