"""Making, naming and merging players."""

from ...common.ids import new_id
from ...common.names import clean_name, is_made_up, made_up_name, skeleton_of
from ...common.records import Player
from ...common.refusals import Invalid, WrongMoment
from ...db.database import Tx
from .. import tables
from ..feature import FEATURES
from ..games import ownership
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
