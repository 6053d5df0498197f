"""The leaderboards, which triggers keep up to date, and the standings in one tomb."""

from collections.abc import Sequence
from typing import NamedTuple

from ...common.records import Player, Series, place_among
from ...common.refusals import Invalid
from ...db.database import Tx, marks
from ..mode import MODES
from . import store
from .messages import Leaderboard, OwnBest, Ranking, Standings, ranked_modes
from .store import existing_game

_FOLDING_LOCK = int.from_bytes(b"TOMB sum")


class Best(NamedTuple):
    player: int
    name: str
    score: int
    level: int
    game: str


def top_of(tx: Tx, leaderboard: str, limit: int) -> list[Best]:
    rows = tx.rows(
        """SELECT players.key, name, best.score, level, games.id
        FROM (SELECT * FROM bests WHERE leaderboard = ? ORDER BY score DESC, game LIMIT ?) AS best
        JOIN players ON players.key = best.player JOIN games ON games.key = best.game
        ORDER BY best.score DESC, best.game""",
        leaderboard,
        limit,
    )
    return [Best(*row) for row in rows]


def rank(tx: Tx, leaderboard: str, player: Player) -> int | None:
    score = tx.value("SELECT score FROM bests WHERE player = ? AND leaderboard = ?", player.key, leaderboard)
    return None if score is None else count(tx, leaderboard, above=score) + 1


def highest(tx: Tx, leaderboard: str) -> int:
    return int(tx.value("SELECT MAX(score) FROM bests WHERE leaderboard = ?", leaderboard) or 0)


def count(tx: Tx, leaderboard: str, above: int = 0) -> int:
    """Counts the players on a leaderboard who score more than `above`.

    It takes two sums, since one over a union costs several times as much for each row.
    """
    total = "(SELECT COALESCE(SUM(players), 0) FROM {} WHERE leaderboard = ? AND score > ?)"
    sql = f"SELECT {total.format('tallies')} + {total.format('tally_changes')}"
    return int(tx.value(sql, leaderboard, above, leaderboard, above))


class Entry(NamedTuple):
    leaderboard: str
    score: int
    player: int
    game: int


def entries(tx: Tx, leaderboards: Sequence[str], player_keys: Sequence[int], limit: int = 1) -> list[Entry]:
    """Those players' best on those leaderboards, found by player however long the leaderboards are."""
    if not leaderboards or not player_keys:
        return []
    # `+ 0` keeps the planner from walking down a whole leaderboard to get this order.
    sql = f"""SELECT leaderboard, score, player, game FROM bests
        WHERE player IN ({marks(player_keys)}) AND leaderboard IN ({marks(leaderboards)})
        ORDER BY score + 0 DESC, game LIMIT ?"""
    return [Entry(*row) for row in tx.rows(sql, *player_keys, *leaderboards, limit)]


def remove_all(tx: Tx, player: Player) -> None:
    tx.run("DELETE FROM bests WHERE player = ?", player.key)


def fold_tally_changes(tx: Tx) -> None:
    """Adds the pending changes into the leaderboards' tallies, on PostgreSQL.

    There a move only records its change, since every player would wait for the same rows.
    """
    if tx.value(f"SELECT pg_try_advisory_xact_lock({_FOLDING_LOCK}) FROM tally_changes LIMIT 1"):
        emptied = tx.rows(
            """WITH changes AS (DELETE FROM tally_changes RETURNING *), sums AS (
                INSERT INTO tallies SELECT leaderboard, score, SUM(players) FROM changes
                GROUP BY leaderboard, score HAVING SUM(players) <> 0
                ON CONFLICT (leaderboard, score) DO UPDATE SET players = tallies.players + excluded.players
                RETURNING *)
            SELECT leaderboard, score FROM sums WHERE players = 0"""
        )
        sql = (
            "DELETE FROM tallies WHERE (leaderboard, score) IN (SELECT * FROM unnest(?::text[], ?::bigint[]))"
        )
        tx.queue(sql, [leaderboard for leaderboard, _ in emptied], [score for _, score in emptied])


TOP = 100


def leaderboard(
    tx: Tx, mode: str, day: str | None, series: Series | None, viewer: Player | None
) -> Leaderboard:
    if mode not in ranked_modes():
        raise Invalid(f"mode: it must be one of {', '.join(ranked_modes())}")
    named = MODES[mode].named_leaderboards(tx, day, series).items()
    main, *second = (_ranking(tx, name, each, viewer) for each, name in named)
    return {**main, "long_scores": second[0] if second and second[0]["scores"] else None}


def _ranking(tx: Tx, name: str, series: Series | None, viewer: Player | None) -> Ranking:
    top = top_of(tx, name, TOP)
    return {
        "scores": [
            {
                "place": place_among((other.score for other in top), best.score),
                "name": best.name,
                "score": best.score,
                "level": best.level,
                "game": best.game,
                "you": viewer is not None and viewer.key == best.player,
            }
            for best in top
        ],
        "rank": rank(tx, name, viewer) if viewer else None,
        "best": _own_best(tx, name, viewer) if viewer else None,
        "series": series,
    }


def _own_best(tx: Tx, name: str, player: Player) -> OwnBest | None:
    found = entries(tx, [name], [player.key])
    game = store.with_key(tx, found[0].game) if found else None
    return {"game": game.id, "score": found[0].score} if game else None


def standings(tx: Tx, game_id: str, viewer: Player | None) -> Standings:
    top = store.best_of_each_player(tx, existing_game(tx, game_id).tomb, TOP)
    return {
        "standings": [
            {
                "place": place_among((other.score for other in top), game.score),
                "name": game.player.name,
                "score": game.score,
                "level": game.level,
                "game": game.id,
                "over": game.ended is not None,
                "bot": game.player.bot,
                "you": game.belongs_to(viewer),
            }
            for game in top
        ]
    }
