"""A circle's week as a table, and the winners of its earlier weeks, of which the last waits to be seen."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import cast

from ...common import days
from ...common.records import Player, Series
from ...db.database import Tx
from ..daily.store import series_in_week
from ..daily.weeks import row_of
from . import settling, store
from .messages import CircleWeek, CircleWeekRow, WaitingWeek, WeekWon
from .store import Circle

EARLIER_WEEKS = 26


def table(tx: Tx, circle: Circle, day: str, series: Series, viewer: Player | None = None) -> CircleWeek:
    """The circle's table for the week that contains the day."""
    circle, dates = settling.settle(tx, circle), days.days_of_week(day)
    rows: list[CircleWeekRow] = []
    for player, line in settling.table(tx, circle, dates[0], series):
        row = cast(CircleWeekRow, row_of(line, player.name, viewer is not None and viewer.key == player.key))
        row["id"] = player.id
        if line.points is not None:
            row["points"] = line.points
        rows.append(row)
    return {
        "days": dates,
        "rows": rows,
        "open": days.open_days(tx.now),
        "series": series,
        "settled": settling.is_settled(circle, dates[0]),
    }


def winners(
    tx: Tx, circle: Circle, day: str, series: Series, viewer: Player | None = None, count: int = EARLIER_WEEKS
) -> list[WeekWon]:
    """The winners of the `count` weeks before that day's, latest first.

    An unsettled week gives its leader.
    """
    circle, until = settling.settle(tx, circle), days.days_of_week(day)[0]
    wins = settling.wins(tx, circle, series, days.added(until, -7 * count), until)
    won: list[WeekWon] = []
    for monday, group in groupby(sorted(wins, reverse=True), lambda win: win.monday):
        # Two who shared a win may since have been merged.
        tied = {win.player.key: win for win in group}
        won.append(
            {
                "monday": monday,
                "names": sorted(win.player.name for win in tied.values()),
                "ids": sorted(win.player.id for win in tied.values()),
                "total": max(win.total for win in tied.values()),
                "series": series,
                "settled": settling.is_settled(circle, monday),
                "you": viewer is not None and viewer.key in tied,
            }
        )
    return won


def _last_monday(day: str) -> str:
    return days.added(days.days_of_week(day)[0], -7)


def weeks_won(tx: Tx, player: Player | None, day: str) -> Iterator[WaitingWeek]:
    monday = _last_monday(day)
    for key in store.circles_with_unseen_week(tx, player, monday) if player else []:
        circle = store.with_key(tx, key)
        if circle is None or len(circle.members) < 2:
            continue
        # The upgrade's week has two tables. The first that anyone scored in is told.
        wins = (
            win
            for series in series_in_week(tx, monday)
            for win in winners(tx, circle, day, series, player, count=1)
        )
        if win := next(wins, None):
            yield {
                "kind": "week",
                "id": circle.id,
                "name": circle.name,
                "winners": win["names"],
                "you": win["you"],
                "settled": win["settled"],
            }


def mark_seen(tx: Tx, player: Player, day: str, circle_ids: Sequence[str]) -> None:
    # A wrong date must not hide the weeks to come.
    store.mark_week_seen(tx, player, circle_ids, _last_monday(min(day, days.open_days(tx.now)[-1])))
