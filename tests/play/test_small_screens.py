"""At 40x16 the guesses come before the grid."""

import pytest
from rich.text import Text

from bullscows.actions.dealing import deal_duel
from bullscows.core.rules import ENGLISH, LETTERS, Rules

SMALL = 40, 16
GUESSES = ["0123", "4567", "8901", "2345", "6789", "1357"]
ROWS = [f"{number} {guess}" for number, guess in enumerate(GUESSES, start=1)]


@pytest.fixture
def long_hint(monkeypatch):
    monkeypatch.setattr(
        "bullscows.play.board.BoardPage.remark", lambda _: Text("a\nlong\nwordy\nhint")
    )


async def test_six_guesses_and_the_pad_are_in_sight(playing):
    async with playing(guesses=GUESSES, size=SMALL) as player:
        await player.sees(*ROWS, "[0]", "[9]", "6 attempts left")


async def test_six_guesses_stay_in_sight_beside_a_hint_of_four_lines(playing, long_hint):
    async with playing(guesses=GUESSES, size=SMALL) as player:
        await player.sees(*ROWS, "a long wordy hint", "Del Guess")
        await player.click("Del")
        await player.sees("[0]", "[9]", ROWS[-1])


async def test_the_grid_comes_back_before_a_mark_is_made(playing, file):
    async with playing(guesses=GUESSES, size=SMALL) as player:
        assert "In code" not in player.text
        await player.press("space")
        await player.sees("In code", ROWS[-1])
        assert not file.read().margin.grids
        await player.press("space")
        await player.sees("In code ×")
        await player.press("1")
        await player.sees(*ROWS)


async def test_a_duel_with_the_longest_words_fits(playing):
    game = deal_duel("easy", "planet", 1, "widely", Rules(6, LETTERS, words=ENGLISH))
    async with playing(game, ["abcdef", "ghijkl"], size=SMALL) as player:
        await player.sees("1 abcdef", "2 ghijkl", "Computer → planet", "[z]", "left.")


@pytest.mark.slow_after_first
@pytest.mark.parametrize("width", [32, 40, 50, 62])
async def test_the_footer_has_only_whole_keys(playing, width):
    async with playing(size=(120, 16)) as player:
        await player.sees("Esc Menu", "PgUp Scroll")
        whole = set(player.lines[-1].strip().split("  "))
        await player.resize(width, 16)
        await player.sees("Esc Menu ? Hint")
        assert set(player.lines[-1].strip().split("  ")) < whole
