"""A game that somebody is connected to. Its intents take turns, and each is stored before it is told."""

import asyncio
from collections.abc import Callable

from ..common.records import StoredGame
from ..common.refusals import Unavailable, Uncertain, WrongMoment
from ..live.audience import Audience
from ..live.background import spawn
from ..live.outbox import GONE, TRY_AGAIN_LATER, Outbox
from ..modes import MODES
from ..protocol import messages
from ..protocol.messages import Role, encode
from ..rules.actions import Action
from ..rules.game import ended
from ..rules.position import Position
from ..rules.turn import play
from ..store import games, moves
from ..store.database import Database, Tx
from ..store.moves import Move
from .journal import Journal
from .view import current

OnMove = Callable[[str, int, Position], None]
"""Hears of each stored move: the game's id, its new seq, and the position."""

# Further behind than this, a snapshot serves better than diffs.
CATCH_UP_LIMIT = 32
BELL_RETRY_SECONDS = 1


class LiveGame:
    def __init__(self, stored: StoredGame, database: Database, journal: Journal, on_move: OnMove) -> None:
        self.key, self.id, self.seq = stored.key, stored.id, stored.seq
        self.game = current(stored)
        self.audience = Audience()
        self._database, self._journal, self._on_move = database, journal, on_move
        self._seconds_from_first_move = MODES[stored.mode].seconds_from_first_move(stored.tomb)
        self._turn = asyncio.Lock()
        self._refresh_wanted = False
        self._bell: asyncio.Task[None] | None = None
        self._set_clock(stored.starts_at, stored.ends_at)

    def snapshot(self, role: Role) -> str:
        return encode(messages.snapshot(self.seq, role, self.game, self.audience.watchers))

    def discard(self) -> None:
        if self._bell:
            self._bell.cancel()
            self._bell = None  # or the two would keep each other in memory

    async def act(self, seq: int, action: Action, sender: Outbox | None = None) -> None:
        """Plays the owner's intent, or raises a Refusal."""
        async with self._turn:
            try:
                diff = await self._accept(seq, action)
            except Uncertain:
                self.audience.dismiss(TRY_AGAIN_LATER, "The database failed while storing a move.")
                return
            self.audience.tell(diff, but=sender)
        if sender:
            await sender.send(diff)

    async def _accept(self, seq: int, action: Action) -> str:
        if seq > self.seq:
            await self._catch_up()  # the sender may have seen another server's move first
        if seq != self.seq:
            raise self._stale()
        clock = None
        if self.ends_at is not None:
            await self._check_time(self.ends_at)
        elif self._seconds_from_first_move:
            clock = (now := self._database.clock.now()), now + self._seconds_from_first_move
        game, events = play(self.game, action)
        if not await self._journal.store(Move(self.key, self.id, seq + 1, action, game, clock)):
            await self._catch_up()
            raise self._stale() if seq != self.seq else _over()
        self.game, self.seq = game, seq + 1
        if clock:
            self._set_clock(*clock)
        self._on_move(self.id, self.seq, game.position)
        return encode(messages.diff(self.seq, events, game))

    async def _check_time(self, ends_at: float) -> None:
        now = self._database.clock.now()
        if self.starts_at is not None and now < self.starts_at:
            raise WrongMoment("The race has not started yet.", code="not_started")
        if now >= ends_at and not self.game.over:
            await self._catch_up()
            raise _over()

    def _stale(self) -> WrongMoment:
        return WrongMoment(f"The game is at seq {self.seq}.", code="stale")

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

        stored, missed = await self._database.read_briefly(read)
        if stored is None:
            self.game = ended(self.game)
            self.audience.dismiss(GONE, "The game was deleted.")
            return
        for action in missed:
            self.game, events = play(self.game, action)
            self.seq += 1
            self.audience.tell(encode(messages.diff(self.seq, events, self.game)))
        if stored.seq != self.seq or bool(stored.ended) != self.game.over:
            self.game, self.seq = current(stored), stored.seq
            self.audience.tell_by_role(self.snapshot)
        if stored.ends_at != self.ends_at:
            self._set_clock(stored.starts_at, stored.ends_at)

    def _set_clock(self, starts_at: float | None, ends_at: float | None) -> None:
        async def ring(moment: float) -> None:
            """Reading a game whose time is up stores its end, and only then is anyone told."""
            while not self.game.over:
                await self._database.clock.sleep_until(moment)
                self.refresh_soon()
                moment = self._database.clock.now() + BELL_RETRY_SECONDS

        self.starts_at, self.ends_at = starts_at, ends_at
        self.discard()
        if ends_at is not None and not self.game.over:
            self._bell = spawn(ring(ends_at))


def _over() -> WrongMoment:
    return WrongMoment("The game is over.", code="game_over")
