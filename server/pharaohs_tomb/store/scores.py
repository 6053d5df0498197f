"""The leaderboards, which triggers keep up to date. One is named by a mode, a day or a week."""

from typing import NamedTuple

from ..common.records import Player
from .database import Tx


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


def days_played(tx: Tx, player: Player) -> set[str]:
    sql = """SELECT day FROM games JOIN tombs ON tombs.key = tomb
        WHERE player = ? AND games.mode = 'daily' AND begun_at IS NOT NULL"""
    return {day for (day,) in tx.rows(sql, player.key)}
