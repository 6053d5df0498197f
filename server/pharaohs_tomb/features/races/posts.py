"""The post that calls a circle's chat to a member's lobby."""

from typing import NamedTuple

from ...common.words import Words, words_for
from ...db.database import Tx
from ..chat import store as chats
from ..chat.posts import Post, inert, link_to
from ..chat.schedule import Due, circle_of
from ..chat.store import Chat
from . import store

_BETWEEN_RACES = 10 * 60
# A lobby is posted while it is fresh. After that, only while a member is still waiting in it.
_FRESH_LOBBY, _STALE_LOBBY = 5 * 60, 60 * 60


def due(tx: Tx, chat: Chat) -> Due | None:
    if chats.claimed_since(tx, chat, "race", tx.now - _BETWEEN_RACES):
        return None
    for lobby in unposted_lobbies(tx, chat, max(chat.connected_at, tx.now - _STALE_LOBBY)):
        is_fresh = tx.now - lobby.created_at < _FRESH_LOBBY
        if is_fresh or lobby.key in store.open_among(tx, circle_of(tx, chat).member_keys):
            return Due("race", lobby.id, _post(tx, words_for(chat.to.language), lobby))
    return None


class Lobby(NamedTuple):
    key: int
    id: str
    host: str
    created_at: float


def unposted_lobbies(tx: Tx, chat: Chat, since: float) -> list[Lobby]:
    """Races that members have opened and not started, the newest first. Rematches are left out."""
    sql = """SELECT races.key, races.id, players.name, races.created_at
        FROM races JOIN players ON players.key = host
        WHERE starts_at IS NULL AND races.created_at > ? AND round = 1 AND bot = 0
        AND host IN (SELECT player FROM members WHERE circle = ? AND barred = 0)
        AND races.id NOT IN (SELECT subject FROM chat_posts WHERE chat = ? AND kind = 'race')
        ORDER BY races.key DESC"""
    return [Lobby(*row) for row in tx.rows(sql, since, chat.circle, chat.key)]


def _post(tx: Tx, words: Words, lobby: Lobby) -> Post:
    return Post(f"🏁 {words('announce.race', name=inert(lobby.host))}", link_to(tx, words, f"r/{lobby.id}"))
