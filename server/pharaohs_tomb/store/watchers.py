"""How many spectators each server has on a game. The rows expire, in case their server dies."""

from .database import Tx


def publish(tx: Tx, server: str, counts: dict[int, int], now: float, lasting: float) -> None:
    """Replaces a server's counts, which are by game key."""
    tx.run("DELETE FROM watchers WHERE server = ? OR expires_at < ?", server, now)
    for game, count in counts.items():
        tx.run("INSERT INTO watchers VALUES (?, ?, ?, ?)", game, server, count, now + lasting)


def elsewhere(tx: Tx, server: str, now: float) -> dict[int, int]:
    sql = "SELECT game, SUM(count) FROM watchers WHERE server <> ? AND expires_at > ? GROUP BY game"
    return dict(tx.rows(sql, server, now))
