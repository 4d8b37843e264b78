"""The results screen, and the review behind it."""

from bullscows.actions import dealing
from bullscows.actions import playing as actions
from bullscows.core.rules import LETTERS, Rules
from bullscows.game.presets import SOLO, Setup


async def test_a_win_shows_the_attempts_your_best_and_the_statistics(playing, file):
    actions.start(file, dealing.deal_solo(SOLO["normal"], secret="0123"))
    actions.guess(file, ["0123"])
    async with playing() as player:
        await player.guess("1234", "4271")
        await player.sees("You win!", "The code 4271", "Attempts 2 of 12", "Your best 1 on normal")
        await player.sees("Wins 2 (100%)", "Guesses per win")
        await player.press("enter", "enter")
        await player.sees("12 attempts left")


async def test_the_code_is_shown_only_once_the_game_is_lost(playing):
    async with playing(guesses=["0123"] * 11) as player:
        assert "4271" not in player.text
        await player.guess("0123")
        await player.sees("Out of attempts.", "The code 4271", "Losses 1")


async def test_a_duel_shows_each_sides_count_and_both_codes(playing):
    async with playing(dealing.deal_duel("easy", "5678", seed=1, computers="4271")) as player:
        await player.guess("4271")
        await player.sees("You cracked 4271 in 1 guess", "Computer missed 5678 in 1 guess")


async def test_the_review_is_one_key_away(playing):
    small = dealing.deal_solo(Setup("custom", Rules(2, "1234")), secret="42")
    async with playing(small, ["12"]) as player:
        await player.guess("42")
        await player.press("r")
        await player.sees("42 cracked in 2 guesses", "Codes left", "Luck")
        await player.press("escape")
        await player.sees("You win!")


async def test_past_the_solvers_limit_the_review_names_it(playing):
    async with playing(dealing.deal_solo(Setup("custom", Rules(8, LETTERS), 1))) as player:
        await player.guess("abcdefgh")
        await player.press("r")
        await player.sees("No review.", "4,000,000")


async def test_the_last_result_can_be_seen_again_from_the_opening_dialog(opened, file):
    actions.start(file, dealing.deal_solo(SOLO["normal"], secret="4271"))
    actions.guess(file, ["4271"])
    async with opened() as player:
        assert "> Play <" in player.text
        await player.click("Last result")
        await player.sees("You win!")
