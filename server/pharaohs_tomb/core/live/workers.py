"""Slow work in worker processes, shared fairly: jobs that anyone may ask for, and the bots' thinking."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import asynccontextmanager
from time import monotonic

from ...common.refusals import TooFast
from ...common.worker_process import Args, Result, WorkerProcess
from ...engine.planning import FULL_EFFORT
from ...rules.actions import Action

_RETRY_SECONDS = 5


class FairQueue:
    def __init__(self, what: str, *, at_once: int, most_waiting: int) -> None:
        """`most_waiting` is for each caller, so one who floods is refused before anyone else is."""
        self._what, self._free, self._most_waiting = what, at_once, most_waiting
        # In the order in which callers will be served.
        self._waiting: dict[Hashable, deque[asyncio.Future[None]]] = {}

    @asynccontextmanager
    async def take(self, caller: Hashable) -> AsyncIterator[None]:
        if self._free:
            self._free -= 1
        else:
            await self._wait(caller)
        try:
            yield
        finally:
            self._pass_on(caller)

    async def _wait(self, caller: Hashable) -> None:
        line = self._waiting.setdefault(caller, deque())
        if len(line) >= self._most_waiting:
            raise TooFast(self._what, _RETRY_SECONDS)
        line.append(turn := asyncio.get_running_loop().create_future())
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self._pass_on(caller)  # the turn had just come
            elif turn in line:
                line.remove(turn)
                if not line:
                    del self._waiting[caller]
            raise

    def _pass_on(self, last: Hashable) -> None:
        if last in self._waiting:
            self._waiting[last] = self._waiting.pop(last)
        while self._waiting:
            caller = next(iter(self._waiting))
            turn = (line := self._waiting.pop(caller)).popleft()
            if line:
                self._waiting[caller] = line
            if not turn.cancelled():
                return turn.set_result(None)
        self._free += 1
        return None


MOST_WAITING = 100
_JOBS_IDLE_SECONDS = 300


class JobQueue:
    def __init__(self) -> None:
        self._queue = FairQueue("replays and pictures are waiting", at_once=1, most_waiting=MOST_WAITING)
        self._process = WorkerProcess()
        self._closing: asyncio.TimerHandle | None = None

    async def run(self, caller: Hashable, function: Callable[[*Args], Result], *args: *Args) -> Result:
        """Runs a job when it is this caller's turn. The arguments are those of `WorkerProcess.call`."""
        async with self._queue.take(caller):
            if self._closing:
                self._closing.cancel()
            try:
                return await self._process.call(function, *args)
            finally:
                self._closing = asyncio.get_running_loop().call_later(_JOBS_IDLE_SECONDS, self.close)

    def close(self) -> None:
        self._process.stop()


# Each such delay costs a hard bot one step of its plan. Undisturbed, a thought takes about a twentieth of it.
_SECONDS_FOR_A_STEP_LESS = 0.15
THINKER_IDLE_SECONDS = 30


def effort_after(delay: float) -> int:
    return max(1, FULL_EFFORT - int(delay / _SECONDS_FOR_A_STEP_LESS))


class Thinker:
    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self.process = WorkerProcess()
        # The process gives way to all others, so this grows when the machine is busy.
        self._last_thought_took = 0.0
        self._was_asked = False

    async def think(self, function: Callable[[*Args, int], Action], *args: *Args) -> Action:
        """Calls one of the engine's functions, with an effort after its arguments. Raises Failed."""
        asked_at, self._was_asked = monotonic(), True
        async with self._turn:
            began = monotonic()
            effort = effort_after(began - asked_at + self._last_thought_took)
            action = await self.process.call(function, *args, effort)
            self._last_thought_took = monotonic() - began
            return action

    async def stop_if_idle(self) -> None:
        """Ends the process if no bot has needed it since this was last called."""
        if not self._was_asked and not self._turn.locked():
            self.process.stop()
        self._was_asked = False
