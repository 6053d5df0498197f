"""The sockets on one race: it tells them of changes, records who is present, and replaces an absent host."""

import asyncio
import time
from typing import Any

from ..store import races
from ..store.database import Database, Tx
from ..store.players import Player
from ..store.races import Race, Seat
from .background import wait_for_event
from .live_game import GONE
from .messages import encode
from .outbox import Outbox
from .races import describe, existing_race
from .refusals import Conflict, NotFound, Unavailable

HOST_ABSENCE_SECONDS = 15
# Presence is stored with an end, so that it lapses if this server dies.
PRESENCE_RENEW_SECONDS = 3
PRESENCE_KEEP_SECONDS = 7
RUNNING_LOOK_SECONDS = 0.25
QUIET_LOOK_SECONDS = 1


def next_host(race: Race, seats: list[Seat], now: float) -> Player | None:
    """Who should take over a lobby whose host has been away too long, if anyone."""
    still_there = any(
        seat.player.key == race.host and now < seat.present_until + HOST_ABSENCE_SECONDS for seat in seats
    )
    if race.starts_at is not None or still_there:
        return None
    return next((seat.player for seat in seats if seat.present_until > now and not seat.player.bot), None)


class RaceRoom:
    def __init__(self, race_id: str, database: Database, serving_since: float) -> None:
        self._id, self._database = race_id, database
        # After a restart, a host gets the usual time to come back.
        self._no_handover_until = serving_since + HOST_ABSENCE_SECONDS
        self._visitors: dict[Outbox, Player | None] = {}
        self._up_to_date: set[Outbox] = set()
        self._shown: dict[str, Any] = {}
        self._present: set[int] = set()
        self._renew_at = 0.0
        self._woken = asyncio.Event()

    def wake(self) -> None:
        self._woken.set()

    def enter(self, outbox: Outbox, player: Player | None) -> None:
        self._visitors[outbox] = player
        self.wake()

    def leave(self, outbox: Outbox) -> None:
        del self._visitors[outbox]
        self._up_to_date.discard(outbox)
        self.wake()

    async def run(self) -> None:
        """Returns once everyone has left."""
        while self._visitors or self._woken.is_set():
            running = self._shown.get("phase") == "running"
            await wait_for_event(self._woken, RUNNING_LOOK_SECONDS if running else QUIET_LOOK_SECONDS)
            try:
                await self._update()
            except NotFound as error:
                for outbox in self._visitors:
                    outbox.close(GONE, str(error))
            except (Unavailable, Conflict):
                pass

    async def _update(self) -> None:
        race, seats = await self._database.read(self._read)
        now = time.time()
        here = {player.key for player in self._visitors.values() if player}
        present = {seat.player.key for seat in seats} & here
        left = self._present - present
        handover = now >= self._no_handover_until and next_host(race, seats, now)
        if present != self._present or (present and now >= self._renew_at) or handover:

            def record(tx: Tx) -> tuple[Race, list[Seat]]:
                races.set_presence(tx, race, left, now)
                races.set_presence(tx, race, present, now + PRESENCE_KEEP_SECONDS)
                if handover and (host := next_host(*self._read(tx), now)):
                    races.set_host(tx, race, host)
                return self._read(tx)

            race, seats = await self._database.write(record)
            self._present, self._renew_at = present, now + PRESENCE_RENEW_SECONDS
        self._show(describe(race, seats, time.time()))

    def _read(self, tx: Tx) -> tuple[Race, list[Seat]]:
        race = existing_race(tx, self._id)
        return race, races.seats(tx, race)

    def _show(self, race: dict[str, Any]) -> None:
        if race != self._shown | {"now": race["now"]}:
            self._shown = race
            self._up_to_date.clear()
        for outbox in self._visitors.keys() - self._up_to_date:
            player = self._visitors[outbox]
            outbox.put(encode({"type": "race", "you": player.id if player else None, "race": race}))
            self._up_to_date.add(outbox)
