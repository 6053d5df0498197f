"""The hashes of what signs a player in: each device's token, device codes and recovery codes."""

from collections.abc import Collection
from typing import NamedTuple

from ...common.ids import device_id
from ...common.records import Player
from ...db.database import Tx, marks
from . import store

MOST_DEVICES = 20
COOKIE_DAYS = 400
_SEEN_EVERY_SECONDS = 60 * 60
# What is notified, before a device's id: that it was signed out, or that its player was merged or deleted.
REMOVED, CHANGED = "device-removed:", "device-changed:"


class Device(NamedTuple):
    hash: bytes
    label: str | None
    created_at: float | None
    seen_at: float | None


def owners(tx: Tx, token_hashes: Collection[bytes]) -> list[tuple[bytes, Player, bool]]:
    """Each known hash, with its player and whether it was seen lately. It must be the last statement.

    Nearly every request asks this, so it is sent with the commit.
    """
    sql = f"""SELECT hash, seen_at, {store.COLUMNS} FROM tokens JOIN players ON key = player
        WHERE hash IN ({marks(token_hashes)})"""
    rows = tx.last_rows(sql, *token_hashes) if token_hashes else []
    return [
        (row[0], store.player_from(row[2:]), (row[1] or 0) >= tx.now - _SEEN_EVERY_SECONDS) for row in rows
    ]


def add(tx: Tx, player: Player, token_hash: bytes, label: str | None = None) -> None:
    tx.queue("INSERT INTO tokens VALUES (?, ?, ?, ?, ?)", token_hash, player.key, label, tx.now, tx.now)


def mark_seen(tx: Tx, token_hash: bytes, label: str | None) -> None:
    sql = "UPDATE tokens SET seen_at = ?, label = ? WHERE hash = ? AND (seen_at IS NULL OR seen_at < ?)"
    tx.queue(sql, tx.now, label, token_hash, tx.now - _SEEN_EVERY_SECONDS)


def of(tx: Tx, player: Player) -> list[Device]:
    """A player's devices, oldest first."""
    sql = "SELECT hash, label, created_at, seen_at FROM tokens WHERE player = ?"
    return [Device(*row) for row in tx.rows(f"{sql} ORDER BY COALESCE(created_at, 0), hash", player.key)]


def remove(tx: Tx, token_hash: bytes) -> None:
    """Signs a device out, and voids its player's device code, which it may have on show."""
    tx.run("DELETE FROM device_codes WHERE player = (SELECT player FROM tokens WHERE hash = ?)", token_hash)
    tx.run("DELETE FROM tokens WHERE hash = ?", token_hash)
    tx.notify_everywhere(REMOVED + device_id(token_hash))


def remove_surplus(tx: Tx, player: Player, newest: bytes) -> None:
    """Signs out the devices that were unseen longest, until the player is within the limit."""
    by_use = sorted(of(tx, player), key=lambda each: (each.hash == newest, each.seen_at or 0))
    for device in by_use[:-MOST_DEVICES]:
        remove(tx, device.hash)


def delete(tx: Tx, player: Player) -> None:
    """Keeps the bare hashes of a deleted player's tokens, so that each device can be told what happened."""
    notify_all(tx, player)
    sql = "INSERT INTO deleted_tokens (hash, deleted_at) SELECT hash, ? FROM tokens WHERE player = ?"
    tx.run(sql, tx.now, player.key)


def is_deleted(tx: Tx, token_hash: bytes) -> bool:
    """Whether the token's player is deleted, or is being."""
    being = "SELECT 1 FROM tokens JOIN deletions USING (player) WHERE hash = ?"
    return bool(
        tx.row(f"SELECT 1 FROM deleted_tokens WHERE hash = ? UNION ALL {being}", token_hash, token_hash)
    )


def notify_all(tx: Tx, player: Player) -> None:
    """Tells every server to check again which player these devices belong to."""
    for device in of(tx, player):
        tx.notify_everywhere(CHANGED + device_id(device.hash))


def merge(tx: Tx, kept: Player, absorbed: Player) -> None:
    notify_all(tx, absorbed)
    tx.run("UPDATE tokens SET player = ? WHERE player = ?", kept.key, absorbed.key)


def set_code(tx: Tx, player: Player, code_hash: bytes, expires_at: float) -> None:
    tx.run("DELETE FROM device_codes WHERE player = ?", player.key)
    tx.run("INSERT INTO device_codes VALUES (?, ?, ?)", player.key, code_hash, expires_at)


def code_expiry(tx: Tx, player: Player) -> float | None:
    """When the player's device code expires, or None if they have no valid one."""
    row = tx.row(
        "SELECT expires_at FROM device_codes WHERE player = ? AND expires_at > ?", player.key, tx.now
    )
    return row[0] if row else None


def spend_code(tx: Tx, code_hash: bytes) -> None:
    tx.run("DELETE FROM device_codes WHERE hash = ?", code_hash)


def code_owner(tx: Tx, code_hash: bytes) -> Player | None:
    """The player whose unexpired device code or recovery code this is."""
    found = store.find(
        tx, "JOIN device_codes ON player = key WHERE hash = ? AND expires_at > ?", code_hash, tx.now
    ) or store.find(tx, "JOIN recovery_codes ON player = key WHERE hash = ?", code_hash)
    return next(iter(found), None)


def has_recovery(tx: Tx, player: Player) -> bool:
    return bool(tx.row("SELECT 1 FROM recovery_codes WHERE player = ?", player.key))


def set_recovery(tx: Tx, player: Player, code_hash: bytes | None) -> None:
    tx.lock("players", "key = ?", player.key)
    tx.run("DELETE FROM recovery_codes WHERE player = ?", player.key)
    if code_hash:
        tx.run("INSERT INTO recovery_codes VALUES (?, ?)", code_hash, player.key)
