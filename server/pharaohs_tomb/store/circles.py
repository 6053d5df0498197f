"""Circles and their members. A member who was removed keeps a row, marked as barred."""

from typing import NamedTuple

from ..common.records import Player
from . import players
from .database import Tx


class Circle(NamedTuple):
    key: int
    id: str
    name: str
    maker: int | None
    created_at: float
    members: list[Player]
    """In joining order."""
    barred: set[int]

    @property
    def member_keys(self) -> list[int]:
        return [member.key for member in self.members]

    def has(self, player: Player | None) -> bool:
        return player is not None and player.key in self.member_keys


def with_id(tx: Tx, circle_id: str) -> Circle | None:
    """Its present id, or any that it has had."""
    meant = (
        "key IN (SELECT key FROM circles WHERE id = ? UNION SELECT circle FROM old_circle_ids WHERE id = ?)"
    )
    tx.lock("circles", meant, circle_id, circle_id)
    row = tx.row(f"SELECT key, id, name, maker, created_at FROM circles WHERE {meant}", circle_id, circle_id)
    if row is None:
        return None
    sql = (
        f"SELECT barred, {players.COLUMNS} FROM members JOIN players ON players.key = player WHERE circle = ?"
    )
    rows = tx.rows(f"{sql} ORDER BY members.key", row[0])
    members = [players.player_from(member[1:]) for member in rows if not member[0]]
    return Circle._make((*row, members, {key for barred, key, *_ in rows if barred}))


def ids_of(tx: Tx, player: Player) -> list[str]:
    tx.lock("players", "key = ?", player.key)
    sql = "SELECT id FROM members JOIN circles ON circles.key = circle WHERE player = ? AND barred = 0"
    return [circle_id for (circle_id,) in tx.rows(f"{sql} ORDER BY members.key", player.key)]


def add(tx: Tx, circle_id: str, name: str, maker: Player) -> int:
    """Gives its key."""
    sql = "INSERT INTO circles (id, name, maker, created_at) VALUES (?, ?, ?, ?) RETURNING key"
    return int(tx.value(sql, circle_id, name, maker.key, tx.now))


def rename(tx: Tx, circle: Circle, name: str) -> None:
    tx.run("UPDATE circles SET name = ? WHERE key = ?", name, circle.key)


def replace_id(tx: Tx, circle: Circle, circle_id: str) -> None:
    tx.run("INSERT INTO old_circle_ids VALUES (?, ?)", circle.id, circle.key)
    tx.run("UPDATE circles SET id = ? WHERE key = ?", circle_id, circle.key)


def add_member(tx: Tx, circle: int, player: Player) -> None:
    tx.run("INSERT INTO members (circle, player, barred) VALUES (?, ?, 0)", circle, player.key)


def remove_member(tx: Tx, circle: Circle, player: Player, *, bar: bool) -> None:
    action = "UPDATE members SET barred = 1" if bar else "DELETE FROM members"
    tx.run(f"{action} WHERE circle = ? AND player = ?", circle.key, player.key)


def pass_on(tx: Tx, maker: Player, circle: int | None = None) -> None:
    """Leaves a player's circles, or one of them, in the care of the member of longest standing."""
    tx.run(
        f"""UPDATE circles SET maker = (
            SELECT player FROM members JOIN players ON players.key = player
            WHERE circle = circles.key AND player <> circles.maker AND barred = 0
            ORDER BY bot, members.key LIMIT 1)
        WHERE maker = ? {"AND key = ?" if circle else ""}""",
        *((maker.key, circle) if circle else (maker.key,)),
    )


def join_members(tx: Tx, kept: Player, absorbed: Player) -> None:
    """Of two rows in a circle the earlier stays. A membership outweighs a bar: it may have hit a double."""
    both = kept.key, absorbed.key
    tx.run(
        """DELETE FROM members WHERE key IN (SELECT key FROM (
            SELECT key, ROW_NUMBER() OVER (PARTITION BY circle ORDER BY barred, key) AS nth
            FROM members WHERE player IN (?, ?)) AS theirs WHERE nth = 2)""",
        *both,
    )
    tx.run("UPDATE members SET player = ? WHERE player = ?", *both)
