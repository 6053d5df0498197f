"""The leaderboards, which triggers keep up to date. One is named by a mode, a day or a week."""

from collections.abc import Sequence
from typing import NamedTuple

from ..common.records import Player
from .database import Tx, marks


class Best(NamedTuple):
    player: int
    name: str
    score: int
    level: int
    game: str


def top(tx: Tx, leaderboard: str, limit: int) -> list[Best]:
    rows = tx.rows(
        """SELECT players.key, name, best.score, level, games.id
        FROM (SELECT * FROM bests WHERE ladder = ? ORDER BY score DESC, game LIMIT ?) AS best
        JOIN players ON players.key = best.player JOIN games ON games.key = best.game
        ORDER BY best.score DESC, best.game""",
        leaderboard,
        limit,
    )
    return [Best(*row) for row in rows]


def rank(tx: Tx, leaderboard: str, player: Player) -> int | None:
    score = tx.value("SELECT score FROM bests WHERE player = ? AND ladder = ?", player.key, leaderboard)
    if score is None:
        return None
    ahead = tx.value("SELECT SUM(players) FROM tallies WHERE ladder = ? AND score > ?", leaderboard, score)
    return int(ahead or 0) + 1


def highest(tx: Tx, leaderboard: str) -> int:
    return int(tx.value("SELECT MAX(score) FROM tallies WHERE ladder = ?", leaderboard) or 0)


def count(tx: Tx, leaderboard: str) -> int:
    return int(tx.value("SELECT SUM(players) FROM tallies WHERE ladder = ?", leaderboard) or 0)


class Entry(NamedTuple):
    leaderboard: str
    score: int
    player: int
    game: int


def entries(tx: Tx, leaderboards: Sequence[str], player_keys: Sequence[int]) -> list[Entry]:
    """Those players' on those leaderboards, found by player however long the leaderboards are."""
    if not leaderboards or not player_keys:
        return []
    sql = f"""SELECT ladder, score, player, game FROM bests
        WHERE player IN ({marks(player_keys)}) AND ladder IN ({marks(leaderboards)})"""
    return [Entry(*row) for row in tx.rows(sql, *player_keys, *leaderboards)]
