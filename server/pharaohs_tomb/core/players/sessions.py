"""Keeps each open socket in step with its player, who may be merged or deleted, or remove the device."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager

from ...common.records import Player
from ...common.refusals import Conflict, Unavailable
from ...db.database import Database
from ..live.outbox import SIGNED_OUT, TRY_AGAIN_LATER, Outbox
from . import devices
from .devices import Device
from .tokens import CHANGED, REMOVED

_READ_AT_ONCE = 100
_RETRY_SECONDS = 1


class Session:
    """The device and player behind one socket."""

    __slots__ = ("device", "on_change", "outbox")

    def __init__(self, device: Device | None, outbox: Outbox) -> None:
        self.device, self.outbox = device, outbox
        self.on_change: Callable[[], Awaitable[None]] | None = None
        """Called when `player` has become another, or None. In that case the socket is then closed."""

    @property
    def player(self) -> Player | None:
        return self.device.player if self.device else None

    def sign_out(self) -> None:
        self.outbox.close(SIGNED_OUT, "This device has been signed out.")


class Sessions:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._by_device: dict[str, list[Session]] = {}
        self._pending: set[str] = set()
        self.check_due = asyncio.Event()
        self.changes_heard = 0

    @contextmanager
    def open(self, device: Device | None, outbox: Outbox, heard_before: int) -> Iterator[Session]:
        """Tracks a socket's device while the socket is open.

        `heard_before` is `changes_heard` from before the device was read, so that no change is missed.
        """
        session = Session(device, outbox)
        if device is None:
            yield session
            return
        self._by_device.setdefault(device_id := device.id, []).append(session)
        if self.changes_heard != heard_before:
            self._recheck([device_id])
        try:
            yield session
        finally:
            session.on_change = None
            self._by_device[device_id].remove(session)
            if not self._by_device[device_id]:
                del self._by_device[device_id]

    def hear(self, ids: Iterable[str]) -> None:
        for each in ids:
            if each.startswith(REMOVED):
                self.changes_heard += 1
                for session in self._by_device.get(each.removeprefix(REMOVED), ()):
                    session.sign_out()
            elif each.startswith(CHANGED):
                self.changes_heard += 1
                self._recheck([each.removeprefix(CHANGED)])

    def recheck_all(self) -> None:
        """Queues every device to be read again, for when changes may have been missed."""
        self.changes_heard += 1
        self._recheck(self._by_device)

    def _recheck(self, device_ids: Iterable[str]) -> None:
        self._pending.update(device_ids)
        self.check_due.set()

    async def check_pending(self) -> None:
        """Reads the queued devices again, and updates their sockets. Call it when `check_due` is set."""
        while self._pending:
            batch = [self._pending.pop() for _ in range(min(len(self._pending), _READ_AT_ONCE))]
            try:
                await self._check([session for each in batch for session in self._by_device.get(each, ())])
            except (Unavailable, Conflict):
                self._recheck(batch)
                await asyncio.sleep(_RETRY_SECONDS)

    async def _check(self, sessions: list[Session]) -> None:
        tokens = [session.device.token for session in sessions if session.device]
        found = {device.token: device for device in await self._database.read(devices.with_tokens, tokens)}
        for session in sessions:
            before = session.device
            after = before and found.get(before.token)
            if before is None or (after and after.player.key == before.player.key):
                continue
            session.device = after
            try:
                if session.on_change:
                    await session.on_change()
            except (Unavailable, Conflict) as error:
                session.outbox.close(TRY_AGAIN_LATER, error.detail)
            if after is None:
                # After what `on_change` has set going: a deleted game closes with a code of its own.
                asyncio.get_running_loop().call_soon(session.sign_out)
