"""Reviews of finished games: worked out once, in another process, so that nobody's move waits."""

import asyncio
import logging
import pickle
from contextlib import suppress
from dataclasses import dataclass, field

from ..common import side_process
from ..common.records import Player, StoredGame
from ..common.refusals import Failed, TooFast, WrongMoment
from ..engine.review import ENGINE_VERSION
from ..games.access import visible_game
from ..modes import MODES
from ..store import moves, reviews
from ..store.codec import game_at
from ..store.database import Database, Tx

log = logging.getLogger(__name__)

AT_ONCE = 2
MOST_UNDER_WAY = 32
_RETRY_SECONDS = 10
_WORKER = "pharaohs_tomb.reviews.worker"


def _finished_game(tx: Tx, game_id: str, viewer: Player | None) -> tuple[StoredGame, bytes | None]:
    game = visible_game(tx, game_id, viewer)
    if not MODES[game.mode].reviewed:
        raise WrongMoment(f"A {game.mode} game has no review.", code="no_review")
    if not game.ended:
        raise WrongMoment("Only a finished game can be reviewed.", code="unfinished")
    return game, reviews.of(tx, game, ENGINE_VERSION)


@dataclass
class _Job:
    task: asyncio.Task[bytes] = field(init=False)
    callers: int = 0
    begun: bool = False


class Reviews:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._workers = asyncio.Semaphore(AT_ONCE)
        self._under_way: dict[int, _Job] = {}

    async def of(self, game_id: str, viewer: Player | None) -> bytes:
        """The review, as JSON. One that has not begun is dropped when its last caller is cancelled."""
        game, review = await self._database.read(_finished_game, game_id, viewer)
        if review:
            return review
        job = self._under_way.get(game.key) or self._queue(game)
        job.callers += 1
        try:
            return await asyncio.shield(job.task)
        finally:
            job.callers -= 1
            if not job.callers and not job.begun:
                del self._under_way[game.key]
                job.task.cancel()

    def _queue(self, game: StoredGame) -> _Job:
        if len(self._under_way) >= MOST_UNDER_WAY:
            raise TooFast("reviews are waiting", _RETRY_SECONDS)
        job = self._under_way[game.key] = _Job()
        job.task = asyncio.create_task(self._in_turn(game, job))
        # A failure that nobody is left to hear of would be logged as a fault of the server.
        job.task.add_done_callback(lambda task: task.cancelled() or task.exception())
        return job

    async def _in_turn(self, game: StoredGame, job: _Job) -> bytes:
        async with self._workers:
            job.begun = True
            try:
                return await self._work_out(game)
            finally:
                del self._under_way[game.key]

    async def _work_out(self, game: StoredGame) -> bytes:
        actions = await self._database.read(moves.actions, game, 0, game.seq)
        worker = await side_process.start(_WORKER)
        try:
            review, _ = await worker.communicate(pickle.dumps((game_at(game.tomb, game.tomb.start), actions)))
        finally:
            with suppress(ProcessLookupError):
                worker.kill()
        if worker.returncode:
            log.error("The process that reviewed game %s ended with code %d.", game.id, worker.returncode)
            raise Failed("The review broke off. Try again.", code="review_failed")
        await self._database.write(reviews.keep, game, ENGINE_VERSION, review)
        return review
