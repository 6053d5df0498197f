"""Games of the daily tombs, by day and by week."""

from collections.abc import Sequence
from typing import NamedTuple

from ..common.records import Player, StoredGame
from .database import Tx, marks
from .games import find


class DayScore(NamedTuple):
    player: int
    day: str
    score: int


def scores_in_week(tx: Tx, week: str, player_keys: Sequence[int]) -> list[DayScore]:
    sql = f"""SELECT player, ladder, score FROM games
        WHERE week = ? AND player IN ({marks(player_keys)}) AND begun_at IS NOT NULL"""
    return [DayScore(*row) for row in tx.rows(sql, week, *player_keys)] if player_keys else []


def ranked_games(tx: Tx, week: str, day: str, player_keys: Sequence[int]) -> list[StoredGame]:
    """The best first."""
    clauses = f"""week = ? AND ladder = ? AND games.player IN ({marks(player_keys)}) AND begun_at IS NOT NULL
        ORDER BY score DESC, games.key"""
    return find(tx, clauses, week, day, *player_keys) if player_keys else []


def played(tx: Tx, player: Player) -> set[str]:
    """The days on which they used their one try."""
    sql = """SELECT day FROM games JOIN tombs ON tombs.key = tomb
        WHERE player = ? AND games.mode = 'daily' AND begun_at IS NOT NULL"""
    return {day for (day,) in tx.rows(sql, player.key)}


def games_between(tx: Tx, player: Player, first: str, last: str) -> list[StoredGame]:
    """Of any mode, in those days' tombs."""
    clauses = """games.player = ? AND begun_at IS NOT NULL
        AND tomb IN (SELECT key FROM tombs WHERE day >= ? AND day <= ?) ORDER BY score DESC, games.key"""
    return find(tx, clauses, player.key, first, last)
