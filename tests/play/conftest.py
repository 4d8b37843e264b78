"""Lets a test be a coroutine, and hands it the app under Textual's pilot."""

import asyncio
import gc
import inspect
from contextlib import asynccontextmanager

import pytest

from bullscows.actions import dealing
from bullscows.actions import playing as actions
from bullscows.cli.starting.games import resuming_command
from bullscows.game.presets import SOLO
from bullscows.gamefile import GameFile
from bullscows.play.app import PlayApp
from bullscows.play.board import BoardPage
from tests.play.player import Player


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    test = pyfuncitem.obj
    if not inspect.iscoroutinefunction(test):
        return None
    names = inspect.signature(test).parameters
    asyncio.run(test(**{name: pyfuncitem.funcargs[name] for name in names}))
    return True


@pytest.fixture(autouse=True)
def one_collection():
    """Textual makes many objects, and it is quicker to collect them once, after the test."""
    gc.disable()
    yield
    gc.collect(0)
    gc.enable()


@pytest.fixture
def file(game_path):
    """The game file, as another command would use it."""
    return GameFile(game_path)


@pytest.fixture
def opened(file):
    """`async with opened() as player`: the app, at its opening dialog."""

    @asynccontextmanager
    async def opened(size=(80, 24)):
        async with PlayApp(file, resuming_command).run_test(size=size) as pilot:
            player = Player(pilot)
            await player.sees("Bulls and Cows")
            yield player

    return opened


@pytest.fixture
def playing(file):
    """`async with playing() as player`: the board of a game, by default solo against 4271."""

    @asynccontextmanager
    async def playing(game=None, guesses=(), size=(80, 24)):
        actions.start(file, game or dealing.deal_solo(SOLO["normal"], secret="4271"))
        actions.guess(file, guesses)
        app = PlayApp(file, resuming_command)
        # Going by the opening dialog would take longer than most tests do.
        app.first_page = lambda: BoardPage(app.session, app.session.game)
        async with app.run_test(size=size) as pilot:
            player = Player(pilot)
            await player.sees("Your guess")
            yield player

    return playing
