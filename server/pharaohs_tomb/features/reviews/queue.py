"""Reviews of finished games: worked out once, in another process, so that nobody's move waits."""

import asyncio
from collections.abc import Hashable
from dataclasses import dataclass, field

from ...common.records import Player, StoredGame
from ...common.refusals import Failed, TooFast, WrongMoment
from ...common.worker_process import WorkerProcess
from ...core.feature import Service
from ...core.games import moves
from ...core.games.codec import game_at
from ...core.games.store import visible_game
from ...core.live.workers import FairQueue
from ...core.mode import MODES
from ...core.services import Services
from ...db.database import Tx
from ...engine.review import ENGINE_VERSION
from . import worker


def _stored(tx: Tx, game: StoredGame, engine: int) -> bytes | None:
    """The review by that version of the engine, or a later one."""
    sql = "SELECT review FROM reviews WHERE game = ? AND engine >= ?"
    review: bytes | None = tx.value(sql, game.key, engine)
    return review


def _keep(tx: Tx, game: StoredGame, engine: int, review: bytes) -> None:
    tx.run(
        """INSERT INTO reviews (game, engine, review) VALUES (?, ?, ?) ON CONFLICT (game)
        DO UPDATE SET engine = excluded.engine, review = excluded.review
        WHERE reviews.engine < excluded.engine""",
        game.key,
        engine,
        review,
    )


AT_ONCE = 2
MOST_UNDER_WAY = 32
"""For one caller."""
_MOST_FOR_ALL = 256
_RETRY_SECONDS = 10


def _finished_game(tx: Tx, game_id: str, viewer: Player | None) -> tuple[StoredGame, bytes | None]:
    game = visible_game(tx, game_id, viewer)
    if not MODES[game.mode].reviewed:
        raise WrongMoment(f"A {game.mode} game has no review.", code="no_review")
    if not game.ended:
        raise WrongMoment("Only a finished game can be reviewed.", code="unfinished")
    return game, _stored(tx, game, ENGINE_VERSION)


@dataclass
class _Job:
    task: asyncio.Task[bytes] = field(init=False)
    callers: int = 0
    begun: bool = False


class Reviews(Service):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._workers = FairQueue(
            "reviews are waiting", at_once=AT_ONCE, most_waiting=MOST_UNDER_WAY - AT_ONCE
        )
        self._under_way: dict[int, _Job] = {}

    async def of(self, game_id: str, viewer: Player | None, caller: Hashable) -> bytes:
        """A game's review, as JSON. One that has not begun is dropped when its last caller is cancelled."""
        game, review = await self._database.read(_finished_game, game_id, viewer)
        if review:
            return review
        job = self._under_way.get(game.key) or self._queue(game, caller)
        job.callers += 1
        try:
            return await asyncio.shield(job.task)
        finally:
            job.callers -= 1
            if not job.callers and not job.begun:
                del self._under_way[game.key]
                job.task.cancel()

    def _queue(self, game: StoredGame, caller: Hashable) -> _Job:
        if len(self._under_way) >= _MOST_FOR_ALL:
            raise TooFast("reviews are waiting", _RETRY_SECONDS)
        job = self._under_way[game.key] = _Job()
        job.task = asyncio.create_task(self._in_turn(game, job, caller))
        # A failure that nobody is left to hear of would be logged as a fault of the server.
        job.task.add_done_callback(lambda task: task.cancelled() or task.exception())
        return job

    async def _in_turn(self, game: StoredGame, job: _Job, caller: Hashable) -> bytes:
        async with self._workers.take(caller):
            job.begun = True
            try:
                return await self._work_out(game)
            finally:
                del self._under_way[game.key]

    async def _work_out(self, game: StoredGame) -> bytes:
        actions = await self._database.read(moves.actions, game, 0, game.seq)
        process = WorkerProcess()
        try:
            review = await process.call(worker.review, game_at(game.tomb, game.tomb.start), actions)
        except Failed:
            raise Failed("The review broke off. Try again.", code="review_failed") from None
        finally:
            process.stop()
        await self._database.write(_keep, game, ENGINE_VERSION, review)
        return review
