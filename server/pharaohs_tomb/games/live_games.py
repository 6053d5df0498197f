"""The games in this server's memory. One is there only while somebody is connected to it."""

from collections import Counter
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager

from ..common.records import Player
from ..protocol.messages import Role
from ..store.database import Database
from .access import visible_game
from .journal import Journal
from .live_game import LiveGame, OnMove


class LiveGames:
    def __init__(self, database: Database, on_move: OnMove = lambda *_: None) -> None:
        self._database, self._on_move = database, on_move
        self._journal = Journal(database)
        self._games: dict[str, LiveGame] = {}
        self._holders: Counter[str] = Counter()

    def __iter__(self) -> Iterator[LiveGame]:
        return iter(self._games.values())

    def hear(self, ids: Iterable[str]) -> None:
        for game_id in ids:
            if game := self._games.get(game_id):
                game.refresh_soon()

    @asynccontextmanager
    async def hold(self, game_id: str, viewer: Player | None) -> AsyncIterator[tuple[LiveGame, Role]]:
        """Keeps a game in memory. Gives it, up to date, and the viewer's role in it."""
        stored = await self._database.read_briefly(visible_game, game_id, viewer)
        game = self._games.get(stored.id)
        # News of a game that was not here yet went unheard.
        maybe_behind = game is None or game.seq < stored.seq
        if game is None:
            game = self._games[stored.id] = LiveGame(stored, self._database, self._journal, self._on_move)
        self._holders[game.id] += 1
        try:
            await self._database.follow([game.id])
            if maybe_behind:
                await game.refresh()
            yield game, "player" if stored.belongs_to(viewer) else "spectator"
        finally:
            self._database.unfollow([game.id])
            self._holders[game.id] -= 1
            if not self._holders[game.id]:
                del self._holders[game.id]
                self._games.pop(game.id).discard()
