"""The device behind each socket, so that removing a device ends what it has open."""

from collections.abc import Iterable

from .outbox import SIGNED_OUT, Outbox


class SignedIn:
    def __init__(self) -> None:
        self._sockets: dict[str, list[Outbox]] = {}

    def add(self, device: str, outbox: Outbox) -> None:
        self._sockets.setdefault(device, []).append(outbox)

    def remove(self, device: str, outbox: Outbox) -> None:
        self._sockets[device].remove(outbox)
        if not self._sockets[device]:
            del self._sockets[device]

    def hear(self, ids: Iterable[str]) -> None:
        """A device is announced only when it is removed."""
        for changed in ids:
            for outbox in self._sockets.get(changed, ()):
                outbox.close(SIGNED_OUT, "This device has been signed out.")
