async def test_a_puzzle_is_chosen_hinted_at_solved_and_explained(opened, file):
    async with opened() as player:
        await player.click("Puzzle")
        await player.sees("clues to compare")
        await player.click("Easy")
        await player.sees("one clue at a time")
        await player.click("Play")
        await player.sees("Puzzle · easy", "3 attempts left")
        await player.press("question_mark")
        await player.sees("has nothing right")
        code = file.read().game.viewer.target
        await player.guess(code)
        await player.sees("You win!")
        await player.press("t")
        await player.sees("was a puzzle")
        await player.press("r")
        await player.sees("1. Clue")
    assert list(file.read().stats) == [("puzzle", "easy")]


async def test_a_quick_second_click_meets_the_levels_that_the_first_one_showed(opened, file):
    async with opened() as player:
        await player.settle()
        await player.press(*map(player.find, ["Puzzle", "Easy", "│ +(Play)"]))
        await player.sees("Puzzle · easy")
    assert file.read().settings.levels["solo"] == "normal"
