"""Sends the chat posts that are due. Worker processes do the sending, so no player waits."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Coroutine, Iterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from ...common.refusals import Conflict, Failed, Unavailable
from ...common.worker_process import WorkerProcess
from ...core.feature import Service
from ...core.live.background import repeat
from ...core.services import Services
from . import delivery, schedule, store
from .delivery import Failure
from .schedule import Due
from .store import Chat

log = logging.getLogger(__name__)

CHECK_SECONDS = 5
_WORKERS = 4
_IDLE_SECONDS = 60
# For an answer that trickles in, which no socket's timeout ends.
_SENDING_SECONDS = 120
_STOPPING_SECONDS = 3


class Poster(Service):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._workers = [WorkerProcess() for _ in range(_WORKERS)]
        self._free: asyncio.LifoQueue[WorkerProcess] = asyncio.LifoQueue()
        for worker in self._workers:
            self._free.put_nowait(worker)
        self._posting: dict[int, asyncio.Task[None]] = {}
        self._claiming: set[int] = set()
        self._broken: set[int] = set()
        self._stopping = False
        self._last_busy = time.monotonic()

    def chores(self) -> Iterator[Coroutine[Any, Any, None]]:
        yield repeat(self.post_what_is_due, self._database.clock, CHECK_SECONDS)

    async def post_what_is_due(self) -> None:
        """Starts a task for each chat that is due a post, so that a slow one holds up no other."""
        for chat in await self._database.read(store.every):
            async with self._isolating(chat):
                due = await self._database.read(schedule.peek, chat.key)
                if due and chat.key not in self._posting:
                    self._posting[chat.key] = asyncio.create_task(self._post_all(chat))
        if self._posting:
            self._last_busy = time.monotonic()
        elif time.monotonic() - self._last_busy > _IDLE_SECONDS:
            self._end_workers()

    async def close(self) -> None:
        """Stops posting. Claimed posts get a moment to finish, since nobody would send them again."""
        self._stopping = True
        if claimed := [self._posting[key] for key in self._claiming]:
            await asyncio.wait(claimed, timeout=_STOPPING_SECONDS)
        for task in self._posting.values():
            task.cancel()
        self._end_workers()

    def _end_workers(self) -> None:
        for worker in self._workers:
            worker.stop()

    @asynccontextmanager
    async def _isolating(self, chat: Chat) -> AsyncIterator[None]:
        """Keeps whatever goes wrong with one chat from the others. The next check starts again."""
        try:
            yield
        except (Unavailable, Conflict, Failed):
            pass  # they are logged where they arise
        except Exception as error:
            if chat.key not in self._broken:
                self._broken.add(chat.key)
                cause = f"it could not be made ({error!r})"
                log.error("A post to chat %d (%s) failed: %s.", chat.key, chat.to.service, cause)
                with suppress(Unavailable):
                    await self._database.write(store.save_outcome, chat, 1, cause)

    async def _post_all(self, chat: Chat) -> None:
        async with self._isolating(chat):
            while not self._stopping and (due := await self._database.read(schedule.peek, chat.key)):
                if due.post:
                    await self._post(chat, due)
                else:
                    await self._database.write(schedule.claim, chat, due)
        del self._posting[chat.key]

    async def _post(self, chat: Chat, seen: Due) -> None:
        worker = await self._free.get()
        try:
            # The slow start comes before the claim, so that a crash can lose a post only while it is sent.
            await worker.call(delivery.service_name, chat.to.address)
            self._claiming.add(chat.key)
            if not self._stopping and (claimed := await self._database.write(schedule.claim, chat, seen)):
                await self._record(chat, claimed, await _send(worker, chat, claimed))
        finally:
            self._claiming.discard(chat.key)
            self._free.put_nowait(worker)

    async def _record(self, chat: Chat, claimed: Due, failure: Failure | None) -> None:
        minutes = await self._database.write(schedule.record, chat, claimed, failure)
        if failure:
            outcome = f"It will be tried again in {minutes} min." if minutes else "It is given up."
            log.warning(
                "A post to chat %d (%s) failed: %s. %s", chat.key, chat.to.service, failure.cause, outcome
            )


async def _send(worker: WorkerProcess, chat: Chat, due: Due) -> Failure | None:
    assert due.post
    try:
        async with asyncio.timeout(_SENDING_SECONDS):
            return await worker.call(delivery.send, chat.to.address, due.post, repeatable=False)
    except (TimeoutError, Failed):
        return Failure("the sending did not finish")
