"""Who is on a game at each server. The rows expire, in case their server dies."""

from collections.abc import Mapping
from typing import NamedTuple

from .database import Tx


class Attendance(NamedTuple):
    spectators: int
    playing: bool


def publish(tx: Tx, server: str, by_game: Mapping[int, Attendance], lasting: float) -> None:
    """Replaces a server's rows."""
    tx.queue("DELETE FROM watchers WHERE server = ?", server)
    tx.queue("DELETE FROM watchers WHERE expires_at < ? AND server NOT IN (SELECT id FROM servers)", tx.now)
    for game, (count, playing) in by_game.items():
        tx.queue(
            "INSERT INTO watchers VALUES (?, ?, ?, ?, ?)", game, server, count, tx.now + lasting, int(playing)
        )


def elsewhere(tx: Tx, server: str) -> dict[int, Attendance]:
    """For the games that this server follows."""
    sql = """SELECT game, SUM(count), MAX(playing) FROM watchers
        JOIN games ON games.key = game JOIN followers ON followers.id = games.id AND followers.server = ?
        WHERE watchers.server <> ? AND expires_at > ? GROUP BY game"""
    return {
        game: Attendance(count, bool(playing))
        for game, count, playing in tx.rows(sql, server, server, tx.now)
    }
