import tomllib
from datetime import UTC, datetime, timedelta

import pytest
import tomli_w

HEADER = "number\tfinished\tmode\tdifficulty\tstatus\tguesses\tpractice"


@pytest.fixture
def played(run):
    run("new", "--secret", "4271")
    run("guess", "0123", "4567", "4271")
    run("duel", "9012", "--seed", 7)
    run("guess", "0123", "7624")
    run("versus", input="A'''n\nBo\ncat\ndog\ndot\ncat\n")
    run("new", "--seed", 1)
    run("guess", "0123")
    run("new")


def numbers(run, *arguments):
    return [game["number"] for game in run("history", "--json", *arguments).json]


def test_before_any_game(run, game_path):
    assert run("history") == (0, HEADER + "\n", "")
    assert run("history", "--grade", "--json").json == []
    run("history", 1).assert_refused(1, "no game 1")
    assert not game_path.exists()


def test_every_mode_is_kept_in_the_one_file(run, played, game_path):
    header, *rows = run("history").out.splitlines()
    assert header == HEADER
    assert [row.split("\t")[2:] for row in rows] == [
        ["solo", "normal", "won", "3", "yes"],
        ["duel", "normal", "won", "2", "no"],
        ["versus", "-", "won", "1", "no"],
        ["solo", "normal", "lost", "1", "no"],
    ]
    finished = datetime.fromisoformat(run("history", "--json").json[0]["finished"])
    assert abs(datetime.now(UTC) - finished) < timedelta(hours=1)
    assert numbers(run, "-n", 2) == [3, 4]
    assert list(game_path.parent.iterdir()) == [game_path]
    assert tomllib.loads(game_path.read_text())["history"]["latest"] == 4


def test_a_past_game_is_shown_as_it_was_at_its_end(run, shell):
    shell("bullscows new --secret 4271; bullscows mark 89 --out; bullscows guess 0123 4271")
    picture, value = run("show").out, run("show", "--json").json
    shell("bullscows new --secret 4271; bullscows guess 4271")
    assert (run("history", 1).out, run("history", 1, "--json").json) == (picture, value)


def test_grades_are_the_sums_of_the_reviews(run, played):
    for game in run("history", "--grade", "--json").json:
        moves = run("review", "--past", game["number"], "--json").json["moves"]
        assert game["cost"] == pytest.approx(sum(move["cost"] for move in moves))
        assert game["luck"] == pytest.approx(sum(move["luck"] for move in moves))


def test_a_game_too_large_to_grade_is_still_listed(run, shell):
    shell("bullscows new --length 8 --symbols a-z; bullscows guess abcdefgh; bullscows resign")
    result = run("history", "--grade", "--json")
    assert result.json[0]["cost"] is None
    assert "Game 1 is not graded" in result.err


@pytest.mark.slow
def test_the_trend_leaves_out_practice_and_games_given_up(shell, terminal):
    shell("""
        for guesses in '0123 0123' '0123 0123' 0123 0123; do
            bullscows new --seed 1; bullscows guess $guesses
            while g=$(bullscows solve --game); do bullscows guess $g; done
        done
        bullscows new --seed 1; bullscows guess 0123 0123 0123; bullscows resign
        bullscows new --seed 1; bullscows guess 0123 0123 0123
        bullscows new --secret 4271; bullscows guess 0123 0123 0123 4271
    """)
    screen = terminal("history", "--grade").finish().out
    assert "Your cost is falling: 1.00 a game in the earlier half, and 0.00 since." in screen


def test_the_oldest_games_go_and_numbers_stay(run, shell, game_path):
    shell("bullscows new --secret 4271; bullscows guess 4271; bullscows new --secret 4271")
    head, _, line = game_path.read_text().removesuffix("'''\n").partition("'''\n1 ")
    lines = "".join(f"{number} {line}" for number in range(1, 10_001))
    game_path.write_text(f"{head}'''\n{lines}'''\n".replace("latest = 1", "latest = 10000"))
    run("guess", "4271")
    assert numbers(run, "--all") == list(range(2, 10_002))
    assert numbers(run) == list(range(9_982, 10_002))
    run("history", 1).assert_refused(1)


@pytest.mark.slow_after_first
@pytest.mark.parametrize("edited", ["latest = 1\n", ""])
def test_a_lost_count_gives_no_number_twice(run, shell, game_path, edited):
    shell("for game in 1 2 3; do bullscows new; bullscows resign; done")
    game_path.write_text(game_path.read_text().replace("latest = 3\n", edited))
    shell("bullscows new; bullscows resign")
    assert numbers(run) == [1, 2, 3, 4]


def test_long_games_are_bounded_by_size(run, shell, game_path):
    shell("bullscows new --secret 4271; bullscows guess 4271; bullscows new --secret 4271")
    padded = game_path.read_text().replace('{"mode"', "{" + " " * (7 * 2**20 - 300) + '"mode"')
    game_path.write_text(padded)
    run("guess", "4271")
    assert numbers(run) == [2]


@pytest.mark.slow_after_first
@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b'"mode":"duel"', b"\"mode\":\"\xff\x00'''"),
        (b'"mode":"duel"', b'"mode":7'),
        (b'{"mode":"duel"', b"[" * 100_000),
        (b" won 2 ", b" won "),
    ],
    ids=["bytes", "type", "nesting", "column"],
)
def test_a_damaged_past_game_harms_no_other(run, played, game_path, old, new):
    game_path.write_bytes(game_path.read_bytes().replace(old, new))
    assert run("resign").code == 0
    assert numbers(run) == [1, 3, 4, 5]
    assert "1 damaged game" in run("history").err
    run("history", 2).assert_refused(4, "Game 2", "damaged")
    assert new in game_path.read_bytes()


@pytest.mark.parametrize(
    "resave",
    [lambda text: text.replace("\n", "\r\n"), lambda text: tomli_w.dumps(tomllib.loads(text))],
    ids=["CRLF", "a TOML tool"],
)
def test_the_history_survives_other_programs(run, played, game_path, resave):
    game_path.write_text(resave(game_path.read_text()))
    run("resign")
    assert numbers(run) == [1, 2, 3, 4, 5]
    assert run("history", 3, "--json").json["winner"] == "Bo"


def test_a_file_cut_short_in_the_history_still_plays(run, played, game_path):
    game_path.write_bytes(game_path.read_bytes()[:-30])
    run("resign")
    assert numbers(run) == [1, 2, 3, 5]


def test_a_reset_of_the_statistics_keeps_the_history_and_says_so(run, played):
    assert "past games are kept" in run("stats", "--reset", "--force").err
    assert numbers(run) == [1, 2, 3, 4]


def test_stats_on_a_terminal_show_the_average_and_recent_form(terminal, played):
    screen = " ".join(terminal("stats", columns=40).finish().out.split())
    assert "Average 3.00 a win Recent 3 L" in screen


def test_a_huge_count_lists_every_game(run, played):
    assert numbers(run, "-n", 10**30) == numbers(run, "--all")


def test_no_review_is_suggested_of_a_game_with_no_guesses(shell, terminal):
    shell("bullscows new; bullscows resign")
    for arguments in ["--grade"], [], [1]:
        assert "review" not in terminal("history", *arguments).finish().out
    shell("bullscows new --secret 4271; bullscows guess 4271; bullscows new; bullscows resign")
    assert "review --past 2" in terminal("history", "--grade").finish().out
