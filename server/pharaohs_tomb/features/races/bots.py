"""The bots that a race's host adds, played by one server. If that dies, another takes them over."""

import asyncio
import random
from collections.abc import Coroutine, Iterator
from contextlib import suppress
from typing import Any

from ...common.records import StoredGame, Strength
from ...common.refusals import Failed, NotFound, Refusal, Unavailable
from ...core.feature import Service
from ...core.live.background import repeat, spawn
from ...core.services import Services
from ...db.database import Tx
from ...engine.strengths import PAUSE_SECONDS, racing_action
from .messages import LONGEST_RACE_SECONDS

_RUNNING = """races.starts_at > ? AND races.starts_at + races.seconds > ?
    AND EXISTS (SELECT 1 FROM racers WHERE race = races.key AND house_bot = 1)"""
_UNPLAYED = "(bots_on IS NULL OR (bots_on <> ? AND bots_on NOT IN (SELECT id FROM servers)))"


def games_for(tx: Tx, server: str, longest_race: int) -> list[tuple[str, Strength]]:
    """The games that this server has to play. It takes over the races that no living server plays."""
    running = tx.now - longest_race, tx.now
    if (
        tx.row(f"SELECT 1 FROM races WHERE {_RUNNING} AND {_UNPLAYED} LIMIT 1", *running, server)
        and tx.restart_as_write()
    ):
        tx.lock("races", f"{_RUNNING} AND {_UNPLAYED}", *running, server)
        tx.run(f"UPDATE races SET bots_on = ? WHERE {_RUNNING} AND {_UNPLAYED}", server, *running, server)
    rows = tx.rows(
        f"""SELECT games.id, strength FROM races
        JOIN racers ON racers.race = races.key JOIN games ON games.key = racers.game
        WHERE {_RUNNING} AND bots_on = ? AND house_bot = 1""",
        *(*running, server),
    )
    return [(game, strength) for game, strength in rows]


_SEARCH_SECONDS = 5


class RaceBots(Service):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._games, self._thinker = services.games, services.thinker
        self._playing: set[str] = set()
        self._race_started = asyncio.Event()

    def chores(self) -> Iterator[Coroutine[Any, Any, None]]:
        yield repeat(self.take_games, self._database.clock, _SEARCH_SECONDS, self._race_started)

    def game_started(self, game: StoredGame) -> None:
        if game.tomb.race and game.player.bot:
            self._race_started.set()

    async def take_games(self) -> None:
        bots = await self._database.read(games_for, self._database.name, LONGEST_RACE_SECONDS)
        for game_id, strength in bots:
            if game_id not in self._playing:
                self._playing.add(game_id)
                spawn(self._play(game_id, strength))

    async def _play(self, game_id: str, strength: Strength) -> None:
        clock = self._database.clock
        with suppress(NotFound, Unavailable, Failed):  # the next search takes the game again
            try:
                async with self._games.hold(game_id, None) as live:
                    await clock.sleep_until(live.timing.starts_at or 0)
                    while not live.game.over:
                        seq, due = live.seq, clock.now() + random.uniform(*PAUSE_SECONDS[strength])
                        action = await self._thinker.think(racing_action, live.game.position, strength)
                        await clock.sleep_until(due)
                        with suppress(Refusal):
                            await live.act(0, seq, action)
            finally:
                self._playing.remove(game_id)


def house_bots(tx: Tx) -> list[int]:
    return [key for (key,) in tx.rows("SELECT player FROM racers WHERE house_bot = 1")]
