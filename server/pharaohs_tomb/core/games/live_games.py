"""The games in this server's memory. One is there only while somebody is connected to it."""

from collections import Counter
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager

from ...common.ids import id_in
from ...common.records import Player, Seat, StoredGame
from ...db.database import Database, Tx
from .live_game import LiveGame, OnMove
from .moves import Journal
from .store import visible_game, with_key


def _same_players(seats: tuple[Seat, ...], others: tuple[Seat, ...]) -> bool:
    return [seat.player for seat in seats] == [seat.player for seat in others]


def _with_challenged(tx: Tx, game_id: str, viewer: Player | None) -> tuple[StoredGame, StoredGame | None]:
    game = visible_game(tx, game_id, viewer)
    return game, with_key(tx, game.challenged) if game.challenged else None


class LiveGames:
    def __init__(self, database: Database, on_move: OnMove = lambda *_: None) -> None:
        self._database, self._on_move = database, on_move
        self._journal = Journal(database)
        self._games: dict[str, LiveGame] = {}
        self._holders: Counter[str] = Counter()
        # Counts the changes to each held game, so that a reader can tell whether one came while it read.
        self._changes: Counter[str] = Counter()

    def __iter__(self) -> Iterator[LiveGame]:
        return iter(self._games.values())

    def hear(self, ids: Iterable[str]) -> None:
        for game_id in ids:
            if game_id in self._holders:
                self._changes[game_id] += 1
            if game := self._games.get(game_id):
                game.refresh_soon()

    @asynccontextmanager
    async def hold(self, game_id: str, viewer: Player | None) -> AsyncIterator[LiveGame]:
        """Keeps a game that the viewer may see in memory, and gives it up to date."""
        game_id = id_in(game_id)
        self._holders[game_id] += 1
        try:
            changes = self._changes[game_id]
            stored, challenged = await self._database.read(_with_challenged, game_id, viewer)
            if game := self._games.get(game_id):
                maybe_behind = game.seq < stored.seq or not _same_players(game.seats, stored.seats)
            else:
                game = self._games[game_id] = LiveGame(
                    stored, challenged, self._database, self._journal, self._on_move
                )
                # Another server's changes go unheard until the game is followed.
                maybe_behind = self._database.shared or self._changes[game_id] != changes
            try:
                await self._database.follow([game_id])
                if maybe_behind:
                    await game.refresh()
                yield game
            finally:
                self._database.unfollow([game_id])
        finally:
            self._release(game_id)

    def _release(self, game_id: str) -> None:
        self._holders[game_id] -= 1
        if not self._holders[game_id]:
            del self._holders[game_id], self._changes[game_id]
            if game := self._games.pop(game_id, None):
                game.discard()
