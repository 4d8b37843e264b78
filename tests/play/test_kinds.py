"""Colours, and duels by other rules."""

from textual.events import Paste

from bullscows.actions.dealing import deal_duel, deal_solo
from bullscows.core.palette import Palette
from bullscows.core.rules import ENGLISH, Rules
from bullscows.game.presets import Setup


def colours(names):
    palette = Palette.of(names)
    return Rules(4, palette.symbols, repeats=True, palette=palette)


def solo(names):
    return deal_solo(Setup("custom", colours(names)), secret="aabc")


async def test_mastermind_is_started_here_and_offered_again(opened, file):
    async with opened() as player:
        await player.click("Mastermind")
        await player.sees("4 pegs in 6 colours, 10 attempts.")
        await player.guess("", "rragb")
        await player.sees("1 red,red,green,blue", "type r g b y o p")
    assert file.read().game.rules == colours("6")
    async with opened() as player:
        await player.sees("4 pegs in 6 colours, 10 attempts.")


async def test_each_colour_has_a_key_even_if_it_shares_its_initial(playing):
    async with playing(solo("blue,black,赤,lime")) as player:
        await player.sees("type b a 1 l", "│ blue │", "│ a black │", "│ lime │")
        await player.press(*"ba1")
        await player.click("│ (lime) │")
        await player.press("enter")
        await player.sees("1 blue,black,赤,lime 1 2")


async def test_a_pasted_code_is_read_by_name_and_a_hint_is_told_by_name(playing, file):
    async with playing(solo("6")) as player:
        await player.press(Paste("red,purple"))
        await player.sees("'purple' is not a colour")
        await player.press(Paste("green,red,red,blue"), "enter", "exclamation_mark")
        await player.sees("1 green,red,red,blue 2 2", "(Tab types it)")
        assert player.find(r"Try (\w+,){3}\w+ ")
        await player.guess("rrgb")
        await player.sees("You win!", "The code red,red,green,blue")


async def test_a_duel_in_colours_shows_keys_where_names_do_not_fit(playing):
    game = deal_duel("hard", "aacf", seed=1, computers="ddee", rules=colours("6"))
    async with playing(game, size=(40, 16)) as player:
        await player.guess("yoyo")
        await player.sees("Computer → rrbp", "1 yoyo 2 2", "[yellow]")


async def test_a_word_duel_is_started_with_a_word_of_the_list(opened, file):
    async with opened() as player:
        await player.click("Duel")
        await player.click("Digits +(Word)")
        await player.guess("", "qwer")
        await player.sees("'qwer' is not in the built-in word list")
        await player.press("ctrl+u")
        await player.guess("love", "zzzz")
        await player.sees("Computer → love", "1 zzzz")
    assert file.read().game.rules.words == ENGLISH
