"""A game from outside the project can change its saved state between releases."""

import runpy
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from companion.errors import CompanionError
from companion.games import catalog
from companion.recap.history import recap_of
from companion.referee.manager import GameManager
from companion.referee.referee import Referee
from companion.store import Store

EXAMPLE = SimpleNamespace(**runpy.run_path(str(Path(__file__).with_name("snowballs.py"))))


class LaterState(EXAMPLE.SnowState, kw_only=True):
    goal: int
    to_go: dict[str, int]


class LaterSnowballs(EXAMPLE.Snowballs):
    state_type = LaterState
    state_version = 3

    def upgrade_state(self, state, version):
        if version == 1:
            state["goal"] = 20
        if version == 2:
            state["to_go"] = {name: state["goal"] - score for name, score in state["scores"].items()}


@pytest.fixture
def install(monkeypatch):
    monkeypatch.setitem(catalog.GAME_MODULES, "snowballs", "snowballs")
    return lambda game: monkeypatch.setitem(sys.modules, "snowballs", SimpleNamespace(GAME=game))


@pytest.fixture
def store(tmp_path, install):
    """Ann has banked 5 under version 1, and the game is now at version 3."""
    install(EXAMPLE.GAME)
    with Store(tmp_path, sync=False) as store:
        table = GameManager(store, seed=1)
        table.start(EXAMPLE.SnowParty(players=["Ann", "Bo"]))
        table.referee.answer(5)
        table.referee.answer(False)
        install(LaterSnowballs())
        yield store


def reopen(store):
    return Referee(store, store.latest_game())


def test_each_step_is_applied_in_turn(store):
    referee = reopen(store)
    assert (referee.opened.message, referee.prompt.id, referee.prompt.player) == ("", "turn", "Bo")
    assert referee.play.state.to_go == {"Ann": 15, "Bo": 20}
    assert recap_of(store).tables[0].rows == [("Ann", 5), ("Bo", 0)]


def test_undo_upgrades_the_older_positions_too(store):
    reopen(store).undo()
    referee = reopen(store)
    assert (referee.prompt.id, referee.play.state.to_go) == ("again", {"Ann": 20, "Bo": 20})


def test_a_new_move_is_not_upgraded_again(store):
    referee = reopen(store)
    referee.answer(4)
    referee.answer(False)
    state = reopen(store).play.state
    assert (state.scores["Bo"], state.to_go["Bo"]) == (4, 20)


def test_an_older_version_of_the_game_does_not_guess_at_a_newer_state(store, install):
    reopen(store).answer(4)
    install(EXAMPLE.GAME)
    with pytest.raises(CompanionError, match="kept as it is"):
        recap_of(store)
