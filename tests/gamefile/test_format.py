"""The files in fixtures/ were written by version 1. They must always load: never edit them."""

import tomllib
from pathlib import Path

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from bullscows.game.state import Settings
from bullscows.game.stats import Record
from bullscows.gamefile.decode import decode
from bullscows.gamefile.encode import encode
from bullscows.gamefile.fields import FormatError
from bullscows.gamefile.veil import unveiled, veiled
from bullscows.views.board import board
from bullscows.views.statistics import statistics

SAVED = {
    mode: (Path(__file__).parent / "fixtures" / f"{mode}.toml").read_bytes()
    for mode in ("solo", "duel", "versus")
}


def test_the_solo_fixture_holds_what_was_saved():
    state = decode(SAVED["solo"])
    assert state.settings == Settings("solo", "easy", "normal", sound=False)
    assert state.stats == {("solo", "easy"): Record({2: 1}, streak=1, best_streak=1)}
    assert state.game.answers == (("0123", 1, 1), ("ab01", 0, 4))
    assert state.game.viewer.marks.rows == ({"2": "out", "3": "out"}, {"0": "in"}, {}, {}, {})
    assert (state.game.draft, state.game.attempts_left) == ("0b", 7)


def test_the_duel_fixture_holds_what_was_saved():
    game = decode(SAVED["duel"]).game
    assert (game.difficulty, game.seed, len(game.moves)) == ("crazy", 2024, 4)
    assert game.secrets == {"you": "9012", "computer": "4271"}


def test_the_versus_fixture_holds_what_was_saved():
    game = decode(SAVED["versus"]).game
    assert game.secrets == {"Zoë": "cat", '[bold] "Bo"': "dog"}
    assert [player.marks.symbols for player in game.players] == [{}, dict.fromkeys("xyz", "out")]


@pytest.mark.parametrize(("mode", "code"), [("solo", "0a1b"), ("duel", "4271"), ("versus", "dog")])
def test_each_fixture_can_be_played_to_its_end(run, game_path, mode, code):
    game_path.write_bytes(SAVED[mode])
    assert run("guess", code, "--json").json["secret"] == code


@pytest.mark.parametrize("mode", SAVED)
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
        ("solo", '"custom"', '"normal"', "does not match"),
        ("solo", 'computer = "', 'computer = "GG', "altered"),
        ("solo", "place = 1", "place = 5", "at most 4"),
        ("solo", "sound =", "noise =", "'settings.noise' is not a known key; notes go in #"),
        ("solo", "sound =", "Sounds =", "may stand for 'sound'"),
        ("solo", "version = 1", "version = 1\nowner = 'Ann'", "'owner' is not a known key"),
        ("solo", "[settings]", "[setings]", "may stand for 'settings'"),
        ("solo", "version = 1", "", "'version' is missing"),
        ("solo", "version = 1", "version = '1'", "'version' should be a whole number"),
        ("solo", "best_streak = 1", "best_streak = 2", "does not fit"),
        ("solo", "\n2 = 1", "\n0 = 1", "number of guesses"),
        ("duel", "length = 4", "length = 5", "not those of this mode"),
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
        (b"version = 2", "upgrade"),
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
    assert statistics(state.stats, 40).plain
    assert state.game is None or board(state.game, state.stats, 40).plain


@settings(max_examples=300)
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


@settings(max_examples=300)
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
