"""Making, naming, joining and deleting players."""

from ..common.ids import id_in, new_id
from ..common.names import clean_name, made_up_name
from ..common.records import Player
from ..common.refusals import Invalid, NotFound
from ..protocol.players import SetAside
from ..store import games, players, races, tables
from ..store.database import Tx


def create(tx: Tx, name: str | None, bot: bool, language: str | None) -> Player:
    return players.add(tx, new_id(), made_up_name(language) if name is None else clean_name(name), bot)


def rename(tx: Tx, player: Player, name: str) -> Player:
    races.announce_seats(tx, player)
    return players.rename(tx, player, clean_name(name))


def remove_name(tx: Tx, player: Player) -> Player:
    races.forget_old_names(tx, player)
    return rename(tx, player, made_up_name(None))


def join(tx: Tx, kept: Player, absorbed: Player) -> list[SetAside]:
    """Gives the played games that no longer count."""
    clashes = games.second_tries(tx, kept, absorbed)
    tables.join_players(tx, kept, absorbed)
    return [
        {
            "date": second.tomb.day,
            "game": second.id,
            "score": second.score,
            "kept_game": first.id,
            "kept_score": first.score,
        }
        for first, second in clashes
        if second.begun_at is not None
    ]


def delete(tx: Tx, player: Player) -> None:
    tables.delete_player(tx, player)


def meant_by(tx: Tx, who: str) -> Player:
    """The one player that a host means by a player's id, a name, or a game's id or link."""
    if game := games.with_id(tx, id_in(who)):
        return game.player
    found = players.with_id_or_name(tx, id_in(who), clean_name(who))
    if not found:
        raise NotFound(f"No player has the id, name or game {who.strip()!r}.")
    if len(found) > 1:
        ids = ", ".join(player.id for player in found)
        raise Invalid(f"{len(found)} players have that name. Give a game's link, or one of their ids: {ids}")
    return found[0]
