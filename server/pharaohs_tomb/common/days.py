"""Calendar days and weeks across all time zones, and the names of their leaderboards."""

from datetime import UTC, date, datetime, timedelta
from functools import lru_cache

from .records import Series

_HOUR = 3600
_FIRST_ZONE_AHEAD = 14 * _HOUR
_LAST_ZONE_BEHIND = 12 * _HOUR


@lru_cache(maxsize=64)
def _utc_midnight(day: str) -> float:
    return datetime.fromisoformat(day).replace(tzinfo=UTC).timestamp()


def closing_time(day: str) -> float:
    return _utc_midnight(day) + 24 * _HOUR + _LAST_ZONE_BEHIND


def is_open(day: str, now: float) -> bool:
    """Whether it is that day in some time zone."""
    return _utc_midnight(day) - _FIRST_ZONE_AHEAD <= now < closing_time(day)


def days_of_week(day: str) -> list[str]:
    """The dates of the week that contains the day, Monday to Sunday."""
    monday = date.fromisoformat(day) - timedelta(date.fromisoformat(day).weekday())
    return [(monday + timedelta(offset)).isoformat() for offset in range(7)]


def _in_series(leaderboard: str, series: Series) -> str:
    return leaderboard if series == "long" else f"{series} {leaderboard}"


def day_leaderboard(day: str, series: Series) -> str:
    """The name of that day's leaderboard."""
    return _in_series(day, series)


def week_of(day: str, series: Series) -> str:
    """The name of the leaderboard of the week that holds the day."""
    return _in_series(f"week {days_of_week(day)[0]}", series)


def all_days(series: Series) -> str:
    """The name of the leaderboard of each player's best daily."""
    return _in_series("daily", series)


def utc_day(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).date().isoformat()


def added(day: str, count: int) -> str:
    return (date.fromisoformat(day) + timedelta(count)).isoformat()


def open_days(now: float) -> list[str]:
    return [day for offset in (-1, 0, 1) if is_open(day := added(utc_day(now), offset), now)]
