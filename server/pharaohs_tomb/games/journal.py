"""Stores moves: all that are waiting at one moment go in one commit."""

import asyncio

from ..common.refusals import Conflict
from ..live.background import spawn
from ..store import moves
from ..store.database import Database
from ..store.moves import Move

BATCH_LIMIT = 100


class Journal:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[tuple[Move, asyncio.Future[bool]]] = []
        self._committing = False

    def store(self, move: Move) -> asyncio.Future[bool]:
        """Resolves to True once the move is on disk, or False if the stored game is not where it was."""
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((move, stored))
        if not self._committing:
            self._committing = True
            spawn(self._commit_all())
        return stored

    async def _commit_all(self) -> None:
        while self._waiting:
            await self._gather()
            batch, self._waiting = self._waiting[:BATCH_LIMIT], self._waiting[BATCH_LIMIT:]
            try:
                results = await self._commit([move for move, _ in batch])
            except Exception as error:
                for _, stored in batch:
                    if not stored.done():
                        stored.set_exception(error)
            else:
                for (_, stored), result in zip(batch, results, strict=True):
                    if not stored.done():
                        stored.set_result(result)
        self._committing = False

    async def _gather(self) -> None:
        """A commit costs as much as several moves, so wait for as long as more keep arriving."""
        gathered = 0
        while gathered < len(self._waiting) < BATCH_LIMIT:
            gathered = len(self._waiting)
            # One turn of the event loop reads the sockets, and the next plays what they brought.
            await asyncio.sleep(0)
            await asyncio.sleep(0)

    async def _commit(self, batch: list[Move]) -> list[bool]:
        if self._database.shared:
            return await self._database.write_moves(lambda tx: moves.add_at_once(tx, batch))
        try:
            await self._database.write_moves(lambda tx: moves.add_all(tx, batch))
        except Conflict:
            return await self._database.write(moves.add_each, batch)
        return [True] * len(batch)
