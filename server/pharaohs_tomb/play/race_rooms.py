"""The races that somebody is connected to on this server."""

import time
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

from ..store.database import Database
from ..store.players import Player
from .background import spawn
from .outbox import Outbox
from .race_room import RaceRoom
from .races import existing_race


class RaceRooms:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._rooms: dict[str, RaceRoom] = {}
        self._serving_since = time.time()

    def hear(self, ids: Iterable[str] | None) -> None:
        for race_id in self._rooms if ids is None else ids:
            if room := self._rooms.get(race_id):
                room.wake()

    @asynccontextmanager
    async def visit(self, race_id: str, player: Player | None, outbox: Outbox) -> AsyncIterator[None]:
        race = await self._database.read(lambda tx: existing_race(tx, race_id))
        room = self._rooms.get(race.id)
        if room is None:
            room = self._rooms[race.id] = RaceRoom(race.id, self._database, self._serving_since)
            spawn(self._run(race.id, room))
        room.enter(outbox, player)
        try:
            yield
        finally:
            room.leave(outbox)

    async def _run(self, race_id: str, room: RaceRoom) -> None:
        try:
            await room.run()
        finally:
            del self._rooms[race_id]
