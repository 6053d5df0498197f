"""Players, and the names that nobody may take."""

from ...common.names import skeleton_of
from ...common.records import Player
from ...db.database import Row, Tx
from ..feature import FEATURES

COLUMNS = "players.key, players.id, players.name, players.bot, players.created_at"


def player_from(row: Row) -> Player:
    key, player_id, name, bot, created_at = row
    return Player(key, player_id, name, bool(bot), created_at)


def find(tx: Tx, clauses: str, *args: object) -> list[Player]:
    return [player_from(row) for row in tx.rows(f"SELECT {COLUMNS} FROM players {clauses}", *args)]


def add(tx: Tx, player_id: str, name: str, bot: bool) -> Player:
    sql = "INSERT INTO players (id, name, bot, created_at) VALUES (?, ?, ?, ?) RETURNING key"
    return Player(tx.value(sql, player_id, name, int(bot), tx.now), player_id, name, bot, tx.now)


def with_id_or_name(tx: Tx, player_id: str, name: str) -> list[Player]:
    """Finds players by id, or else by name, including one that they had before a merge."""
    once = (player for feature in FEATURES for player in feature.once_named(tx, name))
    return find(tx, "WHERE id = ?", player_id) or sorted({*find(tx, "WHERE name = ?", name), *once})


def rename(tx: Tx, player: Player, name: str) -> Player:
    tx.run("UPDATE players SET name = ? WHERE key = ?", name, player.key)
    return player._replace(name=name)


def is_locked(tx: Tx, name: str) -> bool:
    return bool(tx.row("SELECT 1 FROM locked_names WHERE skeleton = ?", skeleton_of(name)))


def lock_name(tx: Tx, name: str) -> None:
    tx.run("INSERT INTO locked_names VALUES (?) ON CONFLICT DO NOTHING", skeleton_of(name))


def unlock_name(tx: Tx, name: str) -> bool:
    return bool(tx.run("DELETE FROM locked_names WHERE skeleton = ?", skeleton_of(name)))
