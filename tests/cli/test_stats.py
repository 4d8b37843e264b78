import pytest

HEADER = "mode\tdifficulty\twins\tlosses\tdraws\twin_rate\tstreak\tbest_streak\tbest\tguesses\n"


@pytest.fixture
def played(shell):
    shell("""
        bullscows new --attempts 1 --secret 4271 && bullscows guess 0123
        bullscows new --secret 012 && bullscows guess 345 678 012
        bullscows new --secret 012 && bullscows guess 012
    """)


def test_before_any_game(run, game_path):
    assert run("stats") == (0, HEADER, "")
    assert run("stats", "--json").json == []
    assert run("stats", "--reset", "--force").code == 0
    assert not game_path.exists()


def test_each_difficulty_has_its_own_record(run, terminal, played):
    assert run("stats").out == (
        f"{HEADER}solo\teasy\t2\t0\t0\t1.000\t2\t2\t1\t1:1,3:1\n"
        "solo\tcustom\t0\t1\t0\t0.000\t0\t0\t-\t-\n"
    )
    assert run("stats", "--json").json[0] == {
        "mode": "solo",
        "difficulty": "easy",
        "wins": 2,
        "losses": 0,
        "draws": 0,
        "win_rate": 1,
        "streak": 2,
        "best_streak": 2,
        "best": 1,
        "average": 2,
        "guesses": {"1": 1, "3": 1},
    }
    assert " 1 ███ 1\n  2 ·\n  3 ███ 1\n" in terminal("stats", columns=40).finish().out


def test_a_reset_needs_force_in_a_script_and_keeps_the_game(run, played):
    run("stats", "--reset").assert_refused(2, "--force")
    assert run("stats", "--reset", "--force", "--json").json == []
    assert run("stats").out == HEADER
    assert run("show", "--status").out == "won\n"


def test_a_reset_asks_on_a_terminal(run, terminal, played):
    assert terminal("stats", "--reset").expect("[y/N]").type("n\n").finish().code == 1
    assert run("stats").out != HEADER
    assert terminal("stats", "--reset").expect("[y/N]").type("Yes\n").finish().code == 0
    assert run("stats").out == HEADER
