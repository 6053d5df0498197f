"""The days' tombs, and the games in them by day and by week."""

from collections.abc import Sequence
from typing import NamedTuple

from ...common import days
from ...common.records import Ending, Player, Series, StoredGame, Tomb
from ...core.games.store import TOMB_COLUMNS, end_overdue, find
from ...db.database import Row, Tx, marks


def tomb_of_day(tx: Tx, day: str, series: Series = "long") -> Tomb | None:
    row = tx.row(f"SELECT {TOMB_COLUMNS} FROM tombs WHERE day = ? AND series = ?", day, series)
    return Tomb(*row) if row else None


def short_from(tx: Tx) -> str | None:
    """The day of the upgrade that brought the short daily. None on a site that has always had it."""
    day: str | None = tx.value("SELECT day FROM upgrade_day")
    return day


def series_on(tx: Tx, day: str) -> Series:
    first = short_from(tx)
    return "long" if first and day < first else "short"


def series_in_week(tx: Tx, day: str) -> list[Series]:
    """The series that have a table in the day's week. The upgrade's week has both, the short one first."""
    first = short_from(tx)
    return ["short", "long"] if first in days.days_of_week(day) else [series_on(tx, day)]


class DayGame(NamedTuple):
    player: int
    id: str
    score: int
    level: int
    ended: Ending | None


def scores_in_week(tx: Tx, day: str, series: Series, player_keys: Sequence[int]) -> list[list[int | None]]:
    """For each of those players, their ranked scores from Monday to Sunday of the week that holds the day."""
    columns = {
        days.day_leaderboard(date, series): column for column, date in enumerate(days.days_of_week(day))
    }
    found: dict[int, list[int | None]] = {key: [None] * len(columns) for key in player_keys}
    sql = f"""SELECT player, leaderboard, score FROM seats WHERE week = ? AND player IN ({marks(player_keys)})
        AND (score > 0 OR (SELECT begun_at FROM games WHERE key = game) IS NOT NULL)"""
    for player, leaderboard, score in tx.rows(sql, days.week_of(day, series), *player_keys) if found else []:
        found[player][columns[leaderboard]] = score
    return list(found.values())


def _tries(
    tx: Tx, day: str, series: Series, player_keys: Sequence[int], columns: str, clauses: str
) -> list[Row]:
    sql = f"""SELECT {columns} FROM seats JOIN games ON games.key = game
        WHERE seats.tomb = (SELECT key FROM tombs WHERE day = ? AND series = ?) AND only_try = 1
        AND player IN ({marks(player_keys)}) AND week IS NOT NULL AND {clauses}"""
    return tx.rows(sql, day, series, *player_keys) if player_keys else []


def close_day(tx: Tx, day: str, series: Series, player_keys: Sequence[int]) -> None:
    """Once a day is over, ends those players' games in it. That waits for a last move that is on its way."""
    if days.closing_time(day) <= tx.now:
        end_overdue(tx, [key for (key,) in _tries(tx, day, series, player_keys, "game", "ended IS NULL")])


def ranked_games(tx: Tx, day: str, series: Series, player_keys: Sequence[int]) -> list[DayGame]:
    """Those players' ranked games of one day, the best first."""
    close_day(tx, day, series, player_keys)
    clauses = "begun_at IS NOT NULL ORDER BY score DESC, game"
    return list(map(DayGame._make, _tries(tx, day, series, player_keys, ", ".join(DayGame._fields), clauses)))


def played(tx: Tx, player: Player) -> set[str]:
    """The days on which a player used their ranked try, in either series."""
    sql = """SELECT day FROM seats JOIN games ON games.key = game JOIN tombs ON tombs.key = seats.tomb
        WHERE player = ? AND only_try = 1 AND begun_at IS NOT NULL"""
    return {day for (day,) in tx.rows(sql, player.key)}


def games_between(tx: Tx, player: Player, first: str, last: str, series: Series = "long") -> list[StoredGame]:
    """A player's games of any mode in those days' tombs, the best first."""
    clauses = """seats.player = ? AND begun_at IS NOT NULL
        AND seats.tomb IN (SELECT key FROM tombs WHERE day >= ? AND day <= ? AND series = ?)
        ORDER BY score DESC, games.key"""
    return find(tx, clauses, player.key, first, last, series)
