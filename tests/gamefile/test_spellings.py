"""The game file is TOML, however it is spelled."""

import json
import random
import tomllib
from datetime import UTC, datetime
from pathlib import Path

import pytest
import tomli_w

from bullscows.gamefile.decode import decode as decode_at
from bullscows.gamefile.encode import encode
from bullscows.gamefile.sections import FormatError

FIXTURES = Path(__file__).parent / "fixtures"
SAVED = (FIXTURES / "history.toml").read_text()
HEAD, HISTORY = SAVED[: SAVED.index("[history]")], SAVED[SAVED.index("[history]") :]
HISTORY_FIRST = HEAD.replace("[settings]", f"{HISTORY}\n[settings]")
DECOYS = "", "", " # games = '''", ' # """ it\'s', " # " + "." * 200


def decode(text):
    return decode_at(text.encode(errors="surrogateescape"), datetime(2026, 1, 1, tzinfo=UTC))


class Speller:
    """Writes TOML, and makes each free choice at random."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.pick = self.chance.choice

    def document(self, values):
        end = self.pick(["\n", "\r\n"])
        return ("\n".join(self.table([], values)) + self.pick(["", "\n"])).replace("\n", end)

    def table(self, path, values):
        headed = [key for key in values if type(values[key]) is dict and self.pick([0, 1, 1])]
        for pair in self.pairs({key: values[key] for key in values if key not in headed}):
            yield self.pick(["", "", "  ", "\t"]) + pair + self.pick(DECOYS)
        for key in self.shuffled(headed):
            yield f"{self.pick(['', '  '])}[{self.key([*path, key])}]"
            yield from self.table([*path, key], values[key])

    def pairs(self, values, path=()):
        for key in self.shuffled(values):
            if type(values[key]) is dict and values[key] and self.pick([0, 1]):
                yield from self.pairs(values[key], (*path, key))
            else:
                yield self.key([*path, key]) + self.pick([" = ", "="]) + self.value(values[key])

    def key(self, path):
        return ".".join(
            self.pick([json.dumps(key), *[key] * 3 * (key.isascii() and key.isalnum())])
            for key in path
        )

    def value(self, value):
        match value:
            case dict():
                return "{" + ", ".join(self.pairs(value)) + "}"
            case list():
                return "[" + self.pick([",", ",\n"]).join(map(self.value, value)) + "]"
            case str():
                return self.string(value)
        return json.dumps(value)

    def string(self, text):
        basic = json.dumps(text, ensure_ascii=False)
        kinds = [basic, f'""{basic}""', f'"""\\\n  {basic[1:]}""', f"'''{text}'''"]
        kinds += [f"'''\n{text}'''"] * 2
        return self.pick(kinds + [f"'{text}'"] * ("'" not in text and "\n" not in text))

    def shuffled(self, keys):
        return self.chance.sample(list(keys), len(keys))


def assert_the_same(text, original):
    state = decode(text)
    assert state == decode(original)
    assert tomllib.loads(encode(state).decode()) == tomllib.loads(encode(decode(original)).decode())


def with_games(text, count):
    """The file with its last past game, `count` times over."""
    values = tomllib.loads(text)
    line = values["history"]["games"].splitlines()[-1].partition(" ")[2]
    games = "".join(f"{number} {line}\n" for number in range(1, count + 1))
    return values | {"history": {"latest": count, "games": games}}


@pytest.mark.slow_after_first
@pytest.mark.parametrize("name", ["history", "duel", "versus"])
def test_seeded_respellings_load_as_the_same_state(name):
    original = (FIXTURES / f"{name}.toml").read_text()
    values = tomllib.loads(original)
    for seed in range(100):
        text = Speller(seed).document(values)
        assert tomllib.loads(text) == values
        assert_the_same(text, original)


@pytest.mark.parametrize("text", [SAVED, HISTORY_FIRST], ids=["last", "first"])
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("", ""),
        ("}\n'''", "}\n  '''"),
        ("}\n'''", "}'''"),
        ("}\n'''", "}\n\n''' # the end"),
        ("\n", "\n    "),
        ("\n", "\r\n"),
    ],
)
def test_an_edit_of_the_layout_changes_nothing(text, old, new):
    assert_the_same(text.replace(old, new), SAVED)


@pytest.mark.parametrize("ending", ["}\n", "}\n''", "}'''\n'''\n", "}\n  '''\n'''\n"])
def test_a_file_that_was_cut_short_or_closed_twice_is_mended(ending):
    assert_the_same(SAVED.replace("}\n'''\n", ending), SAVED)


def test_an_open_string_swallows_no_table():
    with pytest.raises(FormatError, match="damaged"):
        decode(HISTORY_FIRST.replace("}\n'''", "}"))


def test_another_key_called_games_is_not_the_history():
    with pytest.raises(FormatError, match=r"'settings\.games' is not a known key"):
        decode(SAVED.replace("[settings]", "[settings]\ngames = '''\n1\n'''"))


def test_a_fault_after_the_history_has_its_true_line_number():
    line = HISTORY_FIRST.count("\n") + 1
    with pytest.raises(FormatError, match=f"at line {line},"):
        decode(HISTORY_FIRST + "hm\n")


def test_a_bad_byte_in_a_past_game_is_kept_wherever_the_history_stands():
    assert b"\xff" in decode(HISTORY_FIRST.replace("Ann", "\udcff")).history.lines


def test_what_no_literal_string_can_hold_is_saved_as_toml():
    values = tomllib.loads(SAVED)
    values["history"]["games"] += "5 ''''\x1b\r x\n"
    saved = tomllib.loads(encode(decode(tomli_w.dumps(values))).decode())
    assert saved["history"]["games"].count("\n") == 5


@pytest.mark.parametrize("multiline", [False, True])
def test_thousands_of_games_survive_a_toml_tool(multiline):
    values = with_games(SAVED, 4000)
    text = tomli_w.dumps(values, multiline_strings=multiline)
    assert len(text) > 2**20
    assert decode(text).history.lines == values["history"]["games"].encode()


def test_games_with_a_word_list_survive_a_toml_tool(run, game_path, tmp_path):
    (tmp_path / "my.words.txt").write_text("love\nrain\n")
    run("new", "--word-list", "my.words.txt")
    run("resign")
    game_path.write_text(tomli_w.dumps(with_games(game_path.read_text(), 101)))
    assert run("new").code == 0
    assert len(run("history", "--all", "--json").json) == 101
    assert tomllib.loads(game_path.read_text())["history"]["latest"] == 101


@pytest.mark.parametrize("text", [SAVED, tomli_w.dumps(tomllib.loads(SAVED))], ids=["ours", "tool"])
@pytest.mark.parametrize(
    "padding", ["#" * 2**20, f"note = '{'x' * 2**20}'", "''," * 2**20], ids=len
)
def test_the_limit_besides_the_past_games_holds_in_any_spelling(text, padding):
    with pytest.raises(FormatError, match="1 MiB"):
        decode(f"{padding}\n{text}")


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("text", [SAVED, HISTORY_FIRST], ids=["last", "first"])
def test_saves_keep_each_of_the_owners_comments_once(run, game_path, text, line_end):
    text = text.replace("Ann", "A#n").replace("[settings]", "#\n[settings] # it's ''' café\n#")
    game_path.write_bytes(f"# mine\n{text}# the end".replace("\n", line_end).encode())
    heading = SAVED.splitlines()[0]
    for arguments in ["new", "--force"], ["guess", "0123"], ["resign"]:
        assert run(*arguments).code == 0
        top = game_path.read_bytes().decode().partition("\nversion")[0]
        assert top.split("\n") == [heading, "# mine", "#", "# it's ''' café", "#", "# the end"]
