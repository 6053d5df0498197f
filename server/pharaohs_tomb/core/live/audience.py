"""The sockets on one game."""

import asyncio
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress

from ..games.socket_messages import Presence, Watchers, encode
from .outbox import Outbox


def _soon(action: Callable[[Outbox], None], outboxes: list[Outbox]) -> None:
    """Applies an action to outboxes on the event loop's next turn, in order, after the mover's answer."""

    def act_on_all() -> None:
        for outbox in outboxes:
            action(outbox)

    asyncio.get_running_loop().call_soon(act_on_all)


class Audience:
    __slots__ = (
        "_count_is_due",
        "_presence_readers",
        "_present_elsewhere",
        "_seats",
        "_watchers_elsewhere",
        "hidden",
        "players",
        "spectators",
    )

    def __init__(self, seats: int = 1) -> None:
        self._seats = seats
        self.players: dict[Outbox, int] = {}
        """With each one's seat."""
        self.spectators: dict[Outbox, int | None] = {}
        """With the key of each one's player, who may yet take a seat."""
        self.hidden: set[Outbox] = set()
        """Those whose page is out of view. They count as away."""
        self._presence_readers: list[Outbox] = []
        self._watchers_elsewhere = self._present_elsewhere = 0
        self._count_is_due = False

    @property
    def watchers(self) -> int:
        return len(self.spectators) + self._watchers_elsewhere

    @property
    def present_here(self) -> int:
        """A bit for each seat that has the game in view on this server."""
        return sum({1 << seat for outbox, seat in self.players.items() if outbox not in self.hidden})

    def shows_to(self, player: int, seat: int | None) -> bool:
        """Whether that player has the game in view on this server, from their seat or before they take it."""
        watching = any(key == player and each not in self.hidden for each, key in self.spectators.items())
        return watching or (seat is not None and bool(self.present_here >> seat & 1))

    def add(self, outbox: Outbox, seat: int | None, player: int | None = None) -> None:
        if seat is None:
            self.spectators[outbox] = player
            self._tell_watchers()
        else:
            with self._telling_presence():
                self.players[outbox] = seat

    def reseat(self, seat_of: Callable[[int | None], int | None]) -> None:
        """Makes players of the spectators who now have a seat."""
        for outbox, player in list(self.spectators.items()):
            if (seat := seat_of(player)) is not None:
                del self.spectators[outbox]
                self.add(outbox, seat)
                self._tell_watchers()

    def tell_presence_to(self, outbox: Outbox) -> None:
        """Tells a socket which seats are connected, now and whenever that changes."""
        self._presence_readers.append(outbox)
        outbox.put(self._presence())

    def remove(self, outbox: Outbox) -> None:
        with suppress(ValueError):
            self._presence_readers.remove(outbox)
        with self._telling_presence():
            self.players.pop(outbox, None)
        self.hidden.discard(outbox)
        if outbox in self.spectators:
            del self.spectators[outbox]
            self._tell_watchers()

    def set_elsewhere(self, watchers: int, present: int) -> None:
        """Records who is connected to the game on other servers."""
        if present != self._present_elsewhere:
            with self._telling_presence():
                self._present_elsewhere = present
        if watchers != self._watchers_elsewhere:
            self._watchers_elsewhere = watchers
            self._tell_watchers()

    def tell(self, text: str, *, but: Outbox | None = None) -> None:
        self._tell_some([outbox for outbox in self.players if outbox is not but], text)
        self._tell_some(self.spectators, text)

    def tell_by_seat(self, text_for: Callable[[int | None], str]) -> None:
        for seat in set(self.players.values()):
            self._tell_some([outbox for outbox, own in self.players.items() if own == seat], text_for(seat))
        self._tell_some(self.spectators, text_for(None))

    def dismiss(self, code: int, reason: str) -> None:
        _soon(lambda outbox: outbox.close(code, reason), [*self.players, *self.spectators])

    def _presence(self) -> str:
        present = self.present_here | self._present_elsewhere
        message = Presence(type="presence", playing=bool(present))
        if self._seats > 1:
            message["seats"] = [bool(present >> seat & 1) for seat in range(self._seats)]
        return encode(message)

    @contextmanager
    def _telling_presence(self) -> Iterator[None]:
        before = self._presence_readers and self._presence()
        yield
        if before and (after := self._presence()) != before:
            self._tell_some(self._presence_readers, after)

    def _tell_watchers(self) -> None:
        """Sends the players the number of spectators. Many changes at once make one message."""

        def tell() -> None:
            self._count_is_due = False
            self._tell_some(self.players, encode(Watchers(type="watchers", count=self.watchers)))

        if self.players and not self._count_is_due:
            self._count_is_due = True
            asyncio.get_running_loop().call_soon(tell)

    @staticmethod
    def _tell_some(outboxes: Collection[Outbox], text: str) -> None:
        if outboxes:
            _soon(lambda outbox: outbox.put(text), list(outboxes))
