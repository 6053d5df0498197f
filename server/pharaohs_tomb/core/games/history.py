"""A player's own games, as lists and as statistics."""

from collections.abc import Sequence
from statistics import median
from typing import cast

from ...common.ids import id_in
from ...common.records import Player, Series, StoredGame
from ...db.database import Tx
from ..feature import FEATURES, merged
from . import own_games, store
from .messages import History, News, OwnGame, OwnGames, Stats
from .view import to_beat

UNFINISHED = 50
BEST = 10


def rows(tx: Tx, player: Player, found: Sequence[StoredGame]) -> list[OwnGame]:
    challenged = store.with_keys(tx, [game.challenged for game in found if game.challenged])
    beaten = own_games.beaten_by(tx, [game.key for game in found])

    def row(game: StoredGame) -> OwnGame:
        own: OwnGame = {
            "id": game.id,
            "mode": game.mode,
            "seq": game.seq,
            "score": (game.seat_of(player) or game.seats[0]).score,
            "level": game.level,
            "over": game.ended is not None,
            "played_at": game.played_at,
            "set_aside": game.set_aside,
            "to_beat": to_beat(game, challenged.get(game.challenged or 0)),
            "beaten_by": beaten.get(game.key),
        }
        return cast(OwnGame, merged([own, *(each.row_fields(tx, game, player) for each in FEATURES)]))

    return list(map(row, found))


def lists(tx: Tx, player: Player, played: bool, series: Series) -> OwnGames:
    answer: OwnGames = {
        "unfinished": rows(
            tx, player, own_games.unfinished(tx, player, UNFINISHED, played=played, series=series)
        ),
        "best": rows(tx, player, own_games.best(tx, player, BEST, series)),
    }
    if set_aside := own_games.set_aside(tx, player):
        answer["set_aside"] = rows(tx, player, set_aside)
    return answer


PAGE = 50
CHARTED = 60


def page(tx: Tx, player: Player, first: int | None, played: bool) -> History:
    found = own_games.newest(tx, player, first, PAGE + 1, played=played)
    return {"games": rows(tx, player, found[:PAGE]), "next": found[PAGE].key if found[PAGE:] else None}


def unseen_news(tx: Tx, player: Player) -> News:
    keys = own_games.unseen(tx, player)[:PAGE]
    beaten = store.with_keys(tx, keys)
    return {"games": rows(tx, player, [beaten[key] for key in keys])}


def mark_seen(tx: Tx, player: Player, game_ids: list[str]) -> None:
    own_games.mark_beaten_seen(tx, player, [id_in(game_id) for game_id in game_ids])


def stats(tx: Tx, player: Player, series: Series, dailies_only: bool) -> Stats:
    charted = own_games.charted(tx, player, series, dailies_only)
    scores = [game["score"] for game in charted] or [0]
    return {
        "games": len(charted),
        "best": max(scores),
        "median": round(median(scores)),
        "deepest": max((game["level"] for game in charted), default=0),
        "latest": charted[-CHARTED:],
    }
