"""Reviews of finished games: worked out once, in another process, so that nobody's move waits."""

import asyncio
import logging
import pickle
import sys
from asyncio.subprocess import PIPE
from contextlib import suppress

from ..common.records import Player, StoredGame
from ..common.refusals import Failed, WrongMoment
from ..games.access import visible_game
from ..store import moves, reviews
from ..store.codec import game_at
from ..store.database import Database, Tx

log = logging.getLogger(__name__)

AT_ONCE = 2
_WORKER = "pharaohs_tomb.reviews.worker"


def _finished_game(tx: Tx, game_id: str, viewer: Player | None) -> tuple[StoredGame, bytes | None]:
    game = visible_game(tx, game_id, viewer)
    if not game.ended:
        raise WrongMoment("Only a finished game can be reviewed.", code="unfinished")
    return game, reviews.of(tx, game)


class Reviews:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._workers = asyncio.Semaphore(AT_ONCE)
        self._under_way: dict[int, asyncio.Task[bytes]] = {}

    async def of(self, game_id: str, viewer: Player | None) -> bytes:
        """The review, as JSON."""
        game, review = await self._database.read(_finished_game, game_id, viewer)
        if review:
            return review
        if game.key not in self._under_way:
            task = self._under_way[game.key] = asyncio.create_task(self._work_out(game))
            task.add_done_callback(lambda _: self._under_way.pop(game.key))
        return await asyncio.shield(self._under_way[game.key])

    async def _work_out(self, game: StoredGame) -> bytes:
        async with self._workers:
            actions = await self._database.read(moves.actions, game, 0, game.seq)
            job = pickle.dumps((game_at(game.tomb, game.tomb.start), actions))
            worker = await asyncio.create_subprocess_exec(
                sys.executable, "-P", "-m", _WORKER, stdin=PIPE, stdout=PIPE
            )
            try:
                review, _ = await worker.communicate(job)
            finally:
                with suppress(ProcessLookupError):
                    worker.kill()
        if worker.returncode:
            log.error("The process that reviewed game %s ended with code %d.", game.id, worker.returncode)
            raise Failed("The review broke off. Try again.", code="review_failed")
        await self._database.write(reviews.keep, game, review)
        return review
