"""How servers on one PostgreSQL hear of each other's changes. Each hears only of what it follows."""

import asyncio
import threading
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress

import psycopg

from ..common.refusals import Conflict, Unavailable
from .database import Database, Row, Tx

EVERY_SERVER = "pharaohs_tomb"
RETRY_SECONDS = 0.5
# This runs after the commit, and a follower reads after its own. So one of the two sees the other.
# A notification holds 8,000 bytes, which is 500 ids.
NOTIFY_FOLLOWERS = f"""
    SELECT pg_notify('{EVERY_SERVER}_' || server, string_agg(id, ' ')) FROM (
        SELECT server, id, row_number() OVER (PARTITION BY server) / 500 AS part
        FROM followers WHERE id = ANY(?::text[]) AND server <> ?) AS changes
    GROUP BY server, part"""


class Notifications:
    def __init__(self, database: Database, connect: Callable[[], psycopg.Connection[Row]]) -> None:
        self._database, self._connect = database, connect
        self._wanted: Counter[str] = Counter()
        self._stored: set[str] = set()
        self._storing = asyncio.Lock()
        self._untidy = asyncio.Event()
        self._lapses = 0

    async def follow(self, ids: Collection[str]) -> None:
        self._wanted.update(ids)
        if not self._stored.issuperset(ids):
            try:
                await self._store(ids)
            except (Unavailable, Conflict):
                self.start_afresh()
                raise

    def unfollow(self, ids: Iterable[str]) -> None:
        for each in ids:
            self._wanted[each] -= 1
            if not self._wanted[each]:
                del self._wanted[each]
        self._untidy.set()

    def start_afresh(self) -> None:
        """Subscribes again and has everything reloaded, for when notifications may have been lost."""
        self._lapses += 1
        self._untidy.set()

    async def _store(self, needed: Iterable[str] | None = None) -> None:
        """Stores what this server follows. Concurrent callers share one write."""

        def write(tx: Tx, added: list[str], dropped: list[str]) -> None:
            name = self._database.name
            tx.queue("DELETE FROM followers WHERE server = ? AND id = ANY(?::text[])", name, dropped)
            tx.queue("INSERT INTO followers SELECT unnest(?::text[]), ? ON CONFLICT DO NOTHING", added, name)

        async with self._storing:
            if needed is not None and self._stored.issuperset(needed):
                return
            added, dropped = self._wanted.keys() - self._stored, self._stored - self._wanted.keys()
            self._stored -= dropped
            if added or dropped:
                await self._database.write(write, list(added), list(dropped))
            self._stored |= added

    async def listen(self) -> None:
        loop, stopped, mended = asyncio.get_running_loop(), threading.Event(), 0
        # On a thread, because psycopg's asyncio connections don't work on Windows' usual event loop.
        threading.Thread(target=self._relay, args=(loop, stopped), name="listener", daemon=True).start()
        try:
            while True:
                await self._untidy.wait()
                self._untidy.clear()
                if (lapses := self._lapses) != mended:
                    self._stored.clear()
                try:
                    await self._store()
                except (Unavailable, Conflict):
                    self._untidy.set()
                    await asyncio.sleep(RETRY_SECONDS)
                    continue
                if lapses != mended:
                    mended = lapses
                    self._database.on_changes(None)
        finally:
            stopped.set()

    def _relay(self, loop: asyncio.AbstractEventLoop, stopped: threading.Event) -> None:
        def tell(listener: Callable[..., None], *args: object) -> None:
            if not stopped.is_set():
                loop.call_soon_threadsafe(listener, *args)

        while not stopped.is_set():
            with suppress(psycopg.Error), self._connect() as connection:
                connection.execute(
                    f"LISTEN {EVERY_SERVER}; LISTEN {EVERY_SERVER}_{self._database.name}".encode()
                )
                tell(self.start_afresh)
                for notification in connection.notifies():
                    tell(self._database.on_changes, notification.payload.split(" "))
            stopped.wait(RETRY_SECONDS)
