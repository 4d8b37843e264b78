from functools import reduce

from bullscows.game.game import Game
from bullscows.game.modes.duel import duel
from bullscows.game.stats import Record, counted

ENDINGS = {
    "quick win": ["4271", "0123"],
    "slow win": ["0123", "0123", "4271", "0123"],
    "draw": ["4271", "1234"],
    "loss": ["0123", "1234"],
}


def test_a_draw_or_a_loss_ends_a_streak():
    story = ["slow win", "slow win", "draw", "quick win", "loss", "slow win"]
    games = [reduce(Game.played, ENDINGS[end], duel("hard", "1234", "4271", 0)) for end in story]
    record = reduce(counted, games, {})["duel", "hard"]
    assert record == Record({1: 1, 2: 3}, losses=1, draws=1, streak=1, best_streak=2)
    assert (record.wins, record.win_rate, record.best) == (4, 4 / 6, 1)
