"""A circle's weeks: worked out from its members' games while they last, and stored once they are over.

Nothing has to run at the moment when a week ends. Its scores can't change after that, and whatever changes a
circle's members or their games calls `settle` first. So a week is always stored as it stood when it ended.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, get_args

import msgspec

from ...common import days
from ...common.records import Player, Series
from ...core.players import store as players
from ...db.database import Tx
from ..daily import store as daily
from ..daily.weeks import Line, lines_of
from . import store
from .store import Circle

Table = list[tuple[Player, Line]]
"""The best first. Equals are in joining order."""


class Win(NamedTuple):
    monday: str
    player: Player
    total: int


def first_unfinished(moment: float) -> str:
    """The Monday of the earliest week that is not yet over everywhere."""
    return days.days_of_week(days.open_days(moment)[0])[0]


def _mondays(first: str, until: str) -> Iterator[str]:
    while first < until:
        yield first
        first = days.added(first, 7)


def _stored_until(circle: Circle) -> str:
    return circle.settled_until or first_unfinished(circle.created_at)


def _work_out(tx: Tx, circle: Circle, monday: str, series: Series) -> Table:
    scores = daily.scores_in_week(tx, monday, series, circle.member_keys)
    lines = lines_of(scores, by_points=series == "short")
    return sorted(zip(circle.members, lines, strict=True), key=lambda row: row[1].place)


def settle(tx: Tx, circle: Circle) -> Circle:
    """Stores the weeks that have ended since this was last called. A read starts again as a write for it."""
    until = first_unfinished(tx.now)
    if until <= _stored_until(circle) or not tx.restart_as_write():
        return circle
    for series in get_args(Series):
        daily.close_day(tx, days.added(until, -1), series, circle.member_keys)
        for monday in _mondays(_stored_until(circle), until):
            rows = [
                (circle.key, series, monday, number, player.key, line.place, line.total, _packed(line))
                for number, (player, line) in enumerate(_work_out(tx, circle, monday, series))
            ]
            if rows:
                tx.run_with_values("INSERT INTO circle_weeks {values}", rows)
    tx.run("UPDATE circles SET settled_until = ? WHERE key = ?", until, circle.key)
    return circle._replace(settled_until=until)


def settle_all_of(tx: Tx, whom: Sequence[Player]) -> None:
    """Settles the finished weeks of these players' circles. Call it before they are merged or deleted."""
    for key in store.keys_of(tx, whom):
        if circle := store.with_key(tx, key):
            settle(tx, circle)


def _packed(line: Line) -> str:
    return msgspec.json.encode((line.scores, line.points, line.won, line.dropped)).decode()


def is_settled(circle: Circle, monday: str) -> bool:
    """Whether a week is stored. One that ended before the circle was made never is, and has no winner."""
    return first_unfinished(circle.created_at) <= monday < _stored_until(circle)


def table(tx: Tx, circle: Circle, monday: str, series: Series) -> Table:
    if not is_settled(circle, monday):
        return _work_out(tx, circle, monday, series)
    rows = tx.rows(
        f"""SELECT place, total, days, {players.COLUMNS}
        FROM circle_weeks JOIN players ON players.key = player
        WHERE circle = ? AND series = ? AND monday = ? ORDER BY number""",
        *(circle.key, series, monday),
    )
    return [(players.player_from(row[3:]), Line(*row[:2], *msgspec.json.decode(row[2]))) for row in rows]


def wins(tx: Tx, circle: Circle, series: Series, first: str, until: str) -> list[Win]:
    """Who is first in each week from one Monday up to another, if anyone scored in it."""
    rows = tx.rows(
        f"""SELECT monday, total, {players.COLUMNS} FROM circle_weeks JOIN players ON players.key = player
        WHERE circle = ? AND series = ? AND monday >= ? AND monday < ? AND place = 1 AND total > 0""",
        *(circle.key, series, first, until),
    )
    latest = days.open_days(tx.now)[-1]
    return [Win(row[0], players.player_from(row[2:]), row[1]) for row in rows] + [
        Win(monday, player, line.total)
        for monday in _mondays(max(first, _stored_until(circle)), min(until, days.added(latest, 1)))
        for player, line in _work_out(tx, circle, monday, series)
        if line.place == 1 and line.total > 0
    ]
