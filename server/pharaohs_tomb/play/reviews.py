"""Reviews of finished games: worked out once, in another process, so that nobody's move waits."""

import asyncio
import pickle
import sys
import time
from asyncio.subprocess import PIPE
from contextlib import suppress

from ..store import games, moves
from ..store.database import Database, Tx, reading
from ..store.games import StoredGame
from ..store.players import Player
from .access import visible_game
from .refusals import Unavailable, WrongMoment

AT_ONCE = 2
_WORKER = "pharaohs_tomb.play.review_worker"


@reading
def _finished_game(tx: Tx, game_id: str, viewer: Player | None) -> tuple[StoredGame, bytes | None]:
    now = time.time()
    game = visible_game(tx, game_id, viewer, now)
    if not game.why_over(now):
        raise WrongMoment("Only a finished game can be reviewed.", code="unfinished")
    return game, games.review_of(tx, game)


class Reviews:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._workers = asyncio.Semaphore(AT_ONCE)
        self._under_way: dict[int, asyncio.Task[bytes]] = {}

    async def of(self, game_id: str, viewer: Player | None) -> bytes:
        """The review, as JSON."""
        game, review = await _finished_game(self._database, game_id, viewer)
        if review:
            return review
        if game.key not in self._under_way:
            task = self._under_way[game.key] = asyncio.create_task(self._work_out(game))
            task.add_done_callback(lambda _: self._under_way.pop(game.key))
        return await asyncio.shield(self._under_way[game.key])

    async def _work_out(self, game: StoredGame) -> bytes:
        async with self._workers:
            actions = await self._database.read(lambda tx: moves.actions(tx, game, 0, game.seq))
            job = pickle.dumps((game.tomb.game_at(game.tomb.start), actions))
            worker = await asyncio.create_subprocess_exec(
                sys.executable, "-P", "-m", _WORKER, stdin=PIPE, stdout=PIPE
            )
            try:
                review, _ = await worker.communicate(job)
            finally:
                with suppress(ProcessLookupError):
                    worker.kill()
        if worker.returncode:
            raise Unavailable(f"the review's process ended with code {worker.returncode}")
        await self._database.write(lambda tx: games.keep_review(tx, game, review))
        return review
