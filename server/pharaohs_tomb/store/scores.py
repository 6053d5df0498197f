"""The leaderboards, which triggers keep up to date."""

from typing import NamedTuple

from .database import Tx
from .players import Player


class Best(NamedTuple):
    player: int
    name: str
    score: int
    level: int
    game: str


def top(tx: Tx, ladder: str, limit: int) -> list[Best]:
    rows = tx.rows(
        """SELECT players.key, name, best.score, level, games.id
        FROM (SELECT * FROM bests WHERE ladder = ? ORDER BY score DESC, game LIMIT ?) AS best
        JOIN players ON players.key = best.player JOIN games ON games.key = best.game
        ORDER BY best.score DESC, best.game""",
        ladder,
        limit,
    )
    return [Best(*row) for row in rows]


def rank(tx: Tx, ladder: str, player: Player) -> int | None:
    score = tx.value("SELECT score FROM bests WHERE player = ? AND ladder = ?", player.key, ladder)
    if score is None:
        return None
    ahead = tx.value("SELECT SUM(players) FROM tallies WHERE ladder = ? AND score > ?", ladder, score)
    return int(ahead or 0) + 1
