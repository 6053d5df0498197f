"""Tasks that nobody waits for."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any

from .refusals import Conflict, Unavailable

log = logging.getLogger(__name__)

# The event loop holds its tasks only weakly.
_running: set[asyncio.Task[None]] = set()


def spawn(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    task = asyncio.create_task(work)
    _running.add(task)
    task.add_done_callback(_running.discard)
    return task


async def wait_for_event(event: asyncio.Event, seconds: float) -> None:
    """Waits until the event is set or the time is up, and clears it."""
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
    event.clear()


async def repeat(
    chore: Callable[[], Awaitable[None]], seconds: float, early: asyncio.Event | None = None
) -> None:
    """Does a chore now, and again every so often or when `early` is set, whatever goes wrong."""
    early = early or asyncio.Event()
    while True:
        try:
            await chore()
        except (Unavailable, Conflict):
            pass
        except Exception:
            log.exception("A background chore failed.")
        await wait_for_event(early, seconds)
