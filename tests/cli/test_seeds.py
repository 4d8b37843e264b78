"""What a seed deals and plays is promised to scripts. These values came from release 1.0."""

import pytest


@pytest.mark.slow_after_first
@pytest.mark.parametrize(
    ("level", "seed", "code", "guesses"),
    [
        ("easy", 7, "7624", "2837 6354 1709 0192 9012"),
        ("easy", 2024, "1986", "7830 1752 9253 1209 9012"),
        ("normal", 7, "7624", "2837 6354 1709 0192 0921 9012"),
        ("normal", 2024, "1986", "7830 1752 9253 1209 9012"),
        ("hard", 7, "7624", "8471 5102 2160 1203 9012"),
        ("hard", 2024, "1986", "3578 4296 0461 2910 1902 9012"),
        ("crazy", 7, "7624", "8471 0124 5240 2016 3012 9012"),
        ("crazy", 2024, "1986", "3578 4296 0461 2910 1902 9012"),
    ],
)
def test_a_seeded_duel_is_played_alike_in_every_release(run, level, seed, code, guesses):
    run("duel", "9012", "-d", level, "--seed", seed)
    run("guess", *["0123"] * 40)
    game = run("show", "--json").json
    played = [move["guess"] for move in game["moves"] if move["player"] == "computer"]
    assert (game["secret"], played) == (code, guesses.split())
