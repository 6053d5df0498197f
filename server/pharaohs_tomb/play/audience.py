"""The sockets on one game."""

import asyncio
from collections.abc import Callable

from .messages import encode
from .outbox import Outbox


def _soon(action: Callable[[Outbox], None], outboxes: list[Outbox]) -> None:
    """Acts on the loop's next turn, which keeps the order of messages and lets the mover go first."""

    def act_on_all() -> None:
        for outbox in outboxes:
            action(outbox)

    asyncio.get_running_loop().call_soon(act_on_all)


class Audience:
    __slots__ = ("_count_is_due", "_elsewhere", "players", "spectators")

    def __init__(self) -> None:
        self.players: set[Outbox] = set()
        self.spectators: set[Outbox] = set()
        self._elsewhere = 0
        self._count_is_due = False

    @property
    def watchers(self) -> int:
        return len(self.spectators) + self._elsewhere

    def add(self, outbox: Outbox, role: str) -> None:
        if role == "player":
            self.players.add(outbox)
        else:
            self.spectators.add(outbox)
            self._tell_watchers()

    def remove(self, outbox: Outbox) -> None:
        self.players.discard(outbox)
        if outbox in self.spectators:
            self.spectators.remove(outbox)
            self._tell_watchers()

    def set_watchers_elsewhere(self, count: int) -> None:
        if count != self._elsewhere:
            self._elsewhere = count
            self._tell_watchers()

    def tell(self, text: str, *, but: Outbox | None = None) -> None:
        self._tell_some(self.players - {but}, text)
        self._tell_some(self.spectators, text)

    def tell_by_role(self, text_for: Callable[[str], str]) -> None:
        self._tell_some(self.players, text_for("player"))
        self._tell_some(self.spectators, text_for("spectator"))

    def dismiss(self, code: int, reason: str) -> None:
        _soon(lambda outbox: outbox.close(code, reason), [*self.players, *self.spectators])

    def _tell_watchers(self) -> None:
        """A crowd that comes or goes at once makes one message, which no outbox overflows with."""

        def tell() -> None:
            self._count_is_due = False
            self._tell_some(self.players, encode({"type": "watchers", "count": self.watchers}))

        if self.players and not self._count_is_due:
            self._count_is_due = True
            asyncio.get_running_loop().call_soon(tell)

    @staticmethod
    def _tell_some(outboxes: set[Outbox], text: str) -> None:
        if outboxes:
            _soon(lambda outbox: outbox.put(text), list(outboxes))
