"""A week as a table of players by days, Monday to Sunday, and the whole site's week."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from ...common import days
from ...common.limits import COUNTED_DAYS
from ...common.records import Player, Series
from ...core.games import leaderboards
from ...core.games.leaderboards import TOP
from ...db.database import Tx
from . import store
from .messages import SiteTable, SiteWeek, WeekRow

Scores = Sequence[int | None]
"""One player's week from Monday to Sunday, with None for a day not played."""


class Line(NamedTuple):
    """One player's row of the table."""

    place: int
    total: int
    scores: list[int | None]
    points: list[int | None] | None
    """None in a table that adds up scores."""
    won: list[bool]
    dropped: int | None
    """The day that is left out of the total."""


def _points(day: Scores) -> list[int | None]:
    """Each player's points for one day: 1 for scoring, and 1 for each other scorer whom they beat."""
    scored = sorted(filter(None, day))
    return [1 + bisect_left(scored, score) if score else score for score in day]


def _merit(values: Scores, scores: Scores) -> tuple[tuple[int, int], int | None]:
    """A player's ranking key (their best days' total, then those days' scores), and the day dropped."""
    total, scored = sum(filter(None, values)), sum(filter(None, scores))
    if len(scores) - scores.count(None) <= COUNTED_DAYS:
        return (total, scored), None
    value, score, day = min(zip(values, scores, range(len(scores)), strict=True))
    return (total - (value or 0), scored - (score or 0)), day


def won_days(scores: Scores, highest: Sequence[int]) -> list[bool]:
    return [score == best > 0 for score, best in zip(scores, highest, strict=True)]


def lines_of(players: Sequence[Scores], *, by_points: bool) -> list[Line]:
    """Works out the week's table: a row for each player, in the order given."""
    by_day = list(zip(*players, strict=True))
    highest = [max(filter(None, day), default=0) for day in by_day]
    values: Sequence[Scores] = list(zip(*map(_points, by_day), strict=True)) if by_points else players
    merits = list(map(_merit, values, players))
    rising = sorted(merit for merit, _ in merits)
    return [
        Line(
            place=1 + len(rising) - bisect_right(rising, merit),
            total=merit[0],
            scores=list(scores),
            points=list(points) if by_points else None,
            won=won_days(scores, highest),
            dropped=dropped,
        )
        for scores, points, (merit, dropped) in zip(players, values, merits, strict=True)
    ]


def row_of(line: Line, name: str, you: bool) -> WeekRow:
    return {
        "place": line.place,
        "name": name,
        "scores": line.scores,
        "total": line.total,
        "you": you,
        "won": line.won,
        "dropped": line.dropped,
    }


def of_site(tx: Tx, day: str, asked: Series | None, viewer: Player | None) -> SiteWeek:
    shown = store.narrowed(store.series_in_week(tx, day), asked)
    main, *second = (_site_table(tx, day, series, viewer) for series in shown)
    return {**main, "long_week": second[0] if second and second[0]["rows"] else None}


def _site_table(tx: Tx, day: str, series: Series, viewer: Player | None) -> SiteTable:
    """The site's table for one week: its top rows, and the viewer's own row."""
    week, dates = days.week_of(day, series), days.days_of_week(day)
    names = {best.player: best.name for best in leaderboards.top_of(tx, week, TOP)}
    shown = len(names)
    place = leaderboards.rank(tx, week, viewer) if viewer else None
    if viewer and place:
        names.setdefault(viewer.key, viewer.name)
    by_player = store.scores_in_week(tx, day, series, list(names))
    highest = [leaderboards.highest(tx, days.day_leaderboard(date, series)) for date in dates]
    rows = [
        row_of(
            line._replace(won=won_days(line.scores, highest)),
            names[key],
            viewer is not None and viewer.key == key,
        )
        for key, line in zip(names, lines_of(by_player, by_points=False), strict=True)
    ]
    own = next((row for row in rows if row["you"]), None)
    if own and place:
        own["place"] = place
    return {"days": dates, "rows": rows[:shown], "open": days.open_days(tx.now), "own": own, "series": series}
