"""The results screen, and the past games, reviews and retries behind it."""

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
        await player.guess("0124")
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
        await player.sees("42 cracked in 2 guesses", "Codes left", "Luck", "1 12 Best")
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
        assert player.highlights("Play")
        await player.click("Last result")
        await player.sees("You win!")


def finish(file, secret, guesses):
    actions.start(file, dealing.deal_solo(Setup("custom", Rules(3, "123456")), secret=secret))
    actions.guess(file, guesses)


async def test_past_games_are_listed_shown_and_reviewed_from_the_menu(playing, file):
    finish(file, "456", ["123", "123", "456"])
    finish(file, "321", ["321"])
    async with playing(guesses=["0123"]) as player:
        before = file.read()
        await player.press("escape")
        await player.click("Past games")
        await player.sees("Result Guesses 2 ", "won 1 1 ", "won 3")
        await player.press("down", "enter")
        await player.sees("2 123 0 0", "The code 456")
        await player.press("r")
        await player.sees("Game 1: a review of your guesses.", "Costliest: guess 2")
        await player.press("end")
        await player.sees("It spent 3 places on 1, 2 and 3, already ruled out.")
        await player.press(*["escape"] * 4)
        await player.sees("11 attempts left")
    assert file.read() == before


async def test_a_past_game_opens_at_a_click(opened, file):
    finish(file, "456", ["123", "123", "456"])
    finish(file, "321", ["321"])
    async with opened() as player:
        await player.press("escape", "p")
        await player.click("won +3")
        await player.sees("The code 456")


async def test_a_retry_goes_back_to_the_worst_guess_and_compares_the_new_one(opened, file):
    finish(file, "456", ["123", "123", "456"])
    async with opened() as player:
        await player.press("escape", "t")
        await player.sees("retry of game 1", "1 123 0 0", "2 ···")
        await player.guess("564")
        await player.sees("Better than in game 1: 564")


async def test_a_retry_asks_before_it_gives_up_a_game(playing, file):
    finish(file, "456", ["123", "123", "456"])
    async with playing(guesses=["0123"]) as player:
        await player.press("escape")
        await player.click("Retry last game")
        await player.sees("Give up the unfinished solo game?")


async def test_a_game_with_no_guess_has_nothing_to_review_or_retry(playing, file):
    async with playing() as player:
        actions.resign(file)
        await player.sees("You resigned.")
        await player.press("t")
        await player.sees("No retry. Game 1 has no guess to retry.")
        await player.press("r")
        await player.sees("no guess to review")


async def test_a_damaged_past_game_is_named(opened, file):
    finish(file, "456", ["456"])
    finish(file, "321", ["321"])
    file.path.write_text(file.path.read_text().replace('"guesses":"456"', '"guesses":"4"'))
    async with opened() as player:
        await player.press("escape", "p", "down", "enter")
        await player.sees("Game 1 of the history is damaged")
