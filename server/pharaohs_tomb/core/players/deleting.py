"""Deleting a player, a few games at a time, so that nobody's move waits long."""

import asyncio
from contextlib import suppress

from ...common.records import Player
from ...common.refusals import Conflict
from ...db.database import Database, Tx
from .. import tables
from ..feature import FEATURES
from ..games import leaderboards, ownership
from . import store

_GAMES_AT_ONCE = 25
_MOVES_AT_ONCE = 3000
# SQLite looks at a busy lock again after 1, 2, 5, 10 and 15 ms.
_PAUSE_SECONDS = 0.02


def _begin(tx: Tx, player: Player) -> None:
    """Records that the deletion has begun, and takes the player out of leaderboards and groups at once."""
    tables.lock_players(tx, player)
    _record(tx, player)
    for feature in FEATURES:
        feature.before_deleting(tx, player)
    leaderboards.remove_all(tx, player)


def _end(tx: Tx, player: Player) -> None:
    tables.lock_players(tx, player)
    tables.delete_player(tx, player)


async def delete(database: Database, player: Player, *, beside_a_server: bool = False) -> None:
    with suppress(Conflict):  # they are gone already
        await database.write(_begin, player)
        while await database.write(ownership.delete_some, player, _GAMES_AT_ONCE, _MOVES_AT_ONCE):
            await asyncio.sleep(_PAUSE_SECONDS if beside_a_server else 0)
        await database.write(_end, player)
        database.has_secrets_to_erase = True


async def finish_all(database: Database) -> None:
    """Finishes the deletions that a crash or an outage broke off."""
    for player in await database.read(_unfinished):
        await delete(database, player)


def _record(tx: Tx, player: Player) -> None:
    tx.run("INSERT INTO deletions VALUES (?) ON CONFLICT DO NOTHING", player.key)


def _unfinished(tx: Tx) -> list[Player]:
    return store.find(tx, "WHERE key IN (SELECT player FROM deletions)")
