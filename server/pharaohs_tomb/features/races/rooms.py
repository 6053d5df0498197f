"""The races that somebody has open on this server. Each is read again only when it changes."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, suppress

from ...common.ids import id_in
from ...common.records import Player
from ...common.refusals import Conflict, NotFound, Unavailable
from ...core.feature import Service
from ...core.games.live_game import LiveGame
from ...core.live.background import spawn
from ...core.live.outbox import GONE, Outbox
from ...core.services import Services
from ...db.database import Database, Tx
from ...rules.position import Position
from . import store
from .feed import PROGRESS_SECONDS, Feed, Reading
from .store import Race, Racer
from .views import describe, existing_race

HOST_ABSENCE_SECONDS = 15
RETRY_SECONDS = 1
PAUSE_SECONDS = 0.25


def handover(race: Race) -> tuple[float, Player] | None:
    """When a lobby gets a new host, and who: its maker once they are back, or another if the host is away."""
    if race.phase != "lobby":
        return None
    if maker := next((racer.player for racer in race.racers if racer.maker and racer.present), None):
        return None if maker.key == race.host else (0, maker)
    host = next((racer for racer in race.racers if racer.player.key == race.host), None)
    heir = next((racer.player for racer in race.racers if racer.present and not racer.player.bot), None)
    if heir is None or (host and host.present):
        return None
    return host.left_at + HOST_ABSENCE_SECONDS if host else 0, heir


class RaceRoom:
    def __init__(
        self, race_id: str, database: Database, server: str, progress_seconds: Callable[[], float]
    ) -> None:
        self._progress_seconds = progress_seconds
        self.feed = Feed()
        self.race: Race | None = None
        self._id, self._database, self._server = race_id, database, server
        self._woken = asyncio.Event()
        self._read_at: float | None = 0
        self._scores_read_at = 0.0
        self._tell_at: float | None = None

    def enter(self, outbox: Outbox, visitor: Player | None) -> None:
        self.feed.visitors[outbox] = visitor
        self._notice_presence()

    def change_player(self, outbox: Outbox, player: Player | None) -> None:
        """Sends the race again to a socket whose player was merged."""
        self.feed.forget(outbox)
        self.enter(outbox, player)

    def leave(self, outbox: Outbox) -> None:
        self.feed.forget(outbox)
        self._notice_presence()

    def hear_of_change(self) -> None:
        self._read_by(0)

    def hear_of_moves_elsewhere(self) -> None:
        self._read_by(self._scores_read_at + self._progress_seconds())

    def hear_of_move(self, game_id: str, seq: int, position: Position) -> None:
        self.feed.take_move(game_id, seq, position)
        if self._tell_at is None:
            self._woken.set()

    async def run(self, on_reading: Callable[[Race], Awaitable[None]]) -> None:
        """Keeps the race's sockets up to date until everyone has left."""
        clock = self._database.clock
        while self.feed.visitors or self._woken.is_set():
            moments = [moment for moment in (self._read_at, self._tell_at) if moment is not None]
            await clock.wait(self._woken, min(moments, default=None))
            self._woken.clear()
            if self._read_at is not None and self._read_at <= clock.now():
                await self._refresh()
                if self.race:
                    await on_reading(self.race)
            self._tell_at = self.feed.tell(clock.now(), self._progress_seconds())

    def _read_by(self, moment: float) -> None:
        if self._read_at is None or moment < self._read_at:
            self._read_at = moment
            self._woken.set()

    def _notice_presence(self) -> None:
        if self.race and any(self._comings_and_goings(self.race, self._here())):
            self._read_by(0)
        self._woken.set()

    def _here(self) -> set[int]:
        return {visitor.key for visitor in self.feed.visitors.values() if visitor}

    def _comings_and_goings(self, race: Race, here: set[int]) -> tuple[list[Racer], list[Racer]]:
        return (
            [racer for racer in race.racers if racer.player.key in here and not racer.present_on],
            [
                racer
                for racer in race.racers
                if racer.player.key not in here and racer.present_on == self._server
            ],
        )

    async def _refresh(self) -> None:
        clock = self._database.clock
        self._read_at, self._scores_read_at = None, clock.now()
        try:
            reading = await self._database.read(self._read, self._here())
        except NotFound as error:
            for outbox in self.feed.visitors:
                outbox.close(GONE, error.detail)
        except (Unavailable, Conflict):
            self._read_by(clock.now() + RETRY_SECONDS)
        else:
            self.race = reading.race
            self.feed.take_reading(reading)
            if (moment := self._next_change(reading.race)) is not None:
                # What is due already may be so because the database takes no write, so don't hammer it.
                self._read_by(
                    moment if moment > reading.shown["now"] else reading.shown["now"] + PAUSE_SECONDS
                )

    def _next_change(self, race: Race) -> float | None:
        """When the race will change with nobody acting."""
        if any(self._comings_and_goings(race, self._here())):
            return 0
        if race.phase == "running":
            return race.ends_at
        return due[0] if (due := handover(race)) else None

    def _read(self, tx: Tx, here: set[int]) -> Reading:
        race = existing_race(tx, self._id)
        coming, going = self._comings_and_goings(race, here)
        if (coming or going) and tx.restart_as_write():
            store.arrive(tx, coming, self._server)
            store.leave(tx, going)
            if race.phase == "lobby":
                store.notify_waiting(tx, race.key)
            tx.changes_for_other_servers.append(race.id)
            race = existing_race(tx, self._id)
        if (due := handover(race)) and due[0] <= tx.now and tx.restart_as_write():
            store.save(tx, race := race._replace(host=due[1].key))
        seeing = here & store.yet_to_see(tx, race) if race.phase == "finished" else set()
        if seeing and tx.restart_as_write():
            store.mark_seen(tx, sorted(seeing), [race.id])
            tx.notify(*(racer.player.id for racer in race.racers if racer.player.key in seeing))
        return Reading(race, describe(tx, race), store.barred(tx, race))


_RACERS_AT_FULL_PACE = 1000
_SLOWEST_PACE = 3


class RaceRooms(Service):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._rooms: dict[str, RaceRoom] = {}
        self._rooms_by_game: dict[str, RaceRoom] = {}

    def followed(self) -> Iterable[str]:
        return self._rooms

    def hear(self, ids: Iterable[str]) -> None:
        for changed in ids:
            if room := self._rooms.get(changed):
                room.hear_of_change()
            elif room := self._rooms_by_game.get(changed):
                room.hear_of_moves_elsewhere()

    def game_moved(self, live: LiveGame) -> None:
        if room := self._rooms_by_game.get(live.id):
            room.hear_of_move(live.id, live.seq, live.game.position)

    @asynccontextmanager
    async def visit(self, race_id: str, visitor: Player | None, outbox: Outbox) -> AsyncIterator[RaceRoom]:
        race_id = id_in(race_id)
        room = self._rooms.get(race_id)
        if room is None:
            room = self._rooms[race_id] = RaceRoom(
                race_id, self._database, self._database.name, self._progress_seconds
            )
            spawn(self._run(race_id, room))
        room.enter(outbox, visitor)
        try:
            yield room
        finally:
            room.leave(outbox)

    def _progress_seconds(self) -> float:
        """The interval of progress messages. It grows when many are racing, so that moves stay quick."""
        return PROGRESS_SECONDS * max(1, min(len(self._rooms_by_game) / _RACERS_AT_FULL_PACE, _SLOWEST_PACE))

    async def _run(self, race_id: str, room: RaceRoom) -> None:
        followed: set[str] = set()

        async def follow(race: Race | None) -> None:
            """Subscribes to the race and its games, then reads again in case a change came in between."""
            games = (
                {racer.game for racer in race.racers if racer.game}
                if race and race.phase == "running"
                else set()
            )
            if new := ({race_id} | games) - followed:
                followed.update(new)
                self._rooms_by_game |= dict.fromkeys(games, room)
                with suppress(Unavailable, Conflict):  # it is tried again once the database is back
                    await self._database.follow(new)
                if race:
                    room.hear_of_moves_elsewhere()

        try:
            await follow(None)
            await room.run(follow)
        finally:
            del self._rooms[race_id]
            self._database.unfollow(followed)
            for game in followed - {race_id}:
                del self._rooms_by_game[game]
