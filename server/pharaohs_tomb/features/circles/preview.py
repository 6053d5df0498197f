"""A circle's preview: the week that its page leads with."""

from ...common import days
from ...common.records import Player
from ...common.words import Words
from ...core.previews.links import TABLE_ROWS, Preview
from ...core.previews.pictures import Entry, Picture, Table
from ...db.database import Tx
from ..daily.store import series_in_week
from . import weeks
from .membership import existing_circle
from .messages import CircleTable
from .store import Circle


def _week_to_show(tx: Tx, circle: Circle) -> tuple[CircleTable, bool]:
    """The week to preview, and whether it is last week's: on Monday, and until anyone scores again."""
    today = days.utc_day(tx.now)
    tables = [weeks.table(tx, circle, today, series) for series in series_in_week(tx, today)]
    played = [table for table in tables if any(row["total"] for row in table["rows"])]
    if not played or today == tables[0]["days"][0]:
        for won in weeks.winners(tx, circle, today, count=1):
            return weeks.table(tx, circle, won["monday"], won["series"]), True
    return (played or tables)[0], False


def _leading(week: CircleTable, is_last: bool, words: Words) -> str:
    """Names the week's leaders in the text, since the picture's font lacks most scripts and all emoji."""
    leaders = [row["name"] for row in week["rows"] if row["place"] == 1 and row["total"]]
    if not leaders:
        return ""
    who = "lastWinner" if week["settled"] else "lastLeader" if is_last else "weekLeader"
    key = f"preview.{who}s" if len(leaders) > 1 else f"preview.{who}"
    return f"{words(key, names=words.names(leaders[:TABLE_ROWS]))} {words('preview.about')}"


def of_circle(tx: Tx, circle_id: str, words: Words, viewer: Player | None) -> Preview:
    """A circle's preview. `viewer` matters only for a member who comes by a replaced link."""
    circle = existing_circle(tx, circle_id, viewer)
    week, is_last = _week_to_show(tx, circle)
    entries = tuple(
        Entry(
            row["place"] if row["total"] else 0,
            row["name"],
            words.number(row["total"]) if row["total"] else "",
            tuple(
                "won" if won else "missed" if score is None else "played"
                for score, won in zip(row["scores"], row["won"], strict=True)
            ),
        )
        for row in week["rows"][:TABLE_ROWS]
    )
    count = len(circle.members)
    picture = Picture(
        words("title"),
        words("preview.lastWeek" if is_last else "preview.week"),
        Table(entries),
        circle.name,
        words.number(count),
        words("preview.members", count=count),
    )
    headline = words("preview.circle", name=circle.name)
    return Preview(circle.id, headline, picture, description=_leading(week, is_last, words))
