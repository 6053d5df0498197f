"""The bots that a race's host adds, played by the server.

Every server plays every such bot, so none is stranded when one dies. A move counts only if nobody else
moved while it was being thought over, which keeps the pace human however many servers there are.
"""

import asyncio
import random
import time
from contextlib import suppress

from ..engine.choice import best_action
from ..store import races
from ..store.database import Database
from .background import spawn
from .live_games import LiveGames
from .messages import Rejection
from .races import MAX_SECONDS
from .refusals import NotFound, Unavailable

THINKING_SECONDS = (2.0, 4.0)


class HouseBots:
    def __init__(self, database: Database, games: LiveGames) -> None:
        self._database, self._games = database, games
        self._playing: set[str] = set()

    async def take_seats(self) -> None:
        now = time.time()
        game_ids = await self._database.read(lambda tx: races.house_bot_games(tx, now - MAX_SECONDS, now))
        for game_id in set(game_ids) - self._playing:
            self._playing.add(game_id)
            spawn(self._play(game_id))

    async def _play(self, game_id: str) -> None:
        with suppress(NotFound, Unavailable):
            try:
                async with self._games.hold(game_id, None) as (live, _):
                    await asyncio.sleep((live.starts_at or 0) - time.time())
                    while not live.game.over:
                        seq, action = live.seq, best_action(live.game.position, relaxed=True)
                        await asyncio.sleep(random.uniform(*THINKING_SECONDS))
                        with suppress(Rejection):
                            await live.act(seq, action)
            finally:
                self._playing.remove(game_id)
