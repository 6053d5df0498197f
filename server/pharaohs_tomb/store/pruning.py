"""Removing what was never used. A played game is never removed."""

from .database import Database

DAY = 24 * 60 * 60
LOBBY_DAYS = 7
UNUSED_DAYS = 30
_KEYS_AT_ONCE = 200

# Each table with its age limit in days, and what makes a row unused. Earlier ones free later ones.
_UNUSED = (
    ("races", LOBBY_DAYS, "created_at < ? AND starts_at IS NULL"),
    (
        "games",
        UNUSED_DAYS,
        """played_at < ? AND seq = 0 AND NOT EXISTS (SELECT 1 FROM seats WHERE game = games.key)
        AND NOT EXISTS (SELECT 1 FROM games AS challenge WHERE challenge.rival = games.key)""",
    ),
    (
        "players",
        UNUSED_DAYS,
        """created_at < ? AND NOT EXISTS (SELECT 1 FROM games WHERE player = players.key)
        AND NOT EXISTS (SELECT 1 FROM seats WHERE player = players.key)""",
    ),
    ("tombs", None, "day IS NULL AND NOT EXISTS (SELECT 1 FROM games WHERE tomb = tombs.key)"),
)


async def prune(database: Database, now: float) -> dict[str, int]:
    """Gives the number of rows removed from each table."""
    return {
        table: await _remove(database, table, unused, *([now - days * DAY] if days else []))
        for table, days, unused in _UNUSED
    }


async def _remove(database: Database, table: str, unused: str, *args: object) -> int:
    """The long search is a read, and the writes are short, so moves don't wait for it."""
    found = await database.read(lambda tx: tx.rows(f"SELECT key FROM {table} WHERE {unused}", *args))

    async def remove(keys: list[int]) -> int:
        sql = f"DELETE FROM {table} WHERE {unused} AND key IN ({', '.join('?' * len(keys))})"
        return await database.write(lambda tx: tx.run(sql, *args, *keys))

    keys = [key for (key,) in found]
    return sum([await remove(keys[at : at + _KEYS_AT_ONCE]) for at in range(0, len(keys), _KEYS_AT_ONCE)])
