"""The days' tombs, and the games in them by day and by week."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from ...common import days
from ...common.records import Ending, Player, Series, StoredGame, Tomb
from ...common.refusals import Invalid
from ...core.games.store import TOMB_COLUMNS, end_overdue, is_overdue
from ...db.database import Row, Tx, marks
from ...rules.rulesets.chamber import Chamber
from .messages import DayPlayed


def tomb_of_day(tx: Tx, day: str, series: Series) -> Tomb | None:
    row = tx.row(f"SELECT {TOMB_COLUMNS} FROM tombs WHERE day = ? AND series = ?", day, series)
    return Tomb(*row) if row else None


def _series_between(tx: Tx, first: str, last: str) -> list[Series]:
    """The series that have a table in these days. The one that everyone played comes first."""
    long = "SELECT 1 FROM tombs WHERE day >= ? AND day <= ? AND series = 'long' LIMIT 1"
    if not tx.row(long, first, last):
        return ["short"]
    return ["long"] if tx.row("SELECT 1 FROM upgrade_day WHERE day > ?", last) else ["short", "long"]


def series_of_day(tx: Tx, day: str) -> list[Series]:
    return _series_between(tx, day, day)


def series_in_week(tx: Tx, day: str) -> list[Series]:
    monday, *_, sunday = days.days_of_week(day)
    return _series_between(tx, monday, sunday)


def series_on(tx: Tx, day: str) -> Series:
    """The daily that everyone plays on that day."""
    return series_of_day(tx, day)[0]


def narrowed(stored: list[Series], asked: Series | None) -> list[Series]:
    """A day's or a week's series, or only the one that was asked for. No long tomb is made any more."""
    if asked == "long" and asked not in stored:
        raise Invalid("series: no long tomb is stored for that date")
    return [asked] if asked else stored


def chosen_series(tx: Tx, day: str, asked: Series | None) -> Series:
    return narrowed(series_of_day(tx, day), asked)[0]


class DayGame(NamedTuple):
    player: int
    id: str
    score: int
    level: int
    ended: Ending | None


def scores_in_week(tx: Tx, day: str, series: Series, player_keys: Sequence[int]) -> list[list[int | None]]:
    """For each of those players, their ranked scores from Monday to Sunday of the week that holds the day."""
    columns = {
        days.day_leaderboard(each, series): column for column, each in enumerate(days.days_of_week(day))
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


def streaks(tx: Tx, player: Player | None, today: str) -> tuple[int, int]:
    """The run of days with a ranked try that reaches today, and the longest. Today breaks none yet."""
    months = tx.rows("SELECT month, days FROM days_played WHERE player = ?", player.key) if player else []
    starts = [date.fromisoformat(f"{month}-01").toordinal() for month, _ in months]
    last = date.fromisoformat(today).toordinal()
    first = min([last, *starts])
    played = sum(bits << (start - first) for start, (_, bits) in zip(starts, months, strict=True))
    by_day = f"{played:0{last - first + 1}b}"[::-1]
    so_far = by_day[: last - first + 1].removesuffix("0")
    return len(so_far) - len(so_far.rstrip("1")), max(map(len, by_day.split("0")))


def merge_days(tx: Tx, kept: Player, absorbed: Player) -> None:
    sql = """INSERT INTO days_played SELECT ?, month, days FROM days_played WHERE player = ?
        ON CONFLICT (player, month) DO UPDATE SET days = days_played.days | excluded.days"""
    tx.run(sql, kept.key, absorbed.key)


def chamber_leaderboard(level: int) -> str:
    """The name of the leaderboard of each player's best ranked chamber on a level."""
    return f"chamber {level}"


def is_personal_best(tx: Tx, game: StoredGame) -> bool:
    """Whether it is its player's best ranked chamber on its level, and has beaten an earlier one."""
    if game.tomb.ruleset != Chamber.name:
        return False
    sql = """SELECT 1 FROM bests WHERE player = ? AND leaderboard = ? AND game = ? AND (
        SELECT 1 FROM seats WHERE seats.player = bests.player AND seats.game < bests.game
            AND all_days = bests.leaderboard AND seats.score > 0 ORDER BY seats.game DESC LIMIT 1) = 1"""
    return tx.row(sql, game.player.key, chamber_leaderboard(game.level), game.key) is not None


def games_in_month(tx: Tx, player: Player, month: str) -> list[DayPlayed]:
    """A player's games of any mode in a month's tombs: the ranked first, then the short, then the best."""
    sql = """SELECT day, series, id, score, ended, ends_at, only_try, game
        FROM seats JOIN games ON games.key = game JOIN tombs ON tombs.key = seats.tomb
        WHERE player = ? AND seats.tomb IN (SELECT key FROM tombs WHERE day >= ? AND day <= ?)
            AND begun_at IS NOT NULL ORDER BY only_try DESC, series DESC, score DESC, game"""
    rows = tx.rows(sql, player.key, f"{month}-01", f"{month}-31")
    if end_overdue(tx, [key for *_, ended, ends_at, _, key in rows if is_overdue(tx, ends_at, ended)]):
        return games_in_month(tx, player, month)
    return [
        {
            "date": day,
            "series": series,
            "game": game,
            "score": score,
            "over": bool(ended),
            "ranked": bool(ranked),
        }
        for day, series, game, score, ended, _, ranked, _ in rows
    ]
