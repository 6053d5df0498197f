"""Background tasks and repeated chores."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from ...common.clock import Clock
from ...common.refusals import Conflict, Unavailable

log = logging.getLogger(__name__)

# The event loop holds its tasks only weakly.
_running: set[asyncio.Task[None]] = set()


def spawn(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    task = asyncio.create_task(work)
    _running.add(task)
    task.add_done_callback(_running.discard)
    return task


async def repeat(
    chore: Callable[[], Awaitable[None]], clock: Clock, seconds: float, early: asyncio.Event | None = None
) -> None:
    """Does a chore now, and again every so often or when `early` is set, whatever goes wrong."""
    early = early or asyncio.Event()
    while True:
        due = clock.now() + seconds
        try:
            await chore()
        except (Unavailable, Conflict):
            pass
        except Exception:
            log.exception("A background chore failed.")
        await clock.wait(early, due)
        early.clear()
