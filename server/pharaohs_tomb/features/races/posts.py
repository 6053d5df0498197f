"""The post and the notifications that call a circle to a member's lobby."""

from collections.abc import Iterator
from typing import NamedTuple

from ...common.records import Player
from ...common.words import Words, words_for
from ...db.database import Tx
from ..chat import store as chats
from ..chat.delivery import Post
from ..chat.posts import inert, members_link
from ..chat.schedule import Due, circle_of
from ..chat.store import Chat
from ..push.events import Event
from . import store
from .lobby import is_open_to

_BETWEEN_RACES = 10 * 60
# A lobby is posted while it is fresh. After that, only while a member is still waiting in it.
_FRESH_LOBBY, _STALE_LOBBY = 5 * 60, 60 * 60


def due(tx: Tx, chat: Chat) -> Due | None:
    if chats.claimed_since(tx, chat, "race", tx.now - _BETWEEN_RACES):
        return None
    members = "SELECT player FROM members WHERE circle = ? AND barred = 0"
    for lobby in _lobbies(tx, members, chat.circle, max(chat.connected_at, tx.now - _STALE_LOBBY)):
        if chats.is_claimed(tx, chat, "race", lobby.id):
            continue
        circle, words = circle_of(tx, chat), words_for(chat.to.language)
        if tx.now - lobby.created_at < _FRESH_LOBBY or lobby.key in store.open_among(tx, circle.member_keys):
            text = f"🏁 {words('announce.race', name=inert(lobby.host))}"
            return Due("race", lobby.id, Post(text, members_link(tx, words, circle, race=lobby.id)))
    return None


def notifications(tx: Tx, player: Player, words: Words) -> Iterator[Event]:
    mates = f"SELECT mate.player FROM {store.MATES} WHERE own.player = ?"
    for lobby in _lobbies(tx, mates, player.key, tx.now - _FRESH_LOBBY):
        race = store.with_key(tx, lobby.key)
        if race and not race.racer_of(player) and is_open_to(tx, race, player):
            title = words("push.race", name=lobby.host)
            yield Event("race", f"r/{lobby.id}", title, tx.now, lobby.created_at + _FRESH_LOBBY)


class Lobby(NamedTuple):
    key: int
    id: str
    host: str
    created_at: float


def _lobbies(tx: Tx, hosts: str, key: int, since: float) -> list[Lobby]:
    """Unstarted races of the `hosts` that a query finds by `key`, the newest first, and no rematch."""
    sql = f"""SELECT races.key, races.id, players.name, races.created_at
        FROM races JOIN players ON players.key = host
        WHERE starts_at IS NULL AND races.created_at > ? AND round = 1 AND bot = 0
        AND host IN ({hosts}) ORDER BY races.key DESC"""
    return [Lobby(*row) for row in tx.rows(sql, since, key)]
