"""A circle's week as a table, the winners of its earlier weeks, and the news that waits to be seen."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import cast, get_args

from ...common import days
from ...common.records import Player, Series
from ...db.database import Tx
from ..daily.store import narrowed, series_in_week
from ..daily.weeks import row_of
from . import digs, settling, store
from .messages import CircleTable, CircleWeek, CircleWeekRow, WaitingChamber, WaitingWeek, WeekWon
from .store import Circle, Membership

EARLIER_WEEKS = 26


def table(tx: Tx, circle: Circle, day: str, series: Series) -> CircleTable:
    """The circle's table for the week that contains the day, with no row marked as the viewer's."""
    circle, dates = settling.settle(tx, circle), days.days_of_week(day)
    rows: list[CircleWeekRow] = []
    for player, line in settling.table(tx, circle, dates[0], series):
        row = cast(CircleWeekRow, row_of(line, player.name, False))
        row["id"] = player.id
        if line.points is not None:
            row["points"] = line.points
        rows.append(row)
    return {
        "days": dates,
        "rows": rows,
        "open": days.open_days(tx.now),
        "series": series,
        "settled": store.is_settled(circle, dates[0]),
    }


def week(tx: Tx, circle: Circle, day: str, asked: Series | None) -> CircleWeek:
    """The week's table and its dig. Unless a series is asked for, a second table comes with it."""
    circle = settling.settle(tx, circle)
    first, *others = [table(tx, circle, day, each) for each in narrowed(series_in_week(tx, day), asked)]
    dig = digs.dig_of(tx, circle, day)
    diggers = digs.diggers(tx, circle, day) if dig else []
    return {**first, "dig": dig, "diggers": diggers, "long_week": others[0] if others else None}


def as_seen_by(found: CircleWeek, you: str | None) -> CircleWeek:
    """A copy in which that player's rows say `you`."""

    def rows(table: CircleTable) -> list[CircleWeekRow]:
        return [{**row, "you": row["id"] == you} for row in table["rows"]]

    long = found["long_week"]
    return {**found, "rows": rows(found), "long_week": {**long, "rows": rows(long)} if long else None}


def winners(
    tx: Tx, circle: Circle, day: str, series: Series | None = None, count: int = EARLIER_WEEKS
) -> list[WeekWon]:
    """The winners of the `count` weeks before that day's, the latest first, and then the short series first.

    An unsettled week gives its leader.
    """
    circle, until = settling.settle(tx, circle), days.days_of_week(day)[0]
    wins = [
        win
        for each in ([series] if series else get_args(Series))
        for win in settling.wins(tx, circle, each, days.added(until, -7 * count), until)
    ]
    won: list[WeekWon] = []
    for (monday, its_series), group in groupby(
        sorted(wins, reverse=True), lambda win: (win.monday, win.series)
    ):
        # Two who shared a win may since have been merged.
        tied = {win.player.key: win for win in group}
        won.append(
            {
                "monday": monday,
                "names": sorted(win.player.name for win in tied.values()),
                "ids": sorted(win.player.id for win in tied.values()),
                "total": max(win.total for win in tied.values()),
                "series": its_series,
                "settled": store.is_settled(circle, monday),
                "you": False,
            }
        )
    return won


def _last_monday(day: str) -> str:
    return days.added(days.days_of_week(day)[0], -7)


def _unseen_win(tx: Tx, member: Membership, player: Player, day: str) -> WeekWon | None:
    """Last week's win, if it is news. One who saw its leaders is told again of an upset, or their own win."""
    monday = _last_monday(day)
    is_unseen = (member.week_seen or "") < monday
    if not is_unseen and not (member.week_seen == monday < member.unsettled_from and member.leaders_seen):
        return None
    circle = store.with_key(tx, member.key)
    found = winners(tx, circle, day, count=1) if circle and len(circle.members) > 1 else []
    if not found:
        return None
    ids, leaders = set(found[0]["ids"]), set(str(member.leaders_seen).split())
    return found[0] if is_unseen or player.id in ids or ids != leaders else None


def _settled_memberships(tx: Tx, player: Player) -> list[Membership]:
    settling.settle_all(tx, store.keys_of(tx, [player]))
    return store.memberships(tx, player)


def waiting(tx: Tx, player: Player | None, day: str) -> Iterator[WaitingChamber | WaitingWeek]:
    if player is None:
        return
    for member in _settled_memberships(tx, player):
        if digs.seals(tx, member, after=max(member.seal_told, member.seal_seen)):
            yield {"kind": "chamber", "id": member.id, "name": member.name}
        if win := _unseen_win(tx, member, player, day):
            yield {
                "kind": "week",
                "id": member.id,
                "name": member.name,
                "winners": win["names"],
                "you": player.id in win["ids"],
                "settled": win["settled"],
            }


def mark_seen(tx: Tx, player: Player, day: str, circle_ids: Sequence[str]) -> None:
    # A wrong date must not hide the weeks to come.
    day = min(day, days.open_days(tx.now)[-1])
    for member in _settled_memberships(tx, player):
        if member.id not in circle_ids:
            continue
        if seals := digs.seals(tx, member, after=member.seal_told):
            store.note(tx, member.key, player, seal_told=seals[0])
        if win := _unseen_win(tx, member, player, day):
            leaders = None if win["settled"] else " ".join(win["ids"])
            store.note(tx, member.key, player, week_seen=win["monday"], leaders_seen=leaders)
