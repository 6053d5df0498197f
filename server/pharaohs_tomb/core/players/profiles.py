"""Making, naming, merging and deleting players. A deletion takes a few games at a time, so no move waits."""

import asyncio
from contextlib import suppress

from ...common.ids import new_id
from ...common.names import clean_name, is_made_up, made_up_name, skeleton_of
from ...common.records import Player
from ...common.refusals import Conflict, Invalid, WrongMoment
from ...db.database import Database, Tx
from .. import tables
from ..feature import FEATURES
from ..games import leaderboards, ownership
from . import store
from .messages import Merged


def _allowed_name(tx: Tx, typed: str) -> str:
    name = clean_name(typed)
    if store.is_locked(tx, name):
        raise Invalid("This site does not allow that name.", code="name_locked")
    return name


def create(tx: Tx, name: str | None, bot: bool, language: str | None) -> Player:
    return store.add(tx, new_id(), made_up_name(language) if name is None else _allowed_name(tx, name), bot)


def rename(tx: Tx, player: Player, name: str, *, unless_taken: bool = False) -> Player:
    name = _allowed_name(tx, name)
    around = (other for feature in FEATURES for other in feature.names_around(tx, player))
    if unless_taken and skeleton_of(name) in map(skeleton_of, around):
        raise WrongMoment("Someone in one of your circles or lobbies has that name.", code="name_taken")
    for feature in FEATURES:
        feature.renamed(tx, player)
    return store.rename(tx, player, name)


def _merged_name(tx: Tx, kept: Player, absorbed: Player) -> str:
    """The name after a merge: a chosen one wins over a made-up one, unless the host has locked it."""
    only_chosen = is_made_up(kept.name) and not is_made_up(absorbed.name)
    return absorbed.name if only_chosen and not store.is_locked(tx, absorbed.name) else kept.name


def preview_merge(tx: Tx, kept: Player, absorbed: Player) -> Merged:
    """The name that merging would leave, and the played games that would no longer count."""
    return {
        "name": _merged_name(tx, kept, absorbed),
        "set_aside": [
            {
                "date": second.tomb.day,
                "series": second.tomb.series,
                "game": second.id,
                "score": second.score,
                "kept_game": first.id,
                "kept_score": first.score,
                "kept_over": first.ended is not None,
            }
            for first, second in ownership.second_tries(tx, kept, absorbed)
            if second.begun_at is not None
        ],
    }


def merge(tx: Tx, kept: Player, absorbed: Player) -> Merged:
    """Merges `absorbed` into `kept`."""
    tables.lock_players(tx, kept, absorbed)
    merged = preview_merge(tx, kept, absorbed)
    tables.merge_players(tx, kept, absorbed)
    if merged["name"] != kept.name:
        rename(tx, kept, merged["name"])
    return merged


_GAMES_AT_ONCE = 25
_MOVES_AT_ONCE = 3000
# SQLite looks at a busy lock again after 1, 2, 5, 10 and 15 ms.
_PAUSE_SECONDS = 0.02


def _begin_deletion(tx: Tx, player: Player) -> None:
    """Records that the deletion has begun, and takes the player out of leaderboards and groups at once."""
    tables.lock_players(tx, player)
    tx.run("INSERT INTO deletions VALUES (?) ON CONFLICT DO NOTHING", player.key)
    for feature in FEATURES:
        feature.before_deleting(tx, player)
    leaderboards.remove_all(tx, player)


def _end_deletion(tx: Tx, player: Player) -> None:
    tables.lock_players(tx, player)
    tables.delete_player(tx, player)


async def delete(database: Database, player: Player, *, beside_a_server: bool = False) -> None:
    with suppress(Conflict):  # they are gone already
        await database.write(_begin_deletion, player)
        while await database.write(ownership.delete_some, player, _GAMES_AT_ONCE, _MOVES_AT_ONCE):
            await asyncio.sleep(_PAUSE_SECONDS if beside_a_server else 0)
        await database.write(_end_deletion, player)
        database.has_secrets_to_erase = True


async def finish_deletions(database: Database) -> None:
    """Finishes the deletions that a crash or an outage broke off."""
    for player in await database.read(store.find, "WHERE key IN (SELECT player FROM deletions)"):
        await delete(database, player)
