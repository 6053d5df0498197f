import asyncio
import json
from contextlib import closing

import pytest

from pharaohs_tomb.common.settings import Settings
from pharaohs_tomb.core.live.outbox import Outbox
from pharaohs_tomb.core.services import Services
from pharaohs_tomb.db.opening import open_database
from pharaohs_tomb.features.races import lobby
from pharaohs_tomb.features.races.messages import NewRace
from pharaohs_tomb.features.races.rooms import RaceRooms
from tests.support.rows import add_player
from tests.support.world import SAFE_SEEDS, MovableClock


class Inbox(asyncio.Queue):
    async def send(self, text):
        self.put_nowait(json.loads(text))


@pytest.mark.parametrize("finished", [False, True])
def test_an_open_lobby_or_result_costs_no_transaction_as_time_passes(database, tmp_path, finished):
    async def scenario(opened):
        host = await opened.write(add_player)
        race = await opened.write(lobby.create, host, NewRace(seconds=10))
        if finished:
            opened.clock.reach((await opened.write(lobby.start, race["id"], host, SAFE_SEEDS[0]))["ends_at"])
        rooms, transactions, transact = (
            Services(opened, bytes, Settings("127.0.0.1", 0, None, [], False, 20))[RaceRooms],
            [],
            opened.transact,
        )
        async with rooms.visit(race["id"], host, Outbox(inbox := Inbox())):
            assert (await inbox.get())["race"]["players"][0]["present"]
            opened.transact = lambda work, write: transactions.append(write) or transact(work, write=write)
            for _ in range(3):
                # A newcomer is answered by the room's own loop, which shows that it has seen the new time.
                opened.clock.advance(3600)
                async with rooms.visit(race["id"], None, Outbox(other := Inbox())):
                    assert (await other.get())["race"]["now"] >= race["now"] + 3600
            return list(transactions)

    with closing(open_database(database, clock=MovableClock(tmp_path / "clock"))) as opened:
        assert asyncio.run(scenario(opened)) == []
