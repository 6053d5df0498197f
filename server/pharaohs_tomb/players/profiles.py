"""Making, naming, joining and deleting players."""

from ..common.ids import new_id
from ..common.names import clean_name, made_up_name
from ..common.records import Player
from ..common.refusals import Invalid
from ..protocol.players import SetAside
from ..store import games, locked_names, players, races, tables
from ..store.database import Tx


def _allowed_name(tx: Tx, typed: str) -> str:
    name = clean_name(typed)
    if locked_names.has(tx, name):
        raise Invalid("This site does not allow that name.", code="name_locked")
    return name


def create(tx: Tx, name: str | None, bot: bool, language: str | None) -> Player:
    return players.add(tx, new_id(), made_up_name(language) if name is None else _allowed_name(tx, name), bot)


def rename(tx: Tx, player: Player, name: str) -> Player:
    races.announce_seats(tx, player)
    return players.rename(tx, player, _allowed_name(tx, name))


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
