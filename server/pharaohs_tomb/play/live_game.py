"""A game that somebody is connected to. Its intents take turns, and each is stored before it is told."""

import asyncio
import time

from ..rules.actions import Action, IllegalAction
from ..rules.game import ended
from ..rules.turn import play
from ..store import games, moves
from ..store.database import Database, Tx, Unavailable, Uncertain
from ..store.games import StoredGame
from ..store.moves import Move
from . import messages
from .audience import Audience
from .background import spawn
from .games import current
from .journal import Journal
from .messages import Rejection, encode
from .outbox import TRY_AGAIN_LATER, Outbox

GONE = 4404
# Further behind than this, a snapshot serves better than diffs.
CATCH_UP_LIMIT = 32


class LiveGame:
    def __init__(self, stored: StoredGame, database: Database, journal: Journal) -> None:
        self.key, self.id, self.seq = stored.key, stored.id, stored.seq
        self.starts_at, self.ends_at = stored.starts_at, stored.ends_at
        self.game = current(stored, time.time())
        self.audience = Audience()
        self._database, self._journal = database, journal
        self._turn = asyncio.Lock()
        self._refresh_wanted = False
        self._bell: asyncio.TimerHandle | None = None
        self._set_bell()

    def snapshot(self, role: str) -> str:
        return encode(messages.snapshot(self.seq, role, self.game, self.audience.watchers))

    def discard(self) -> None:
        if self._bell:
            self._bell.cancel()

    async def act(self, seq: int, action: Action, sender: Outbox | None = None) -> None:
        """Plays the owner's intent, or raises Rejection."""
        async with self._turn:
            try:
                diff = await self._accept(seq, action)
            except Uncertain:
                self.audience.dismiss(TRY_AGAIN_LATER, "The database failed while storing a move.")
                return
            except Unavailable:
                raise Rejection("unavailable", "The move could not be stored. Try again soon.") from None
            self.audience.tell(diff, but=sender)
        if sender:
            await sender.send(diff)

    async def _accept(self, seq: int, action: Action) -> str:
        if seq > self.seq:
            await self._catch_up()  # the sender may have seen another server's move first
        if seq != self.seq:
            raise self._stale()
        if self.ends_at is not None:
            self._end_if_time_is_up()
            if self.starts_at is not None and time.time() < self.starts_at:
                raise Rejection("not_started", "The race has not started yet.")
        try:
            game, events = play(self.game, action)
        except IllegalAction as error:
            raise Rejection(str(error.code), str(error)) from None
        if not await self._journal.store(Move(self.key, self.id, seq + 1, action, game)):
            await self._catch_up()
            raise self._stale() if seq != self.seq else Rejection("game_over", "The game is over.")
        self.game, self.seq = game, seq + 1
        return encode(messages.diff(self.seq, events, game))

    def _stale(self) -> Rejection:
        return Rejection("stale", f"The game is at seq {self.seq}.")

    async def refresh(self) -> None:
        """Takes in whatever happened to the game elsewhere."""
        async with self._turn:
            self._refresh_wanted = False
            await self._catch_up()

    def refresh_soon(self) -> None:
        async def refresh_or_dismiss() -> None:
            try:
                await self.refresh()
            except Unavailable:
                self.audience.dismiss(TRY_AGAIN_LATER, "The database is unavailable.")

        if not self._refresh_wanted:
            self._refresh_wanted = True
            spawn(refresh_or_dismiss())

    async def _catch_up(self) -> None:
        def read(tx: Tx) -> tuple[StoredGame | None, list[Action]]:
            stored = games.with_key(tx, self.key)
            if stored and 0 < stored.seq - self.seq <= CATCH_UP_LIMIT:
                return stored, moves.actions(tx, stored, self.seq, stored.seq)
            return stored, []

        stored, missed = await self._database.read(read)
        if stored is None:
            self.audience.dismiss(GONE, "The game was deleted.")
            return
        # Once ended here by the clock, the game can't be played on to another server's last move.
        for action in [] if self.game.over else missed:
            self.game, events = play(self.game, action)
            self.seq += 1
            self.audience.tell(encode(messages.diff(self.seq, events, self.game)))
        now = time.time()
        if stored.seq != self.seq or bool(stored.why_over(now)) != self.game.over:
            self.game, self.seq = current(stored, now), stored.seq
            self.audience.tell_by_role(self.snapshot)

    def _end_if_time_is_up(self) -> None:
        if self.ends_at is not None and time.time() >= self.ends_at and not self.game.over:
            self.game = ended(self.game)
            self.audience.tell_by_role(self.snapshot)

    def _set_bell(self) -> None:
        async def ring() -> None:
            async with self._turn:
                self._end_if_time_is_up()
            self._set_bell()  # a timer can run a little ahead of the clock

        if self.ends_at is not None and not self.game.over:
            delay = max(self.ends_at - time.time(), 0.001)
            self._bell = asyncio.get_running_loop().call_later(delay, lambda: spawn(ring()))
