"""The host's commands about players: finding one, and removing or locking a name."""

from ...common.ids import id_in
from ...common.names import clean_name, made_up_name, skeleton_of
from ...common.records import Player
from ...common.refusals import Invalid, NotFound
from ...db.database import Tx
from ..feature import FEATURES
from ..games import store as games
from . import activity, profiles, store


class SeveralPlayers(Invalid):
    """What the host typed could mean any of these."""

    def __init__(self, detail: str, entries: list[activity.Entry]) -> None:
        super().__init__(detail)
        self.entries = entries


def _entries(tx: Tx, found: list[Player]) -> list[activity.Entry]:
    return [activity.entry_of(tx, player.key) for player in found]


def _is_part_of_site(tx: Tx, player: Player) -> bool:
    return any(feature.is_part_of_site(tx, player) for feature in FEATURES)


def search(tx: Tx, text: str) -> tuple[list[activity.Entry], list[activity.Entry]]:
    """The players who match part of a name, an id or a game's link, and also the list of everyone."""
    everyone, part = activity.everyone(tx), skeleton_of(text.strip())
    game = games.with_id(tx, id_in(text))
    ids = [seat.player.id for seat in game.seats if seat.player] if game else [id_in(text)]
    return [entry for entry in everyone if part in skeleton_of(entry.name) or entry.id in ids], everyone


def one_player(tx: Tx, who: str) -> Player:
    """The one player that a host means by a player's id, a name, or a game's id or link."""
    if game := games.with_id(tx, id_in(who)):
        if _is_part_of_site(tx, game.player):
            raise Invalid("That game was played by a bot that is part of the site.")
        seated = list(dict.fromkeys(seat.player for seat in game.seats if seat.player and not seat.strength))
        if len(seated) > 1:
            raise SeveralPlayers("That game has two players. Give one of their ids.", _entries(tx, seated))
        return seated[0] if seated else game.player
    if "/" in who and id_in(who):
        raise NotFound("No game has that link.")
    named = store.with_id_or_name(tx, id_in(who), clean_name(who))
    found = [player for player in named if not _is_part_of_site(tx, player)]
    if not found:
        raise NotFound(f"No player has the id, name or game {who.strip()!r}. The command players lists them.")
    if len(found) > 1:
        detail = f"{len(found)} players have that name. Give one of their ids, or a game's link."
        raise SeveralPlayers(detail, _entries(tx, found))
    return found[0]


def remove_name(tx: Tx, who: str, *, lock: bool) -> tuple[Player, str]:
    """Gives a player a made-up name. Returns them and the name removed, which may be an old one."""
    player = one_player(tx, who)
    named = id_in(who) != player.id and not games.with_id(tx, id_in(who))
    unwanted = clean_name(who) if named else player.name
    if lock:
        store.lock_name(tx, unwanted)
    for feature in FEATURES:
        feature.forget_old_names(tx, player)
    while store.is_locked(tx, name := made_up_name(None)):
        pass
    return profiles.rename(tx, player, name), unwanted


def unlock_name(tx: Tx, name: str) -> None:
    if not store.unlock_name(tx, clean_name(name)):
        raise NotFound(f"The name {name.strip()!r} is not locked.")
