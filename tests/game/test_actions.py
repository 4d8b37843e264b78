"""What only a front end that stays open can reach. The commands' tests cover the rest."""

import pytest

from bullscows.actions import dealing
from bullscows.actions import playing as actions
from bullscows.core.errors import GameChangedError, InputError
from bullscows.game.presets import SOLO
from bullscows.gamefile import GameFile
from bullscows.gamefile.state import Settings


@pytest.fixture
def file():
    file = GameFile()
    actions.start(file, dealing.deal_solo(SOLO["normal"], secret="4271"))
    return file


def test_a_draft_lasts_until_it_is_played(file):
    actions.save_draft(file, "0123")
    actions.guess(file, ["4567"])
    assert file.read().margin.draft == "0123"
    actions.guess(file, ["0123"])
    assert file.read().margin.draft == ""


@pytest.mark.parametrize("draft", ["00", "0a", "01234"])
def test_a_draft_must_be_the_start_of_a_legal_guess(file, draft):
    with pytest.raises(InputError):
        actions.save_draft(file, draft)


def test_a_guess_at_a_game_that_has_moved_on_is_refused(file):
    seen = file.read().game
    actions.mark(file, "12", None, "out")
    actions.save_draft(file, "0")
    actions.guess(file, ["0123"], seen)
    with pytest.raises(GameChangedError):
        actions.guess(file, ["4567"], seen)
    assert file.read().game.attempts_used == 1


def test_choices_are_remembered(file):
    actions.set_sound(file, False)
    actions.start(file, dealing.deal_duel("hard", "1234"), remember="hard")
    assert file.read().settings == Settings("duel", {"solo": "normal", "duel": "hard"}, sound=False)
