"""One socket's outgoing messages. Adding to them never waits, so a slow reader delays nobody else."""

from collections.abc import Callable
from typing import Protocol

from .background import spawn

BACKLOG_LIMIT = 128
TRY_AGAIN_LATER = 1013
SIGNED_OUT = 4401
GONE = 4404


class Wire(Protocol):
    """The sending side of a socket. Both calls return quietly if it has closed."""

    async def send(self, text: str) -> None: ...

    async def close(self, code: int, reason: str) -> None: ...


class Outbox:
    __slots__ = ("_close_frame", "_flushing", "_waiting", "_wire", "closed", "on_close")

    def __init__(self, wire: Wire) -> None:
        self.closed = False
        self.on_close: Callable[[Outbox], None] | None = None
        self._wire = wire
        self._waiting: list[str] = []
        self._flushing = False
        self._close_frame: tuple[int, str] | None = None

    def put(self, text: str) -> None:
        if self._add(text):
            spawn(self._flush())

    async def send(self, text: str) -> None:
        """Sends a message on the caller's own task: quicker than `put`, but it waits for a slow reader."""
        if self._add(text):
            await self._flush()

    def close(self, code: int, reason: str) -> None:
        """Closes the socket once the queued messages are sent."""
        if self.closed:
            return
        self.abandon()
        self._close_frame = code, reason
        if not self._flushing:
            self._flushing = True
            spawn(self._flush())

    def abandon(self) -> None:
        """Stops accepting messages."""
        if not self.closed:
            self.closed = True
            if self.on_close:
                self.on_close(self)

    def _add(self, text: str) -> bool:
        """Queues a message, and tells whether the caller has to flush."""
        if self.closed:
            return False
        if len(self._waiting) >= BACKLOG_LIMIT:
            self._waiting.clear()
            self.close(TRY_AGAIN_LATER, "Too far behind.")
            return False
        self._waiting.append(text)
        idle, self._flushing = not self._flushing, True
        return idle

    async def _flush(self) -> None:
        try:
            while self._waiting:
                await self._wire.send(self._waiting.pop(0))
            if self._close_frame:
                await self._wire.close(*self._close_frame)
        finally:
            self._flushing = False
