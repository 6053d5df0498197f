"""Subscriptions, and the record of events that keeps any from being pushed twice."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, field, fields
from typing import NamedTuple

from ...common.records import Player
from ...core.players import store as players
from ...db.database import Tx, marks


@dataclass(frozen=True)
class Destination:
    """A subscription as its device gave it."""

    endpoint: str = field(repr=False)
    """A secret: whoever has it can tell that the device exists, and flood it."""
    public_key: str
    secret: str = field(repr=False)
    site: str
    """The game's address on that device."""
    language: str
    timezone: str
    kinds: str
    """Those that are on, between spaces."""
    reminder_hour: int | None


class Subscription(NamedTuple):
    key: int
    chosen_at: float
    """When the reminder's hour was chosen."""
    look_at: float
    """When something may fall due by time alone."""
    to: Destination
    player: Player


_GIVEN = [each.name for each in fields(Destination)]
_WITH_PLAYERS = "push_subscriptions AS push JOIN tokens ON hash = device JOIN players ON players.key = player"


def site_secret(tx: Tx) -> int:
    return int(tx.value("SELECT secret FROM push_key"), 16)


def _find(tx: Tx, condition: str, value: object) -> Subscription | None:
    own = ", ".join(f"push.{column}" for column in ("key", "chosen_at", "look_at", *_GIVEN))
    row = tx.row(f"SELECT players.key, {own} FROM {_WITH_PLAYERS} WHERE {condition}", value)
    if row is None:
        return None
    (player,) = players.find(tx, "WHERE key = ?", row[0])
    return Subscription(row[1], row[2], row[3], Destination(*row[4:]), player)


def with_key(tx: Tx, key: int) -> Subscription | None:
    return _find(tx, "push.key = ?", key)


def of_device(tx: Tx, device: bytes) -> Subscription | None:
    return _find(tx, "device = ?", device)


def keys_of(tx: Tx, player_ids: Sequence[str]) -> list[int]:
    sql = f"SELECT push.key FROM {_WITH_PLAYERS} WHERE players.id IN ({marks(player_ids)})"
    return [key for (key,) in tx.rows(sql, *player_ids)]


def keys_due(tx: Tx, by: float) -> list[int]:
    return [key for (key,) in tx.rows("SELECT key FROM push_subscriptions WHERE look_at <= ?", by)]


def days_played(tx: Tx, player: Player, since: str) -> set[str]:
    """The days from that one on whose daily a player has moved in."""
    sql = """SELECT (SELECT day FROM tombs WHERE key = seats.tomb) FROM seats JOIN games ON key = game
        WHERE player = ? AND seats.tomb IN (SELECT key FROM tombs WHERE day >= ?) AND begun_at IS NOT NULL"""
    return {day for (day,) in tx.rows(sql, player.key, since)}


def put(tx: Tx, device: bytes, to: Destination) -> int:
    """Makes or changes a device's subscription. A browser that was another device before is so no longer."""
    old = of_device(tx, device)
    chosen_at = old.chosen_at if old and old.to.reminder_hour == to.reminder_hour else tx.now
    tx.run("DELETE FROM push_subscriptions WHERE endpoint = ? AND device <> ?", to.endpoint, device)
    columns, values = ["chosen_at", "look_at", *_GIVEN], [chosen_at, tx.now, *astuple(to)]
    changes = ", ".join(f"{column} = excluded.{column}" for column in columns)
    sql = f"""INSERT INTO push_subscriptions (device, {", ".join(columns)}) VALUES (?, {marks(values)})
        ON CONFLICT (device) DO UPDATE SET {changes} RETURNING key"""
    return int(tx.value(sql, device, *values))


def remove(tx: Tx, device: bytes) -> None:
    tx.run("DELETE FROM push_subscriptions WHERE device = ?", device)


def remove_gone(tx: Tx, gone: Subscription) -> None:
    """Spares one that has been given a new address meanwhile."""
    tx.run("DELETE FROM push_subscriptions WHERE key = ? AND endpoint = ?", gone.key, gone.to.endpoint)


def look_again(tx: Tx, subscription: Subscription, moment: float) -> None:
    """Puts off the next look. If another server has asked for an earlier one meanwhile, that stands."""
    sql = "UPDATE push_subscriptions SET look_at = ? WHERE key = ? AND (look_at = ? OR look_at > ?)"
    tx.run(sql, moment, subscription.key, subscription.look_at, moment)


def settled(tx: Tx, key: int, events: Sequence[str]) -> set[str]:
    """Those of the events that have been sent, are being sent, or were given up."""
    sql = f"SELECT event FROM push_events WHERE subscription = ? AND event IN ({marks(events)}) AND held = 1"
    return {event for (event,) in tx.rows(sql, key, *events)} if events else set()


def claim(tx: Tx, key: int, event: str) -> int:
    """Claims an event for this server. Gives the number of this try, or 0 if the event is another's."""
    sql = """INSERT INTO push_events (subscription, event, claimed_at, tries, held)
        SELECT key, ?, ?, 1, 1 FROM push_subscriptions WHERE key = ?
        ON CONFLICT (subscription, event) DO UPDATE SET tries = push_events.tries + 1, held = 1
        WHERE push_events.held = 0 RETURNING tries"""
    return int(tx.value(sql, event, tx.now, key) or 0)


def release(tx: Tx, key: int, event: str) -> None:
    tx.run("UPDATE push_events SET held = 0 WHERE subscription = ? AND event = ?", key, event)
