"""All that one server holds while it runs, and its chores."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from typing import Any

from ..store import pruning, site
from ..store.database import Database
from ..store.players import Player
from . import races
from .background import repeat, spawn
from .house_bots import HouseBots
from .live_games import LiveGames
from .race_rooms import RaceRooms
from .refusals import Unavailable
from .reviews import Reviews
from .watcher_counts import EXCHANGE_SECONDS, WatcherCounts

log = logging.getLogger(__name__)

BOT_SEARCH_SECONDS = 5
PROBE_SECONDS = 4
PRUNE_SECONDS = 6 * 60 * 60


class Hall:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.site_id = database.transact(site.site_id, write=False)
        self.games = LiveGames(database)
        self.race_rooms = RaceRooms(database)
        self.reviews = Reviews(database)
        self._race_started = asyncio.Event()
        self._probe: asyncio.Task[None] | None = None
        database.on_news = self._hear

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        chores = [
            self.database.listen(),
            repeat(HouseBots(self.database, self.games).take_seats, BOT_SEARCH_SECONDS, self._race_started),
            repeat(self._prune, PRUNE_SECONDS),
        ]
        if self.database.shared:
            chores.append(repeat(WatcherCounts(self.database, self.games).exchange, EXCHANGE_SECONDS))
        tasks = [spawn(chore) for chore in chores]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()

    async def start_race(self, race_id: str, host: Player) -> dict[str, Any]:
        race = await races.start(self.database, race_id, host)
        self._race_started.set()
        return race

    async def check_storage(self) -> None:
        """Raises Unavailable if a move could not be stored now. Callers at one moment share a write."""
        if self._probe is None or self._probe.done():
            self._probe = spawn(self.database.write(site.probe))
        try:
            await asyncio.wait_for(asyncio.shield(self._probe), PROBE_SECONDS)
        except TimeoutError:
            raise Unavailable("the database does not answer") from None

    def _hear(self, ids: Iterable[str] | None) -> None:
        self.games.hear(ids)
        self.race_rooms.hear(ids)

    async def _prune(self) -> None:
        removed = await pruning.prune(self.database, time.time())
        if removed["games"] or removed["players"] or removed["races"]:
            log.info("Pruned %(games)d unplayed games, %(players)d players and %(races)d lobbies.", removed)
