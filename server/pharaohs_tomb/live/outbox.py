"""One socket's outgoing messages. Adding to them never waits, so a slow reader delays nobody else."""

from collections.abc import Callable
from typing import Protocol

from .background import spawn

BACKLOG_LIMIT = 128
TRY_AGAIN_LATER = 1013
SIGNED_OUT = 4401
GONE = 4404


class Wire(Protocol):
    """A socket. Both calls return quietly if it has gone."""

    async def send(self, text: str) -> None: ...

    async def close(self, code: int, reason: str) -> None: ...


class Outbox:
    __slots__ = ("_flushing", "_last_words", "_waiting", "_wire", "closed", "on_close")

    def __init__(self, wire: Wire) -> None:
        self.closed = False
        self.on_close: Callable[[Outbox], None] | None = None
        self._wire = wire
        self._waiting: list[str] = []
        self._flushing = False
        self._last_words: tuple[int, str] | None = None

    def put(self, text: str) -> None:
        if self._add(text):
            spawn(self._flush())

    async def send(self, text: str) -> None:
        """Like `put`, but on the caller's own task, which is quicker. It waits for a slow reader."""
        if self._add(text):
            await self._flush()

    def close(self, code: int, reason: str) -> None:
        """Closes the socket, after what is waiting."""
        if self.closed:
            return
        self.abandon()
        self._last_words = code, reason
        if not self._flushing:
            self._flushing = True
            spawn(self._flush())

    def abandon(self) -> None:
        """Takes no more messages."""
        if not self.closed:
            self.closed = True
            if self.on_close:
                self.on_close(self)

    def _add(self, text: str) -> bool:
        """Gives whether the caller has to flush."""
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
            if self._last_words:
                await self._wire.close(*self._last_words)
        finally:
            self._flushing = False
