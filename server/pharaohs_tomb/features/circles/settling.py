"""A circle's weeks: worked out from its members' games while they last, and stored once they are over.

Nothing has to run at the moment when a week ends. Its scores can't change after that, and whatever changes a
circle's members or their games calls `settle` first. So a week is always stored as it stood when it ended.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple, get_args

import msgspec

from ...common import days
from ...common.records import Player, Series
from ...core.players import store as players
from ...db.database import Tx
from ..daily import store as daily
from ..daily.weeks import Line, lines_of
from . import digs, store
from .store import Circle

_WEEKS_AT_ONCE = 2

Table = list[tuple[Player, Line]]
"""The best first. Equals are in joining order."""


class Win(NamedTuple):
    monday: str
    series: Series
    player: Player
    total: int


def _work_out(tx: Tx, circle: Circle, monday: str, series: Series) -> Table:
    scores = daily.scores_in_week(tx, monday, series, circle.member_keys)
    lines = lines_of(scores, by_points=series == "short")
    return sorted(zip(circle.members, lines, strict=True), key=lambda row: row[1].place)


def _next_played(tx: Tx, circle: Circle, first: str, until: str) -> str:
    """The first Monday in that span whose week a member has a daily in, or else `until`."""
    sql = """SELECT MIN((
            SELECT MIN(week) FROM seats WHERE player = members.player AND week >= ? AND week < ?))
        FROM members WHERE circle = ? AND barred = 0"""
    found = (
        tx.value(sql, days.week_of(first, series), days.week_of(until, series), circle.key)
        for series in get_args(Series)
    )
    return min((week.split()[-1] for week in found if week), default=until)


def _store_week(tx: Tx, circle: Circle, monday: str) -> None:
    """Stores the tables that anyone played in, and the dig."""
    for series in get_args(Series):
        daily.close_day(tx, days.added(monday, 6), series, circle.member_keys)
    doors = digs.doors_by_player(tx, circle, monday)
    for series in get_args(Series):
        table = _work_out(tx, circle, monday, series)
        if any(score is not None for _, line in table for score in line.scores):
            dug = doors if series == "short" else {}
            rows = [
                (circle.key, series, monday, number, player.key, *_packed(line), dug.get(player.key, 0))
                for number, (player, line) in enumerate(table)
            ]
            tx.run_with_values("INSERT INTO circle_weeks {values}", rows)
    digs.keep(tx, circle, monday)


def _packed(line: Line) -> tuple[int, int, str]:
    return line.place, line.total, msgspec.json.encode(line[2:]).decode()


def _settle_some(keys: Sequence[int], tx: Tx) -> bool:
    """Settles a few weeks of one of those circles. Tells whether any had been left."""
    until = store.first_unfinished(tx.now)
    circle = next((store.with_key(tx, key) for key in store.unsettled(tx, keys, until)), None)
    if circle is None:
        return False
    for _ in range(_WEEKS_AT_ONCE):
        monday = _next_played(tx, circle, circle.unsettled_from, until)
        if monday < until:
            _store_week(tx, circle._replace(settled_until=monday), monday)
        # Another server may have come further, by a clock that is ahead.
        circle = circle._replace(settled_until=max(min(days.added(monday, 7), until), circle.unsettled_from))
    tx.run("UPDATE circles SET settled_until = ? WHERE key = ?", circle.settled_until, circle.key)
    return True


def settle_all(tx: Tx, keys: Sequence[int]) -> None:
    """Has those circles' finished weeks stored, in small writes. If any are due, the caller starts again."""
    if store.unsettled(tx, keys, store.first_unfinished(tx.now)):
        tx.restart_after(partial(_settle_some, keys))


def settle(tx: Tx, circle: Circle) -> Circle:
    if circle.unsettled_from >= store.first_unfinished(tx.now):
        return circle
    settle_all(tx, [circle.key])
    return store.with_key(tx, circle.key) or circle


def before_leaving(tx: Tx, whom: Sequence[Player]) -> None:
    """Stores all that must not change in these players' circles when they are merged or deleted."""
    settle_all(tx, store.keys_of(tx, whom))
    for circle in {each.key: each for player in whom for each in store.memberships(tx, player)}.values():
        digs.keep_open(tx, circle)


def table(tx: Tx, circle: Circle, monday: str, series: Series) -> Table:
    """It is empty for a settled week in which nobody played."""
    if not store.is_settled(circle, monday):
        return _work_out(tx, circle, monday, series)
    rows = tx.rows(
        f"""SELECT place, total, days, {players.COLUMNS}
        FROM circle_weeks JOIN players ON players.key = player
        WHERE circle = ? AND series = ? AND monday = ? ORDER BY number""",
        *(circle.key, series, monday),
    )
    return [(players.player_from(row[3:]), Line(*row[:2], *msgspec.json.decode(row[2]))) for row in rows]


def wins(tx: Tx, circle: Circle, series: Series, first: str, until: str) -> Iterator[Win]:
    """Who is first in each week from one Monday up to another, if anyone scored in it."""
    for monday, total, *player in tx.rows(
        f"""SELECT monday, total, {players.COLUMNS} FROM circle_weeks JOIN players ON players.key = player
        WHERE circle = ? AND series = ? AND monday >= ? AND monday < ? AND place = 1 AND total > 0""",
        *(circle.key, series, first, until),
    ):
        yield Win(monday, series, players.player_from(tuple(player)), total)
    monday = max(first, circle.unsettled_from)
    while monday < until and monday <= days.open_days(tx.now)[-1]:
        for member, line in _work_out(tx, circle, monday, series):
            if line.place == 1 and line.total > 0:
                yield Win(monday, series, member, line.total)
        monday = days.added(monday, 7)
