"""Shares the number of each game's spectators between servers."""

import secrets
import time

from ..store import watchers
from ..store.database import Database
from .live_games import LiveGames

EXCHANGE_SECONDS = 0.5
RENEW_SECONDS = 5
KEEP_SECONDS = 12


class WatcherCounts:
    def __init__(self, database: Database, games: LiveGames) -> None:
        self._database, self._games = database, games
        self._server = secrets.token_hex(4)
        self._published: dict[int, int] = {}
        self._renew_at = 0.0

    async def exchange(self) -> None:
        now = time.time()
        here = {game.key: len(game.audience.spectators) for game in self._games if game.audience.spectators}
        if here != self._published or (here and now >= self._renew_at):
            await self._database.write(lambda tx: watchers.publish(tx, self._server, here, now, KEEP_SECONDS))
            self._published, self._renew_at = here, now + RENEW_SECONDS
        if any(self._games):
            elsewhere = await self._database.read(lambda tx: watchers.elsewhere(tx, self._server, now))
            for game in self._games:
                game.audience.set_watchers_elsewhere(elsewhere.get(game.key, 0))
