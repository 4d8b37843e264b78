"""The paper game as a value, and in the game file."""

import random
from datetime import UTC, datetime

import pytest

from bullscows.core.errors import InputError
from bullscows.core.rules import Answer, Rules
from bullscows.game.game import YOU, Move
from bullscows.game.modes.paper import paper
from bullscows.gamefile.decode import decode
from bullscows.gamefile.encode import encode
from bullscows.gamefile.state import State
from tests.brute import marks

NOW = datetime.now(UTC)


@pytest.mark.parametrize("seed", range(20))
def test_any_run_of_changes_keeps_one_score_a_guess_and_survives_a_save(seed):
    chance, game, held = random.Random(seed), paper(Rules(2, "123")), {}
    for _ in range(15):
        if held and (game.over or chance.random() < 0.3):
            guess = chance.choice([*held, None])
            game = game.undone(guess)
            del held[guess or list(held)[-1]]
        else:
            guess = "".join(chance.choices("123", k=2))
            held[guess] = chance.choice([(0, 0), (0, 1), (1, 0), (0, 2), (2, 0)])
            game = game.recorded(Move(YOU, Answer(guess, *held[guess])))
        assert game.answers == tuple((guess, *score) for guess, score in held.items())
        fits = [
            code
            for code, score in held.items()
            if score == (2, 0) and code[0] != code[1]
            if all(tuple(marks(code, guess)) == held[guess] for guess in held)
        ]
        assert (game.status == "won", game.revealed_secret) == (bool(fits), next(iter(fits), None))
        state = State().ended(game) if game.over else State(game=game)
        loaded = decode(encode(state), NOW)
        assert loaded.game == game
        if game.over:
            assert (loaded.history.game(1).game, loaded.stats) == (game, {})


@pytest.mark.parametrize("answer", [("012", 0, 0), ("012a", 0, 0), ("0123", 3, 2), ("0123", -1, 1)])
def test_an_answer_must_be_one_of_the_game(answer):
    with pytest.raises(InputError):
        paper(Rules()).recorded(Move(YOU, Answer(*answer)))
