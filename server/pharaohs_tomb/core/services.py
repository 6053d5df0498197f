"""Everything that one running server holds, wired together, and its background chores."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

from ..common.records import StoredGame
from ..common.refusals import Unavailable
from ..common.settings import Settings
from ..db import site
from ..db.database import Database, Tx
from . import tables
from .feature import FEATURES, Service
from .games import leaderboards
from .games.attendance import EXCHANGE_SECONDS, WatcherCounts
from .games.live_game import LiveGame
from .games.live_games import LiveGames
from .live.background import repeat, spawn
from .live.workers import THINKER_IDLE_SECONDS, JobQueue, Thinker
from .players import privacy, profiles
from .players.sessions import Sessions
from .previews.links import Gallery
from .waiting import Listeners

log = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 3
ALIVE_SECONDS = 10
PROBE_SECONDS = 4
RETRY_SECONDS = 60
PRIVACY_SECONDS = 1
_READ_AT_ONCE = 10
_READING_PAUSE_SECONDS = 0.01
PRUNE_SECONDS = 6 * 60 * 60

S = TypeVar("S", bound=Service)


class Services:
    def __init__(self, database: Database, new_seed: Callable[[], bytes], settings: Settings) -> None:
        self.database, self.new_seed, self.settings = database, new_seed, settings
        self.site_id = database.transact(site.site_id, write=False)
        self.is_private = database.transact(privacy.is_private, write=False)
        self.games = LiveGames(database, on_move=self._hear_of_move)
        self.thinker = Thinker()
        self.jobs = JobQueue()
        self.gallery = Gallery(self.jobs)
        self.sessions = Sessions(database)
        self.listeners = Listeners(database)
        self._reload_due = asyncio.Event()
        self._probe: asyncio.Task[None] | None = None
        self.of_features = [kind(self) for feature in FEATURES for kind in feature.services]
        database.on_changes, database.on_new_game = self._hear, self._hear_of_new_game

    def __getitem__(self, kind: type[S]) -> S:
        """A feature's service."""
        return next(service for service in self.of_features if isinstance(service, kind))

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        database, clock = self.database, self.database.clock
        chores = [
            database.listen(),
            self._read_all_again(),
            repeat(self.thinker.stop_if_idle, clock, THINKER_IDLE_SECONDS),
            repeat(self._read_privacy, clock, PRIVACY_SECONDS),
            repeat(self.sessions.check_pending, clock, RETRY_SECONDS, self.sessions.check_due),
            repeat(lambda: profiles.finish_deletions(database), clock, RETRY_SECONDS),
            repeat(self._prune, clock, PRUNE_SECONDS),
            *(chore for service in self.of_features for chore in service.chores()),
        ]
        with suppress(Unavailable):
            await self._heartbeat()
        if database.shared:
            chores.append(repeat(self._heartbeat, clock, HEARTBEAT_SECONDS))
            chores.append(
                repeat(lambda: database.write(leaderboards.fold_tally_changes), clock, HEARTBEAT_SECONDS)
            )
            chores.append(repeat(WatcherCounts(database, self.games).exchange, clock, EXCHANGE_SECONDS))
        tasks = [spawn(chore) for chore in chores]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            self.jobs.close()
            self.thinker.process.stop()
            for service in self.of_features:
                await service.close()

    async def check_storage(self) -> None:
        """Checks that a move could be stored now, or raises Unavailable.

        Concurrent callers share one write.
        """
        if self._probe is None or self._probe.done():
            self._probe = spawn(self.database.write(site.probe))
        try:
            await asyncio.wait_for(asyncio.shield(self._probe), PROBE_SECONDS)
        except TimeoutError:
            raise Unavailable("the database does not answer") from None

    async def _read_privacy(self) -> None:
        """Reloads whether the site is private, which the host's command changes from another process."""
        self.is_private = await self.database.read(privacy.is_private)

    async def _heartbeat(self) -> None:
        """Players count as gone once their server is. One that is alone only clears its last run."""
        database = self.database

        def beat(tx: Tx) -> bool:
            known = not database.shared or site.keep_alive(tx, database.name, ALIVE_SECONDS)
            for feature in FEATURES:
                feature.heartbeat(tx, database.name)
            return known

        if not await database.write(beat):
            database.follow_afresh()

    def _hear_of_new_game(self, game: StoredGame) -> None:
        for service in self.of_features:
            service.game_started(game)

    def _hear_of_move(self, live: LiveGame) -> None:
        for service in self.of_features:
            service.game_moved(live)

    def _hear(self, ids: Iterable[str] | None) -> None:
        if ids is None:
            self._reload_due.set()
            self.sessions.recheck_all()
            return
        self.games.hear(ids)
        self.listeners.hear(ids)
        self.sessions.hear(ids)
        for service in self.of_features:
            service.hear(ids)

    async def _read_all_again(self) -> None:
        """Reloads everything held in memory after changes may have been missed.

        It reads a few at a time, so that moves don't wait for it.
        """
        while await self._reload_due.wait():
            self._reload_due.clear()
            held = [*(game.id for game in self.games), *self.listeners]
            held += (each for service in self.of_features for each in service.followed())
            for start in range(0, len(held), _READ_AT_ONCE):
                self._hear(held[start : start + _READ_AT_ONCE])
                await asyncio.sleep(_READING_PAUSE_SECONDS)

    async def _prune(self) -> None:
        removed = await tables.prune(self.database, self.database.clock.now())
        if removed["games"] or removed["players"]:
            log.info("Pruned %(games)d unplayed games and %(players)d players.", removed)
