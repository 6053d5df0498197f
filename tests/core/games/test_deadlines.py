"""A move made just before time is up, whose commit is slow."""

import asyncio
import threading
from contextlib import closing

import pytest

from pharaohs_tomb.common.refusals import Unavailable
from pharaohs_tomb.core.games import moves, view
from pharaohs_tomb.core.games.store import with_id
from pharaohs_tomb.db.opening import open_database
from pharaohs_tomb.features.races import lobby, views
from pharaohs_tomb.features.races.messages import NewRace
from tests.support.rows import add_player, first_move
from tests.support.world import SAFE_SEEDS, MovableClock


@pytest.fixture
def timed(database, tmp_path):
    """A database, a started race, and its one racer's first move."""
    with closing(open_database(database, clock=MovableClock(tmp_path / "clock"))) as opened:

        def start(tx):
            race = lobby.create(tx, host := add_player(tx), NewRace(seconds=900))
            race = lobby.start(tx, race["id"], host, SAFE_SEEDS[0])
            return race, first_move(with_id(tx, race["players"][0]["game"]))

        yield opened, *opened.transact(start, write=True)


def score_in_race(tx, race, move):
    shown = views.show(tx, race["id"])
    return shown["phase"] == "finished", shown["players"][0]["score"]


def score_in_game(tx, race, move):
    state = view.show(tx, move.game_id, None)["state"]
    return state["over"], state["score"]


@pytest.mark.parametrize("look", [score_in_race, score_in_game])
def test_a_result_waits_for_a_commit_that_is_under_way(timed, look):
    database, race, move = timed
    begun, looked = threading.Event(), threading.Event()

    def slow_commit(tx):
        moves.add_all(tx, [move])
        begun.set()
        assert looked.wait(60)

    def look_once(tx):
        try:
            return look(tx, race, move)
        finally:
            looked.set()

    async def scenario():
        commit = asyncio.create_task(database.write(slow_commit))
        await asyncio.to_thread(begun.wait)
        database.clock.reach(race["ends_at"])
        return (await asyncio.gather(database.read(look_once), commit))[0]

    assert asyncio.run(scenario()) == (True, move.after.position.score)


@pytest.mark.parametrize("look", [score_in_race, score_in_game])
def test_a_move_that_comes_after_a_result_was_shown_is_not_stored(timed, look):
    database, race, move = timed
    database.clock.reach(race["ends_at"])
    assert asyncio.run(database.read(look, race, move)) == (True, 0)
    assert asyncio.run(database.write(moves.add_each, [move])) == [False]


def test_while_nothing_can_be_stored_a_race_is_still_readable_and_not_yet_finished(timed, monkeypatch):
    async def full_disk(*_, **__):
        raise Unavailable("the disk is full")

    database, race, move = timed
    database.clock.reach(race["ends_at"])
    monkeypatch.setattr(database, "write", full_disk)
    assert asyncio.run(database.read(score_in_race, race, move)) == (False, 0)
