"""The game file belongs to every command, and may change or fail at any moment."""

import errno

import pytest

from bullscows.actions import dealing
from bullscows.actions import playing as actions
from bullscows.game.modes.versus import versus
from bullscows.game.presets import SOLO

EASY = dealing.deal_solo(SOLO["easy"], secret="427")


async def test_a_move_made_elsewhere_appears_and_keeps_the_draft(playing, file):
    async with playing() as player:
        await player.press(*"42")
        actions.guess(file, ["0123"])
        actions.mark(file, "5", None, "out")
        await player.sees("Another command played 0123.", "1 0123 0 2", "-5-", "4 2 ___")


async def test_a_game_won_elsewhere_shows_its_result_and_counts_once(playing, file):
    async with playing() as player:
        actions.guess(file, ["4271"])
        await player.sees("You win!")
    assert file.read().stats["solo", "normal"].wins == 1


async def test_the_board_follows_a_game_that_is_replaced_or_removed(playing, file):
    async with playing() as player:
        await player.press("up")
        actions.start(file, EASY)
        await player.sees("Another command started a solo game.", "Solo · easy")
        file.path.unlink()
        await player.sees("The game is no longer in the file.", "Bulls and Cows")


async def test_a_versus_game_started_elsewhere_closes_the_board(playing, file):
    async with playing() as player:
        actions.start(file, versus(("Ann", "Bo"), ("cat", "dog")))
        await player.sees("Bulls and Cows")
        await player.press("up")
        await player.sees("versus --continue")


@pytest.fixture
def unseen(monkeypatch):
    """The screen never looks at the file unprompted, so another command always gets in first."""
    monkeypatch.setattr("bullscows.play.app._SECONDS_BETWEEN_RELOADS", 1000)


async def test_a_guess_is_not_played_over_a_move_that_was_never_shown(playing, file, unseen):
    async with playing(EASY) as player:
        await player.press(*"345")
        actions.guess(file, ["012"])
        await player.press("enter")
        await player.sees("Another command changed the game", "1 012", "3 4 5 ")
    assert [answer.guess for answer in file.read().game.answers] == ["012"]


async def test_a_note_outlives_a_move_made_elsewhere_but_not_its_game(playing, file, unseen):
    async with playing(EASY) as player:
        actions.guess(file, ["012"])
        await player.press("4")
        assert (file.read().game.attempts_used, file.read().margin.draft) == (1, "4")

        other = actions.start(file, dealing.deal_solo(SOLO["easy"], secret="123")).state
        await player.press("space")
    assert file.read() == other


async def test_a_damaged_file_is_left_alone_and_play_goes_on_once_it_is_mended(playing, file):
    async with playing(guesses=["0123"]) as player:
        sound = file.path.read_bytes()
        file.path.write_text("[bold] oops")
        await player.press("4", "space")
        await player.sees("is damaged", "1 0123 0 2")
        assert file.path.read_text() == "[bold] oops"
        file.path.write_bytes(sound)
        await player.until(lambda: "is damaged" not in player.text)
        await player.guess("4271")
        await player.sees("You win!")


async def test_a_guess_that_cannot_be_saved_is_not_answered(playing, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    async with playing() as player:
        await player.press(*"4271")
        with monkeypatch.context() as patch:
            patch.setattr("os.fsync", full)
            await player.press("enter")
            await player.sees("No space left on device", "12 attempts left", "4 2 7 1")
        await player.press("enter")
        await player.sees("You win!")
