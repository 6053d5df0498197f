"""Every table, with what merging two players, deleting one and pruning do to it."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from ..common.records import Player
from ..common.refusals import Conflict
from ..db.database import Database, Tx, marks
from .feature import FEATURES
from .games import own_games, ownership
from .players import receipts, tokens

Merge = Callable[[Tx, Player, Player], object]
"""Gets the player who is kept, then the one who is absorbed."""
Delete = Callable[[Tx, Player], object]


class Rule(Enum):
    NO_PLAYER = "no row belongs to a player"
    CASCADE = "its rows go with the row that they refer to"
    CLEARED = "its rows stay, and no longer name the player"
    KEEP = "never pruned on its own account"


class Unused(NamedTuple):
    condition: str
    days: float | None = None
    """The age limit, which is the condition's one argument."""


class Table(NamedTuple):
    name: str
    merge: Merge | Rule = Rule.NO_PLAYER
    delete: Delete | Rule = Rule.NO_PLAYER
    """Run before the player's own row goes, which takes along whatever is left."""
    prune: Unused | Rule = Rule.KEEP
    keeps: tuple[str, ...] = ()
    """Its columns, `player` or `game`, whose row is not pruned while one of these names it."""


def reassign(table: str, column: str = "player", *, one_for_each: str | None = None) -> Merge:
    """A merge rule that gives the absorbed player's rows to the kept one, dropping any duplicates."""

    def merge(tx: Tx, kept: Player, absorbed: Player) -> None:
        if one_for_each:
            taken = f"{one_for_each} IN (SELECT {one_for_each} FROM {table} WHERE {column} = ?)"
            tx.run(f"DELETE FROM {table} WHERE {taken} AND {column} = ?", kept.key, absorbed.key)
        tx.run(f"UPDATE {table} SET {column} = ? WHERE {column} = ?", kept.key, absorbed.key)

    return merge


def none_in(table: str, condition: str) -> str:
    return f"NOT EXISTS (SELECT 1 FROM {table} WHERE {condition})"


UNUSED_DAYS = 30
RECEIPT_DAYS = receipts.KEPT_SECONDS / 86_400
CASCADE, CLEARED = Rule.CASCADE, Rule.CLEARED


_LAST_VISIT = "(SELECT MAX(seen_at) FROM tokens WHERE player = players.key)"
_IDLE_PLAYER = Unused(f"COALESCE({_LAST_VISIT}, created_at) < ?", UNUSED_DAYS)
_UNCHALLENGED = none_in("games AS challenge", "challenge.challenged = games.key")
_UNTOUCHED_GAME = Unused(f"played_at < ? AND begun_at IS NULL AND {_UNCHALLENGED}", UNUSED_DAYS)


def every_table() -> list[Table]:
    """Merging and deleting go through them in this order, and pruning in reverse."""
    return [
        *map(Table, ("site", "site_settings", "invitations", "locked_names")),
        Table("players", CASCADE, CASCADE, _IDLE_PLAYER),
        Table("tokens", tokens.merge, tokens.delete),
        Table("deleted_tokens", prune=Unused("deleted_at < ?", tokens.COOKIE_DAYS)),
        Table("deletions", _call_off_deletion, CASCADE),
        Table("device_codes", CASCADE, CASCADE),
        Table("recovery_codes", reassign("recovery_codes"), CASCADE, keeps=("player",)),
        Table("tombs", prune=Unused(f"day IS NULL AND {none_in('games', 'tomb = tombs.key')}")),
        Table("games", reassign("games", "news_for"), ownership.leave_all, _UNTOUCHED_GAME),
        Table("seats", ownership.merge, CLEARED, keeps=("player",)),
        Table("charted", reassign("charted"), CASCADE),
        Table("current_games", own_games.forget_current, CASCADE),
        # Triggers make the kept player's rows again as the seats change players.
        Table("bests", CASCADE, CASCADE),
        Table("standings", CASCADE, CASCADE),
        Table("receipts", prune=Unused("claimed_at < ?", RECEIPT_DAYS)),
        *map(Table, ("moves", "checkpoints", "tallies", "tally_changes", "watchers", "followers", "servers")),
        *(table for feature in FEATURES for table in feature.tables),
    ]


def _unless_kept(table: str, unused: Unused) -> Unused:
    keepers = (
        none_in(other.name, f"{column} = {table}.key")
        for other in every_table()
        for column in other.keeps
        if f"{column}s" == table
    )
    return unused._replace(condition=" AND ".join([unused.condition, *keepers]))


def lock_players(tx: Tx, *whom: Player) -> None:
    """Keeps all other writes out, and raises Conflict if any of these players no longer exists."""
    tx.run_alone()
    keys = [player.key for player in whom]
    if tx.value(f"SELECT COUNT(*) FROM players WHERE key IN ({marks(keys)})", *keys) < len(keys):
        raise Conflict


def merge_players(tx: Tx, kept: Player, absorbed: Player) -> None:
    """Gives all that the absorbed player has to the kept one, and removes the absorbed one."""
    for feature in FEATURES:
        feature.before_merging(tx, kept, absorbed)
    ownership.move_long_history(tx, kept, absorbed)
    for table in every_table():
        if not isinstance(table.merge, Rule):
            table.merge(tx, kept, absorbed)
    tx.run("DELETE FROM players WHERE key = ?", absorbed.key)
    tx.notify(kept.id)


def delete_player(tx: Tx, player: Player) -> None:
    for table in every_table():
        if not isinstance(table.delete, Rule):
            table.delete(tx, player)
    tx.run("DELETE FROM players WHERE key = ?", player.key)


DAY = 24 * 60 * 60
_KEYS_AT_ONCE = 200


async def prune(database: Database, now: float) -> dict[str, int]:
    """Removes unused rows from every table, and gives the number removed from each."""
    return {
        table.name: await _remove(database, table.name, _unless_kept(table.name, table.prune), now)
        for table in reversed(every_table())
        if isinstance(table.prune, Unused)
    }


async def _remove(database: Database, table: str, unused: Unused, now: float) -> int:
    """Removes one table's unused rows: a long read, then short writes, so that moves don't wait."""
    args = [now - unused.days * DAY] if unused.days else []
    found = await database.read(
        lambda tx: tx.rows(f"SELECT key FROM {table} WHERE {unused.condition}", *args)
    )

    async def remove(keys: list[int]) -> int:
        sql = f"DELETE FROM {table} WHERE {unused.condition} AND key IN ({marks(keys)})"

        def work(tx: Tx) -> int:
            tx.run_alone()
            return tx.run(sql, *args, *keys)

        return await database.write(work)

    keys = [key for (key,) in found]
    return sum([await remove(keys[at : at + _KEYS_AT_ONCE]) for at in range(0, len(keys), _KEYS_AT_ONCE)])


def _call_off_deletion(tx: Tx, kept: Player, absorbed: Player) -> None:
    """Calls off the kept player's deletion, which would otherwise take the other's games along."""
    tx.run("DELETE FROM deletions WHERE player = ?", kept.key)
