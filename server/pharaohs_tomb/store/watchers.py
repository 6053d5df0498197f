"""Who is on a game at each server. The rows expire, in case their server dies."""

from collections.abc import Mapping
from typing import NamedTuple

from .database import Tx


class Attendance(NamedTuple):
    spectators: int
    playing: bool


def publish(tx: Tx, server: str, by_game: Mapping[int, Attendance], lasting: float) -> None:
    """Replaces a server's rows."""
    tx.run("DELETE FROM watchers WHERE server = ? OR expires_at < ?", server, tx.now)
    for game, (count, playing) in by_game.items():
        tx.run(
            "INSERT INTO watchers VALUES (?, ?, ?, ?, ?)", game, server, count, tx.now + lasting, int(playing)
        )


def elsewhere(tx: Tx, server: str) -> dict[int, Attendance]:
    sql = """SELECT game, SUM(count), MAX(playing) FROM watchers
        WHERE server <> ? AND expires_at > ? GROUP BY game"""
    return {game: Attendance(count, bool(playing)) for game, count, playing in tx.rows(sql, server, tx.now)}
