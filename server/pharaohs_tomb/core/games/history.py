"""A player's own games, as lists and as statistics."""

from collections.abc import Sequence
from typing import cast

from ...common.records import Player, StoredGame
from ...db.database import Tx
from ..feature import FEATURES, merged
from ..mode import MODES
from . import own_games, store
from .messages import History, OwnGame, OwnGames, Stats
from .view import ending_of, to_beat

UNFINISHED = 50
BEST = 10
PAGE = 50
CHARTED = 60


def rows(tx: Tx, player: Player, found: Sequence[StoredGame]) -> list[OwnGame]:
    challenged = store.with_keys(tx, [game.challenged for game in found if game.challenged])
    beaten = own_games.beaten_by(tx, [game.key for game in found])

    def row(game: StoredGame) -> OwnGame:
        seat = game.seat_of(player) or game.seats[0]
        # While the challenger's game is hidden from this player, there is nothing to show them.
        is_beaten = game.key in beaten and not MODES[game.tomb.mode].hidden(tx, game.tomb, player)
        own: OwnGame = {
            "id": game.id,
            "mode": game.mode,
            "seq": game.seq,
            "score": seat.score,
            "level": game.level,
            "over": game.ended is not None,
            "seat": seat.number,
            "ending": ending_of(game),
            "played_at": game.played_at,
            "set_aside": game.set_aside,
            "to_beat": to_beat(game, challenged.get(game.challenged or 0)),
            "beaten_by": beaten[game.key] if is_beaten else None,
        }
        return cast(OwnGame, merged([own, *(each.row_fields(tx, game, player) for each in FEATURES)]))

    return list(map(row, found))


def lists(tx: Tx, player: Player) -> OwnGames:
    answer: OwnGames = {
        "unfinished": rows(tx, player, own_games.unfinished(tx, player, UNFINISHED)),
        "best": rows(tx, player, own_games.best(tx, player, "classic", BEST)),
        "best_dailies": rows(tx, player, own_games.best(tx, player, "daily", BEST)),
    }
    if set_aside := own_games.set_aside(tx, player):
        answer["set_aside"] = rows(tx, player, set_aside)
    return answer


def page(tx: Tx, player: Player, first: int | None) -> History:
    found = own_games.newest(tx, player, first, PAGE + 1)
    return {"games": rows(tx, player, found[:PAGE]), "next": found[PAGE].key if found[PAGE:] else None}


def stats(tx: Tx, player: Player, dailies_only: bool) -> Stats:
    return own_games.stats(tx, player, "daily" if dailies_only else "classic", CHARTED)
