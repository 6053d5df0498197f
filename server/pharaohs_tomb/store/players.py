"""Players, and the hashes of their tokens and device codes."""

from typing import NamedTuple

from .database import Row, Tx


class Player(NamedTuple):
    key: int
    id: str
    name: str
    bot: bool
    created_at: float


COLUMNS = "players.key, players.id, players.name, players.bot, players.created_at"


def player_from(row: Row) -> Player:
    key, player_id, name, bot, created_at = row
    return Player(key, player_id, name, bool(bot), created_at)


def _find(tx: Tx, clauses: str, *args: object) -> list[Player]:
    return [player_from(row) for row in tx.rows(f"SELECT {COLUMNS} FROM players {clauses}", *args)]


def add(tx: Tx, player_id: str, name: str, bot: bool, now: float) -> Player:
    sql = "INSERT INTO players (id, name, bot, created_at) VALUES (?, ?, ?, ?) RETURNING key"
    return Player(tx.value(sql, player_id, name, int(bot), now), player_id, name, bot, now)


def with_id_or_name(tx: Tx, player_id: str, name: str) -> list[Player]:
    return _find(tx, "WHERE id = ?", player_id) or _find(tx, "WHERE name = ? ORDER BY key", name)


def with_token(tx: Tx, token_hash: bytes) -> Player | None:
    return next(iter(_find(tx, "JOIN tokens ON player = key WHERE hash = ?", token_hash)), None)


def add_token(tx: Tx, player: Player, token_hash: bytes) -> None:
    tx.run("INSERT INTO tokens VALUES (?, ?)", token_hash, player.key)


def rename(tx: Tx, player: Player, name: str) -> Player:
    tx.run("UPDATE players SET name = ? WHERE key = ?", name, player.key)
    return player._replace(name=name)


def delete(tx: Tx, player: Player) -> None:
    """Removes the player with their games. A race that they hosted passes to its next person."""
    tx.announce(*(game for (game,) in tx.rows("SELECT id FROM games WHERE player = ?", player.key)))
    tx.run(
        """UPDATE races SET host = (
            SELECT player FROM seats JOIN players ON players.key = player
            WHERE race = races.key AND player <> races.host AND bot = 0 ORDER BY seats.key LIMIT 1)
        WHERE host = ?""",
        player.key,
    )
    tx.run("DELETE FROM players WHERE key = ?", player.key)


def merge(tx: Tx, kept: Player, absorbed: Player) -> None:
    """Gives one player's games, seats and tokens to another, and removes the first."""
    both = kept.key, absorbed.key
    later_dailies = tx.rows(
        """SELECT MAX(key) FROM games WHERE mode = 'daily' AND player IN (?, ?)
        GROUP BY tomb HAVING COUNT(*) > 1""",
        *both,
    )
    # A player has one ranked try a day. A second one is kept as a finished challenge.
    for (game,) in later_dailies:
        tx.run("DELETE FROM bests WHERE player IN (?, ?) AND game = ?", *both, game)
        demote = "SET mode = 'challenge', ladder = NULL, ended = COALESCE(ended, 'by_player')"
        tx.announce(tx.value(f"UPDATE games {demote} WHERE key = ? RETURNING id", game))
    if kept.bot:
        tx.run("UPDATE games SET ladder = NULL WHERE player = ?", absorbed.key)
    tx.run("DELETE FROM seats WHERE race IN (SELECT race FROM seats WHERE player = ?) AND player = ?", *both)
    for table, column in (("games", "player"), ("seats", "player"), ("tokens", "player"), ("races", "host")):
        tx.run(f"UPDATE {table} SET {column} = ? WHERE {column} = ?", *both)
    tx.run("DELETE FROM players WHERE key = ?", absorbed.key)


def set_device_code(tx: Tx, player: Player, code_hash: bytes, expires_at: float) -> None:
    tx.run("DELETE FROM device_codes WHERE player = ?", player.key)
    tx.run("INSERT INTO device_codes VALUES (?, ?, ?)", player.key, code_hash, expires_at)


def spend_device_code(tx: Tx, code_hash: bytes, now: float) -> Player | None:
    found = _find(tx, "JOIN device_codes ON player = key WHERE hash = ? AND expires_at > ?", code_hash, now)
    tx.run("DELETE FROM device_codes WHERE hash = ?", code_hash)
    return next(iter(found), None)
