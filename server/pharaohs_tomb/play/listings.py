"""Lists of games: a player's own, a seed's standings, and the leaderboards."""

import time
from typing import Any

from ..store import games, scores
from ..store.database import Tx, reading
from ..store.games import StoredGame
from ..store.players import Player
from . import days
from .access import existing_game, owns

TOP = 100
OWN_UNFINISHED = 50
OWN_BEST = 10


def place_among(all_scores: list[int], score: int) -> int:
    """Equal scores share a place."""
    return 1 + sum(other > score for other in all_scores)


def _with_places(rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    all_scores = [row["score"] for row in rows]
    return [{"place": place_among(all_scores, row["score"]), **row} for row in rows]


@reading
def game_to_resume(tx: Tx, player: Player) -> str | None:
    game = games.last_played(tx, player)
    return game.id if game and not game.ended else None


@reading
def own_games(tx: Tx, player: Player) -> dict[str, Any]:
    now = time.time()

    def row(game: StoredGame) -> dict[str, Any]:
        fields = {name: getattr(game, name) for name in ("id", "mode", "seq", "score", "level", "played_at")}
        return {**fields, "date": game.tomb.day, "over": bool(game.why_over(now))}

    return {
        "unfinished": [row(game) for game in games.unfinished(tx, player, now, OWN_UNFINISHED)],
        "best": [row(game) for game in games.best(tx, player, OWN_BEST)],
    }


@reading
def own_daily(tx: Tx, player: Player, day: str) -> dict[str, Any]:
    game = games.daily_of(tx, player, day)
    return {"game": game.id if game else None, "streak": days.streak(games.days_played(tx, player), day)}


@reading
def standings(tx: Tx, game_id: str, viewer: Player | None) -> list[dict[str, Any]]:
    now = time.time()
    rows = [
        {"name": game.player.name, "score": game.score, "level": game.level, "game": game.id}
        | {"over": bool(game.why_over(now)), "bot": game.player.bot, "you": owns(viewer, game)}
        for game in games.best_of_each_player(tx, existing_game(tx, game_id).tomb, TOP)
    ]
    return _with_places(rows)


@reading
def leaderboard(tx: Tx, day: str | None, viewer: Player | None) -> dict[str, Any]:
    """A day's, or the all-time one."""
    ladder = day or "classic"
    rows = [
        {
            "name": name,
            "score": score,
            "level": level,
            "game": game,
            "you": bool(viewer and viewer.key == player),
        }
        for player, name, score, level, game in scores.top(tx, ladder, TOP)
    ]
    return {"scores": _with_places(rows), "rank": scores.rank(tx, ladder, viewer) if viewer else None}


@reading
def headline(tx: Tx, game_id: str) -> tuple[str, int, bool]:
    """What a link's preview may tell anyone: the player's name, the score, and whether the game is over."""
    game = existing_game(tx, game_id)
    return game.player.name, game.score, bool(game.why_over(time.time()))
