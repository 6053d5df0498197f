"""Circles and their members. A member who was barred keeps a row that says so."""

from collections.abc import Sequence
from typing import NamedTuple

from ...common.records import Player
from ...core.players import store as players
from ...db.database import Tx, marks


class Circle(NamedTuple):
    key: int
    id: str
    name: str
    maker: int | None
    created_at: float
    settled_until: str | None
    """The Monday of the first week that is not stored. None until one is."""
    members: list[Player]
    """In joining order."""
    barred: list[Player]

    @property
    def member_keys(self) -> list[int]:
        return [member.key for member in self.members]

    def has(self, player: Player | None) -> bool:
        return player is not None and player.key in self.member_keys

    def bars(self, player: Player | None) -> bool:
        return player is not None and any(player.key == other.key for other in self.barred)


def _find(tx: Tx, condition: str, *args: object) -> Circle | None:
    tx.lock("circles", condition, *args)
    row = tx.row(f"SELECT {', '.join(Circle._fields[:-2])} FROM circles WHERE {condition}", *args)
    if row is None:
        return None
    sql = f"SELECT barred, {players.COLUMNS} FROM members JOIN players ON players.key = player"
    members: list[Player] = []
    barred: list[Player] = []
    for member in tx.rows(f"{sql} WHERE circle = ? ORDER BY members.key", row[0]):
        (barred if member[0] else members).append(players.player_from(member[1:]))
    return Circle._make((*row, members, barred))


def with_key(tx: Tx, key: int) -> Circle | None:
    return _find(tx, "key = ?", key)


def with_id(tx: Tx, circle_id: str) -> Circle | None:
    """Finds a circle by its present id, or by any that it has had."""
    keys = "SELECT key FROM circles WHERE id = ? UNION SELECT circle FROM old_circle_ids WHERE id = ?"
    return _find(tx, f"key IN ({keys})", circle_id, circle_id)


def keys_of(tx: Tx, whom: Sequence[Player]) -> list[int]:
    """The circles that these players are in, in the order in which to lock them."""
    sql = (
        f"SELECT DISTINCT circle FROM members WHERE player IN ({marks(whom)}) AND barred = 0 ORDER BY circle"
    )
    return [key for (key,) in tx.rows(sql, *(player.key for player in whom))]


def of(tx: Tx, player: Player) -> list[Circle]:
    """A player's circles, in the order in which they joined."""
    found = {key: with_key(tx, key) for key in keys_of(tx, [player])}
    joined = tx.rows("SELECT circle FROM members WHERE player = ? ORDER BY key", player.key)
    return [circle for (key,) in joined if (circle := found.get(key))]


def count_of(tx: Tx, player: Player) -> int:
    tx.lock("players", "key = ?", player.key)
    return len(keys_of(tx, [player]))


def add(tx: Tx, circle_id: str, name: str, maker: Player) -> int:
    """Stores a new circle, and gives its key."""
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
    """Makes the longest-standing member the maker of a player's circles, or of one of them."""
    tx.run(
        f"""UPDATE circles SET maker = (
            SELECT player FROM members JOIN players ON players.key = player
            WHERE circle = circles.key AND player <> circles.maker AND barred = 0
            ORDER BY bot, members.key LIMIT 1)
        WHERE maker = ? {"AND key = ?" if circle else ""}""",
        *((maker.key, circle) if circle else (maker.key,)),
    )


def remove_from_all(tx: Tx, player: Player) -> None:
    pass_on(tx, player)
    tx.run("DELETE FROM members WHERE player = ?", player.key)


def merge_members(tx: Tx, kept: Player, absorbed: Player) -> None:
    """Merges two players' memberships. Of two in one circle, the earlier stays.

    A membership outweighs a bar, which may have been meant for a duplicate.
    """
    both = kept.key, absorbed.key
    tx.run(
        """DELETE FROM members WHERE key IN (SELECT key FROM (
            SELECT key, ROW_NUMBER() OVER (PARTITION BY circle ORDER BY barred, key) AS nth
            FROM members WHERE player IN (?, ?)) AS theirs WHERE nth = 2)""",
        *both,
    )
    tx.run("UPDATE members SET player = ? WHERE player = ?", *both)


def circles_with_unseen_week(tx: Tx, player: Player, monday: str) -> list[int]:
    sql = "SELECT circle FROM members WHERE player = ? AND barred = 0 AND COALESCE(week_seen, '') < ?"
    return [key for (key,) in tx.rows(f"{sql} ORDER BY circle", player.key, monday)]


def mark_week_seen(tx: Tx, player: Player, circle_ids: Sequence[str], monday: str) -> None:
    named = f"circle IN (SELECT key FROM circles WHERE id IN ({marks(circle_ids)}))"
    sql = f"UPDATE members SET week_seen = ? WHERE player = ? AND COALESCE(week_seen, '') < ? AND {named}"
    tx.run(sql, monday, player.key, monday, *circle_ids)


def names_around(tx: Tx, player: Player) -> list[str]:
    sql = """SELECT name FROM members AS own JOIN members AS other ON other.circle = own.circle
        JOIN players ON players.key = other.player
        WHERE own.player = ? AND other.player <> own.player AND own.barred = 0 AND other.barred = 0"""
    return [name for (name,) in tx.rows(sql, player.key)]
