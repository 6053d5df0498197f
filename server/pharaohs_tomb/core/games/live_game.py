"""A game that somebody is connected to. Intents are played one at a time, and stored before they are sent."""

import asyncio
from collections.abc import Callable

from ...common.records import Player, Seat, StoredGame
from ...common.refusals import Forbidden, Unavailable, Uncertain, WrongMoment
from ...db.database import Database, Tx
from ...rules.actions import Action
from ...rules.game import Game, ended
from ...rules.turn import play
from ..live.audience import Audience
from ..live.background import spawn
from ..live.outbox import GONE, TRY_AGAIN_LATER, Outbox
from ..mode import MODES, Timing
from . import moves, socket_messages, store
from .moves import Journal, Move
from .socket_messages import encode
from .view import current

OnMove = Callable[["LiveGame"], None]
"""Hears of each action that this server has stored."""

# Further behind than this, a snapshot serves better than diffs.
CATCH_UP_LIMIT = 32
DEADLINE_RETRY_SECONDS = 1


class LiveGame:
    def __init__(
        self,
        stored: StoredGame,
        challenged: StoredGame | None,
        database: Database,
        journal: Journal,
        on_move: OnMove,
    ) -> None:
        self.key, self.id, self.seq = stored.key, stored.id, stored.seq
        self.game, self.seats = current(stored), stored.seats
        self.audience = Audience(self.game.ruleset.seats)
        self._database, self._journal, self._on_move = database, journal, on_move
        self._mode, self._tomb = MODES[stored.mode], stored.tomb
        self._target = (challenged.player.id, challenged.score) if challenged else None
        self._lock = asyncio.Lock()
        self._refresh_wanted = False
        self._deadline: asyncio.Task[None] | None = None
        self._set_timing(Timing(stored.starts_at, stored.ends_at))

    @property
    def _has_open_seat(self) -> bool:
        return len(self.seats) < self.game.ruleset.seats and not self.game.over

    @property
    def _can_run_out(self) -> bool:
        """Where players take turns, a deadline ends nothing by itself once all are seated."""
        return not self.game.over and len(self.seats) == 1

    def seat_of(self, player: int | None) -> int | None:
        """The number of the seat that the player with this key has."""
        return next((seat.number for seat in self.seats if seat.player and seat.player.key == player), None)

    async def seat_at(self, outbox: Outbox) -> int | None:
        """The seat that a socket plays, if any. A spectator may have just taken one on another server."""
        if outbox not in self.audience.players and self._has_open_seat:
            await self.refresh()
        return self.audience.players.get(outbox)

    async def change_player(self, outbox: Outbox, player: Player | None) -> None:
        """Updates a socket whose player was merged or deleted. A spectator may become the game's player."""
        await self.refresh()
        key = player.key if player else None
        if outbox in self.audience.spectators:
            self.audience.spectators[outbox] = key
            if self.seat_of(key) is not None:
                self.audience.reseat(self.seat_of)
                self.audience.tell_by_seat(self.snapshot)

    def snapshot(self, seat: int | None) -> str:
        return encode(socket_messages.snapshot(self.seq, seat, self.game, self.audience.watchers))

    def discard(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None  # or the two would keep each other in memory

    async def act(self, seat: int | None, seq: int, action: Action, sender: Outbox | None = None) -> None:
        """Plays an intent from that seat, or from a spectator, or raises a Refusal."""
        async with self._lock:
            try:
                await self._check_may_act(seat, seq)
                diff = await self._accept(seq, action)
            except Uncertain:
                self.audience.dismiss(TRY_AGAIN_LATER, "The database failed while storing a move.")
                return
            self.audience.tell(diff, but=sender)
        if sender:
            await sender.send(diff)

    async def _check_may_act(self, seat: int | None, seq: int) -> None:
        """Raises a Refusal unless that seat may act now. The checks are in the protocol's order."""
        if seat is None:
            raise Forbidden("Only the game's player can move.")
        if seq > self.seq or self._has_open_seat:
            await self._catch_up()  # the sender may have heard from another server first
        if seq != self.seq:
            raise self._stale()
        if self.timing.ends_at is not None:
            await self._check_time(self.timing.ends_at)
        if self.game.over:
            raise _over()
        if seat != self.game.ruleset.seat_to_move:
            raise WrongMoment("It is not your turn.", code="not_your_turn")
        if self._has_open_seat:
            raise WrongMoment("The other seat has not been taken yet.", code="not_started")

    async def _accept(self, seq: int, action: Action) -> str:
        before = self.game
        game, events = play(before, action)
        timing = self._mode.timing_after(self._tomb, self.timing, before, game, self._database.clock.now())
        tell = self._concerned(before, game)
        if not await self._journal.store(Move(self.key, self.id, seq + 1, action, game, timing, tell)):
            await self._catch_up()
            raise self._stale() if seq != self.seq else _over()
        self.game, self.seq = game, seq + 1
        if timing:
            self._set_timing(timing)
        self._on_move(self)
        return encode(socket_messages.diff(self.seq, events, game))

    def _concerned(self, before: Game, after: Game) -> tuple[str, ...]:
        """The ids of the players for whom this action changes what is waiting, wherever they are."""
        rules = after.ruleset
        if rules.seats > 1 and (after.over or rules.seat_to_move != before.ruleset.seat_to_move):
            return tuple(seat.player.id for seat in self.seats if seat.player)
        if self._target:
            owner, score = self._target
            # The game challenged may have scored since it was read, so its owner hears of the end too.
            if after.position.score > score and (before.position.score <= score or after.over):
                return (owner,)
        return ()

    async def _check_time(self, ends_at: float) -> None:
        now = self._database.clock.now()
        if self.timing.starts_at is not None and now < self.timing.starts_at:
            raise WrongMoment("The game has not started yet.", code="not_started")
        if now >= ends_at and self._can_run_out:
            await self._catch_up()
            raise _over()

    def _stale(self) -> WrongMoment:
        return WrongMoment(f"The game is at seq {self.seq}.", code="stale")

    async def refresh(self) -> None:
        """Catches up with changes that were stored by another request or server."""
        async with self._lock:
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
            stored = store.with_key(tx, self.key)
            # Taking the open seat deals new tiles, so no action follows from the game held here.
            if stored and not self._has_open_seat and 0 < stored.seq - self.seq <= CATCH_UP_LIMIT:
                return stored, moves.actions(tx, stored, self.seq, stored.seq)
            return stored, []

        stored, missed = await self._database.read(read)
        if stored is None:
            self.game = ended(self.game)
            self.audience.dismiss(GONE, "The game was deleted.")
            return
        has_news = self.game.over and self._mode.changes_after_end
        for action in missed:
            self.game, events = play(self.game, action)
            self.seq += 1
            self.audience.tell(encode(socket_messages.diff(self.seq, events, self.game)))
        reseated, self.seats = _players_in(self.seats) != _players_in(stored.seats), stored.seats
        if stored.seq != self.seq or bool(stored.ended) != self.game.over or reseated or has_news:
            self.game, self.seq = current(stored), stored.seq
            self.audience.reseat(self.seat_of)
            self.audience.tell_by_seat(self.snapshot)
        if stored.ends_at != self.timing.ends_at:
            self._set_timing(Timing(stored.starts_at, stored.ends_at))

    def _set_timing(self, timing: Timing) -> None:
        async def end_at(moment: float) -> None:
            """Refreshes the game at its deadline. The read stores its end, which the sockets then hear."""
            while self._can_run_out:
                await self._database.clock.sleep_until(moment)
                self.refresh_soon()
                moment = self._database.clock.now() + DEADLINE_RETRY_SECONDS

        self.timing = timing
        self.discard()
        if timing.ends_at is not None and self._can_run_out:
            self._deadline = spawn(end_at(timing.ends_at))


def _players_in(seats: tuple[Seat, ...]) -> list[bool]:
    return [seat.player is not None for seat in seats]


def _over() -> WrongMoment:
    return WrongMoment("The game is over.", code="game_over")
