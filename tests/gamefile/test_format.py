"""The files in fixtures/ were written by releases. They must always load: never edit them."""

import os
import tomllib
from datetime import UTC, datetime
from pathlib import Path

import pytest
import tomli_w
from hypothesis import given
from hypothesis import strategies as st

from bullscows.actions.boards import board_of
from bullscows.core.style import Style
from bullscows.gamefile.decode import decode as decode_at
from bullscows.gamefile.encode import encode
from bullscows.gamefile.sections import FormatError
from bullscows.gamefile.veil import unveiled, veiled
from bullscows.views.board import board
from bullscows.views.statistics import statistics

FIXTURES = Path(__file__).parent / "fixtures"
SAVED = {
    mode: (FIXTURES / f"{mode}.toml").read_bytes() for mode in ("solo", "duel", "versus", "puzzle")
}


def decode(content):
    return decode_at(content, datetime(2026, 1, 1, tzinfo=UTC))


def test_the_solo_fixture_opens_whole_and_is_saved_as_the_new_version(run, game_path):
    game_path.write_bytes(SAVED["solo"])
    game, stats = run("show", "--json").json, run("stats", "--json").json
    assert run("show", "--answers").out == "# rules: --symbols 0-9a-f\n0123 1 1\nab01 0 4\n"
    assert game["marks"] == {
        "symbols": {"2": "out", "3": "out"},
        "places": [{"0": "in"}, {}, {}, {}],
    }
    assert (game["attempts_left"], stats[0]["guesses"], run("history", "--json").json) == (
        7,
        {"2": 1},
        [],
    )
    assert game_path.read_bytes() == SAVED["solo"]


def test_the_fixture_of_version_two_opens_whole(run, game_path):
    saved = (FIXTURES / "history.toml").read_bytes()
    game_path.write_bytes(saved)
    past = [run("history", number, "--json").json for number in range(1, 5)]
    assert [(game["secrets"], game["winner"], len(game["moves"])) for game in past] == [
        ({"computer": "4271"}, "you", 4),
        ({"you": "9012", "computer": "7624"}, "computer", 2),
        ({"Ann": "0123", "O'Neil": "4271"}, "O'Neil", 2),
        ({"computer": "rule"}, None, 1),
    ]
    assert past[0]["marks"]["symbols"] == {"8": "out", "9": "out"}
    assert "retry of game 1" in run("show").out
    assert tomllib.loads(encode(decode(saved)).decode()) == tomllib.loads(saved.decode()) | {
        "version": 5
    }


def test_the_fixture_of_version_three_opens_whole(run, game_path):
    saved = (FIXTURES / "puzzle.toml").read_bytes()
    game_path.write_bytes(saved)
    resaved = tomllib.loads(encode(decode(saved)).decode())
    assert resaved == tomllib.loads(saved.decode()) | {"version": 5}
    past = run("history", 1, "--json").json
    assert (past["secret"], past["marks"]["symbols"]) == ("red,red,blue,pink", {"green": "out"})
    game = run("resign", "--json").json
    assert (game["secret"], len(game["clues"]), game["hints"], past["hints"]) == ("864", 5, 3, 1)


def test_the_fixture_of_version_four_opens_whole(run, game_path):
    saved = (FIXTURES / "paper.toml").read_bytes()
    game_path.write_bytes(saved)
    assert encode(decode(saved)) == saved.replace(b"version = 4", b"version = 5")
    assert (decode(saved).game.style, decode(saved).game.assumed) == (Style(), False)
    game = run("show", "--json").json
    assert (game["mode"], game["remaining"], game["attempts_left"]) == ("paper", 0, 8)
    assert [run("history", it, "--json").json["secret"] for it in (1, 2)] == ["rule", "4271"]
    assert decode(saved).history.game(1).game.drawn


def test_the_fixture_of_version_five_opens_whole(run, game_path):
    saved = (FIXTURES / "style.toml").read_bytes()
    game_path.write_bytes(saved)
    assert encode(decode(saved)) == saved
    assert decode(saved).game.assumed
    assert run("guess", "8901:2,0", "2468", "1B").out == "8901 0 2\n2468 0 1\n"
    assert run("history", 1, "--json").json["secret"] == "4271"


def test_the_fixture_with_two_sides_on_paper_opens_whole(run, game_path):
    saved = (FIXTURES / "friend.toml").read_bytes()
    game_path.write_bytes(saved)
    assert encode(decode(saved)) == saved
    assert run("score", "5910").out == "3 0\n"
    past = run("history", 1, "--json").json
    assert (past["winner"], past["secrets"]) == ("you", {"you": "2468", "friend": "4271"})


@pytest.mark.parametrize(
    ("old", "new"), [("cows-bulls", "cows"), ("b-is-cow", "b"), ('dashes = "3567"', 'dashes = "3"')]
)
def test_a_damaged_style_is_refused(run, game_path, old, new):
    game_path.write_text((FIXTURES / "style.toml").read_text().replace(old, new))
    run("show").assert_refused(4, "damaged")


def test_games_of_earlier_versions_had_no_hints(run, game_path):
    game_path.write_bytes((FIXTURES / "history.toml").read_bytes())
    assert [game["hints"] for game in run("history", "--json").json] == [0] * 4
    assert run("hint").code == 0
    assert (run("show", "--json").json["hints"], len(run("history", "--json").json)) == (1, 4)


@pytest.mark.parametrize("mode", ["solo", "duel", "versus"])
def test_a_save_changes_nothing_of_an_old_file_but_the_version(run, game_path, mode):
    game_path.write_bytes(SAVED[mode])
    for _ in range(3):
        assert run("mark", "1" if mode == "duel" else "f").code == 0
    assert tomllib.loads(game_path.read_text()) == tomllib.loads(SAVED[mode].decode()) | {
        "version": 5
    }


def test_the_finished_game_of_an_old_file_enters_the_history_once(run, game_path):
    old = (FIXTURES / "finished.toml").read_bytes()
    game_path.write_bytes(old)
    os.utime(game_path, (0, 1_700_000_000))
    shown, listed = run("show", "--json").json, run("history", "--json").json
    assert [(game["number"], game["finished"]) for game in listed] == [
        (1, "2023-11-14T22:13:20+00:00")
    ]
    assert game_path.read_bytes() == old
    run("new")
    assert (run("history", "--json").json, run("history", 1, "--json").json) == (listed, shown)
    assert run("stats", "--json").json[0]["wins"] == 1


@pytest.mark.parametrize(
    ("mode", "secrets"),
    [
        ("duel", {"you": "9012", "computer": "4271"}),
        ("versus", {"Zoë": "cat", '[bold] "Bo"': "dog"}),
    ],
)
def test_a_fixture_holds_its_secrets(run, game_path, mode, secrets):
    game_path.write_bytes(SAVED[mode])
    assert run("resign", "--json").json["secrets"] == secrets


def test_a_saved_game_keeps_its_own_terms_when_a_preset_differs(run, game_path):
    game_path.write_bytes(SAVED["solo"].replace(b'"custom"', b'"normal"'))
    assert run("guess", "0a1b", "--json").json["attempts_left"] == 6


def test_what_could_not_be_loaded_is_not_saved(run, game_path):
    full = (
        SAVED["solo"]
        .replace(b"solo.easy", b"solo.custom")
        .replace(b"losses = 0", b"losses = %d" % (2**63 - 1))
    )
    game_path.write_bytes(full)
    run("resign").assert_refused(4, "was not saved", "losses")
    assert game_path.read_bytes() == full


@pytest.mark.parametrize(("mode", "code"), [("solo", "0a1b"), ("duel", "4271"), ("versus", "dog")])
def test_each_fixture_can_be_played_to_its_end(run, game_path, mode, code):
    game_path.write_bytes(SAVED[mode])
    assert run("guess", code, "--json").json["secret"] == code


@pytest.mark.parametrize("mode", ["solo", "duel", "versus"])
def test_a_file_saved_again_by_an_editor_loads(mode):
    edited = b"\xef\xbb\xbf# " + b"." * 500 + b"\r\n" + SAVED[mode].replace(b"\n", b"  # hm\r\n")
    assert decode(edited) == decode(SAVED[mode])


def test_secrets_and_seeds_are_obscured(run, game_path):
    run("duel", "9012", "--seed", "31415926", "--computer-secret", "4271")
    assert not any(word in game_path.read_text() for word in ("9012", "31415926", "4271"))


@given(st.text())
def test_a_veil_comes_off_only_if_it_is_whole(text):
    assert unveiled(veiled(text)) == text
    assert unveiled(veiled(text)[:-1] + "A") is None


@pytest.mark.parametrize(
    ("mode", "old", "new", "cause"),
    [
        ("solo", "cows = 4", "cows = 3", r"moves\[2\]' has the wrong"),
        ("solo", '"ab01"', '"ab00"', "repeats 0"),
        ("solo", "attempt_limit = 9", "attempt_limit = 1", "after the end"),
        ("solo", "attempt_limit = 9", "attempt_limit = true", "whole number"),
        ("solo", '"ab01"', '"01;3"', "'01;3' holds ';'"),
        ("solo", 'computer = "', 'computer = "GG', "altered"),
        ("solo", "place = 1", "place = 5", "at most 4"),
        ("solo", "sound =", "noise =", "'settings.noise' is not a known key; notes go in #"),
        ("solo", "version = 1", "version = 1\nowner = 'Ann'", "'owner' is not a known key"),
        ("solo", "[settings]", "[setings]", "'setings' is not a known key"),
        ("solo", "version = 1", "", "'version' is missing"),
        ("solo", "version = 1", "version = '1'", "'version' should be a whole number"),
        ("solo", "best_streak = 1", "best_streak = 2", "does not fit"),
        ("solo", "\n2 = 1", "\n0 = 1", "number of guesses"),
        ("duel", "length = 4", "length = 5", "has 4 digits"),
        ("duel", "\n]\nmarks", '{player="you",guess="0123",bulls=0,cows=2}]\nmarks', "lack"),
        ("versus", "Zoë", r"Zo\u001b", "is no name"),
    ],
)
def test_loading_names_what_breaks_the_rules(mode, old, new, cause):
    with pytest.raises(FormatError, match=cause):
        decode(SAVED[mode].decode().replace(old, new).encode())


@pytest.mark.parametrize(
    ("content", "remedy"),
    [
        (SAVED["solo"] + b"note = 'hm'", "mend it"),
        (SAVED["solo"] + b"hm", "mend it"),
        (b"version = 6", "upgrade"),
        (b"version = 1\nname = 'a lock file'", "untouched: move it away"),
    ],
    ids=["stray key", "bad syntax", "newer", "foreign"],
)
def test_the_remedy_suits_the_fault(run, game_path, content, remedy):
    game_path.write_bytes(content)
    run("show").assert_refused(4, remedy)


def assert_usable_or_refused(content):
    try:
        state = decode(content)
    except FormatError as error:
        assert str(error).isprintable()
        return
    assert decode(encode(state)) == state
    assert statistics(state.stats, state.history, 40).plain
    assert state.game is None or board(board_of(state), 40).plain


@given(st.sampled_from(list(SAVED)), st.data())
def test_a_file_with_mangled_bytes_loads_or_is_refused(mode, data):
    content = SAVED[mode]
    start = data.draw(st.integers(0, len(content)))
    end = start + data.draw(st.integers(0, 3) | st.integers(0, len(content)))
    patch = data.draw(st.binary(max_size=3) | st.text('01a"[.=\n', max_size=3).map(str.encode))
    assert_usable_or_refused(content[:start] + patch + content[end:])


def slots(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from slots(node[key])


values = st.recursive(
    st.sampled_from(["solo", "duel", "versus", "custom", "you", "0123", veiled("x"), veiled("7")])
    | st.one_of(st.integers(), st.booleans(), st.floats(), st.dates(), st.text(max_size=4)),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner, max_size=2)
    ),
    max_leaves=3,
)


@given(st.sampled_from(list(SAVED)), st.none() | values, st.data())
def test_a_file_with_a_value_changed_or_gone_loads_or_is_refused(mode, value, data):
    document = tomllib.loads(SAVED[mode].decode())
    places = list(slots(document))
    node, key = places[data.draw(st.integers(0, len(places) - 1))]
    if value is None:
        del node[key]
    else:
        node[key] = value
    assert_usable_or_refused(tomli_w.dumps(document).encode())
