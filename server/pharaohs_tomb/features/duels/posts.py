"""The lines of a circle's morning post on duels that are kept waiting."""

from collections.abc import Iterator

from ...common.limits import DUEL_DAYS
from ...common.words import Words
from ...core import waiting
from ...db.database import Tx
from ..chat.posts import inert
from ..circles.store import Circle
from . import store

_DAY = 24 * 60 * 60
# By then the rival has had a week in which to claim the win, and the chat has heard enough.
_GIVEN_UP_DAYS = 2 * DUEL_DAYS
_MOST_EACH = 50


def morning_lines(tx: Tx, circle: Circle, words: Words) -> Iterator[str]:
    """One for each member who has kept others waiting over a day, for a move or for an answer."""
    for late in circle.members:
        own = waiting.marked_games(tx, late, "duel", _MOST_EACH, "to_move = number")
        rivals = {
            seat.player.key: inert(seat.player.name)
            for game in (*own, *store.kept_for(tx, late))
            if not game.ended and game.ends_at
            if 1 < DUEL_DAYS + (tx.now - game.ends_at) / _DAY < _GIVEN_UP_DAYS
            for seat in game.seats
            if seat.player and seat.player.key != late.key and seat.player.key in circle.member_keys
        }
        if rivals:
            names = words.names(rivals.values())
            yield f"⚔️ {words('announce.duel', name=inert(late.name), names=names)}"
