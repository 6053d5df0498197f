"""The races that somebody is connected to on this server."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

from ..common.ids import id_in
from ..live.background import spawn
from ..live.outbox import Outbox
from ..rules.position import Position
from ..store import presence
from ..store.database import Database, Tx
from ..store.races import Race
from .feed import Visitor
from .room import RaceRoom

HEARTBEAT_SECONDS = 3
_ALIVE_SECONDS = 10


class RaceRooms:
    def __init__(self, database: Database, server: str) -> None:
        self._database, self._server = database, server
        self._rooms: dict[str, RaceRoom] = {}
        self._rooms_by_game: dict[str, RaceRoom] = {}

    def hear(self, ids: Iterable[str] | None) -> None:
        for changed in self._rooms if ids is None else ids:
            if room := self._rooms.get(changed):
                room.hear_of_change()
            elif room := self._rooms_by_game.get(changed):
                room.hear_of_moves_elsewhere()

    def hear_of_move(self, game_id: str, seq: int, position: Position) -> None:
        if room := self._rooms_by_game.get(game_id):
            room.hear_of_move(game_id, seq, position)

    async def heartbeat(self) -> None:
        """Players count as gone once their server is. One that is alone only clears its last run."""

        def beat(tx: Tx) -> None:
            presence.keep_alive(tx, self._server, _ALIVE_SECONDS if self._database.shared else 0)
            presence.clear_for_dead_servers(tx, self._server)

        await self._database.write(beat)

    @asynccontextmanager
    async def visit(self, race_id: str, visitor: Visitor, outbox: Outbox) -> AsyncIterator[None]:
        race_id = id_in(race_id)
        room = self._rooms.get(race_id)
        if room is None:
            room = self._rooms[race_id] = RaceRoom(race_id, self._database, self._server)
            spawn(self._run(race_id, room))
        room.enter(outbox, visitor)
        try:
            yield
        finally:
            room.leave(outbox)

    async def _run(self, race_id: str, room: RaceRoom) -> None:
        games: set[str] = set()

        def follow_games(race: Race) -> None:
            new = {seat.game for seat in race.seats if seat.game} - games
            games.update(new)
            self._rooms_by_game |= dict.fromkeys(new, room)
            if new and race.phase == "running":
                room.hear_of_moves_elsewhere()  # a move made during this reading went unheard

        try:
            await room.run(follow_games)
        finally:
            del self._rooms[race_id]
            for game in games:
                del self._rooms_by_game[game]
