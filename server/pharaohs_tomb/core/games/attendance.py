"""Shares each game's spectators and connected seats between servers. Rows expire, in case one dies."""

from collections.abc import Mapping
from typing import NamedTuple

from ...common.records import Player
from ...db.database import Database, Tx
from .live_games import LiveGames

_ROWS_AT_ONCE = 1000


class Attendance(NamedTuple):
    spectators: int
    present: int
    """A bit for each seat that is connected."""


def _publish(tx: Tx, server: str, by_game: Mapping[int, Attendance], lasting: float) -> None:
    """Replaces a server's rows."""
    tx.queue("DELETE FROM watchers WHERE server = ?", server)
    tx.queue("DELETE FROM watchers WHERE expires_at < ? AND server NOT IN (SELECT id FROM servers)", tx.now)
    rows = [(game, server, count, tx.now + lasting, present) for game, (count, present) in by_game.items()]
    for first in range(0, len(rows), _ROWS_AT_ONCE):
        tx.run_with_values("INSERT INTO watchers {values}", rows[first : first + _ROWS_AT_ONCE])


def _on_other_servers(tx: Tx, server: str) -> dict[int, Attendance]:
    """Who is connected on other servers, for each game that this server follows."""
    sql = """SELECT game, SUM(count), BIT_OR(playing) FROM watchers
        JOIN games ON games.key = game JOIN followers ON followers.id = games.id AND followers.server = ?
        WHERE watchers.server <> ? AND expires_at > ? GROUP BY game"""
    return {game: Attendance(*rest) for game, *rest in tx.rows(sql, server, server, tx.now)}


async def has_in_view(database: Database, games: LiveGames, player: Player, game_id: str) -> bool:
    """Whether a player has a game of several seats before their eyes, on any server."""
    live = next((game for game in games if game.id == game_id), None)
    if live and live.audience.shows_to(player.key, live.seat_of(player.key)):
        return True
    sql = """SELECT 1 FROM games JOIN seats ON seats.game = key JOIN watchers ON watchers.game = key
        WHERE id = ? AND player = ? AND server <> ? AND expires_at > ? AND (playing >> number) & 1 = 1"""
    return database.shared and bool(
        await database.read(lambda tx: tx.row(sql, game_id, player.key, database.name, tx.now))
    )


EXCHANGE_SECONDS = 0.5
RENEW_SECONDS = 5
KEEP_SECONDS = 12
_NOBODY = Attendance(0, 0)


class WatcherCounts:
    def __init__(self, database: Database, games: LiveGames) -> None:
        self._database, self._games, self._server = database, games, database.name
        self._published: dict[int, Attendance] = {}
        self._elsewhere: dict[int, Attendance] = {}
        self._renew_at = 0.0

    async def exchange(self) -> None:
        now = self._database.clock.now()
        # A solo player's presence is of use only to spectators, so an unwatched solo game costs no row.
        here = {
            game.key: Attendance(len(game.audience.spectators), game.audience.present_here)
            for game in self._games
            if game.audience.spectators
            or game.game.ruleset.seats > 1
            or (game.key in self._elsewhere and game.audience.watchers)
        }
        if here != self._published or (here and now >= self._renew_at):
            await self._database.write(_publish, self._server, here, KEEP_SECONDS)
            self._published, self._renew_at = here, now + RENEW_SECONDS
        if any(self._games):
            self._elsewhere = await self._database.read(_on_other_servers, self._server)
            for game in self._games:
                game.audience.set_elsewhere(*self._elsewhere.get(game.key, _NOBODY))
