"""Circles and their members. A member who was barred keeps a row that says so."""

from collections.abc import Sequence
from typing import NamedTuple

from ...common import days
from ...common.records import Player
from ...core.players import store as players
from ...db.database import Tx, marks


def first_unfinished(moment: float) -> str:
    """The Monday of the earliest week that is not yet over everywhere."""
    return days.days_of_week(days.open_days(moment)[0])[0]


class Circle(NamedTuple):
    key: int
    id: str
    name: str
    maker: int | None
    created_at: float
    settled_until: str | None
    members: list[Player]
    """In joining order."""
    barred: list[Player]

    @property
    def unsettled_from(self) -> str:
        """The Monday of the first week that is not settled."""
        return self.settled_until or first_unfinished(self.created_at)

    @property
    def member_keys(self) -> list[int]:
        return [member.key for member in self.members]

    def has(self, player: Player | None) -> bool:
        return player is not None and player.key in self.member_keys

    def bars(self, player: Player | None) -> bool:
        return player is not None and any(player.key == other.key for other in self.barred)


class Membership(NamedTuple):
    """A circle without its members, and how much of its news one of them has had."""

    key: int
    id: str
    name: str
    created_at: float
    unsettled_from: str
    week_seen: str | None
    leaders_seen: str | None
    """The ids of that week's leaders, if it was seen before it was settled."""
    seal_told: str
    """The Monday of the last burial chamber that the member has had notice of."""
    seal_seen: str
    """That of the last one that they have seen open."""


def is_settled(circle: Circle, monday: str) -> bool:
    """A week that ended before the circle was made never is, and has no winner."""
    return first_unfinished(circle.created_at) <= monday < circle.unsettled_from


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


def memberships(tx: Tx, player: Player) -> list[Membership]:
    rows = tx.rows(
        """SELECT circle, id, name, created_at, settled_until, week_seen, leaders_seen, seal_told, seal_seen
        FROM members JOIN circles ON circles.key = circle WHERE player = ? AND barred = 0 ORDER BY circle""",
        player.key,
    )
    return [Membership._make((*row[:4], row[4] or first_unfinished(row[3]), *row[5:])) for row in rows]


def unsettled(tx: Tx, keys: Sequence[int], until: str) -> list[int]:
    """Those of the circles that have yet to be settled up to that Monday."""
    sql = f"SELECT key FROM circles WHERE key IN ({marks(keys)}) AND COALESCE(settled_until, '') < ?"
    return [key for (key,) in tx.rows(f"{sql} ORDER BY key", *keys, until)] if keys else []


def count_of(tx: Tx, player: Player) -> int:
    tx.lock("players", "key = ?", player.key)
    return len(keys_of(tx, [player]))


def add(tx: Tx, circle_id: str, name: str, maker: Player) -> int:
    """Stores a new circle, and gives its key."""
    sql = "INSERT INTO circles (id, name, maker, created_at, settled_until) VALUES (?, ?, ?, ?, ?)"
    return int(tx.value(f"{sql} RETURNING key", circle_id, name, maker.key, tx.now, first_unfinished(tx.now)))


def rename(tx: Tx, circle: Circle, name: str) -> None:
    tx.run("UPDATE circles SET name = ? WHERE key = ?", name, circle.key)


def replace_id(tx: Tx, circle: Circle, circle_id: str) -> None:
    tx.run("INSERT INTO old_circle_ids VALUES (?, ?)", circle.id, circle.key)
    tx.run("UPDATE circles SET id = ? WHERE key = ?", circle_id, circle.key)


def add_member(tx: Tx, circle: int, player: Player) -> None:
    # The chambers of weeks that are over are no news to a newcomer.
    sql = "INSERT INTO members (circle, player, barred, seal_seen) VALUES (?, ?, 0, ?)"
    tx.run(sql, circle, player.key, days.added(first_unfinished(tx.now), -7))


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
    sql = "UPDATE members SET leaders_seen = REPLACE(leaders_seen, ?, ?) WHERE leaders_seen IS NOT NULL"
    tx.run(
        f"{sql} AND circle IN (SELECT circle FROM members WHERE player = ?)",
        absorbed.id,
        kept.id,
        absorbed.key,
    )
    tx.run(
        """DELETE FROM members WHERE key IN (SELECT key FROM (
            SELECT key, ROW_NUMBER() OVER (PARTITION BY circle ORDER BY barred, key) AS nth
            FROM members WHERE player IN (?, ?)) AS theirs WHERE nth = 2)""",
        *both,
    )
    tx.run("UPDATE members SET player = ? WHERE player = ?", *both)


def note(tx: Tx, circle: int, player: Player, **seen: str | None) -> None:
    """Sets those fields of a `Membership`."""
    columns = ", ".join(f"{column} = ?" for column in seen)
    tx.run(
        f"UPDATE members SET {columns} WHERE circle = ? AND player = ?", *seen.values(), circle, player.key
    )


def names_around(tx: Tx, player: Player) -> list[str]:
    sql = """SELECT name FROM members AS own JOIN members AS other ON other.circle = own.circle
        JOIN players ON players.key = other.player
        WHERE own.player = ? AND other.player <> own.player AND own.barred = 0 AND other.barred = 0"""
    return [name for (name,) in tx.rows(sql, player.key)]
