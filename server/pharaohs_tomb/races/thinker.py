"""The bots' thinking. One process does it for all of them in turn, and lives only while a bot is playing."""

import asyncio
import logging
import pickle
from asyncio.subprocess import Process
from contextlib import suppress
from time import monotonic

from ..common import side_process
from ..common.refusals import Failed
from ..engine.planning import FULL_EFFORT
from ..engine.strengths import Strength
from ..rules.actions import Action
from ..rules.position import Position

log = logging.getLogger(__name__)

# Each such delay costs a hard bot one step of its plan. Undisturbed, a thought takes about a twentieth of it.
_SECONDS_FOR_A_STEP_LESS = 0.15


def effort_after(delay: float) -> int:
    return max(1, FULL_EFFORT - int(delay / _SECONDS_FOR_A_STEP_LESS))


class Thinker:
    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._process: Process | None = None
        # The process gives way to all others, so this grows when the machine is busy.
        self._last_thought_took = 0.0

    async def action(self, position: Position, strength: Strength) -> Action:
        """For a race's position. Raises Failed."""
        asked_at = monotonic()
        async with self._turn:
            began = monotonic()
            effort = effort_after(began - asked_at + self._last_thought_took)
            try:
                action = await self._ask(pickle.dumps((position, strength, effort)))
            except BaseException as error:
                self.rest()  # an answer that comes late must not reach the next bot
                if not isinstance(error, OSError | EOFError):
                    raise
                log.error("The bots' process broke off, and will be started again: %s", error)
                raise Failed("A bot's thought broke off.") from error
            self._last_thought_took = monotonic() - began
            return action

    def rest(self) -> None:
        if self._process:
            with suppress(ProcessLookupError):
                self._process.kill()
        self._process = None

    async def _ask(self, question: bytes) -> Action:
        process = self._process = self._process or await side_process.start("pharaohs_tomb.races.thinking")
        assert process.stdin and process.stdout
        if process.returncode is not None:
            raise EOFError(f"it ended with code {process.returncode}")
        process.stdin.write(question)
        (length,) = await process.stdout.readexactly(1)
        action: Action = pickle.loads(await process.stdout.readexactly(length))
        return action
