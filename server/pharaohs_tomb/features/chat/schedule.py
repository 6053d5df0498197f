"""Which post a chat is due, and the claims that let only one server send it, once.

A post is claimed in the database before it is sent, and only a failure gives the claim back. So a post whose
answer was lost may repeat, but no restart or other server repeats one.
"""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from ...common import days
from ...common.words import words_for
from ...db.database import Tx
from ..circles import digs, pages, settling
from ..circles import store as circles
from ..circles.store import Circle
from ..daily.store import series_in_week
from . import posts, store
from .delivery import Failure, Post
from .store import Chat

_MINUTE = 60
_QUIET_AFTER_DAYS = 7
RETRY_MINUTES = (1, 10, 60)


class Due(NamedTuple):
    kind: str
    subject: str
    """The day, the week's Monday or an id."""
    post: Post | None
    """None where there is nothing to say. It is claimed all the same, and so not worked out again."""


def circle_of(tx: Tx, chat: Chat) -> Circle:
    circle = circles.with_key(tx, chat.circle)
    assert circle, "a chat is deleted with its circle"
    return circle


def _is_playing(tx: Tx, circle: Circle, today: str) -> bool:
    """Whether a member has played a daily within the last week."""
    dates = (days.added(today, -back) for back in range(_QUIET_AFTER_DAYS + 1))
    return any(
        pages.day_of(tx, circle, day, series)["results"]
        for day in dates
        for series in series_in_week(tx, day)
    )


def _morning(tx: Tx, chat: Chat) -> Due | None:
    zone = ZoneInfo(chat.to.timezone)
    today = datetime.fromtimestamp(tx.now, zone).date().isoformat()
    moment = datetime.fromisoformat(f"{today}T{chat.to.morning}").replace(tzinfo=zone).timestamp()
    if not chat.connected_at < moment <= tx.now or store.is_claimed(tx, chat, "morning", today):
        return None
    circle, words = circle_of(tx, chat), words_for(chat.to.language)
    is_new = moment < chat.connected_at + _QUIET_AFTER_DAYS * 24 * 60 * _MINUTE
    reminders = [line for source in posts.morning_lines for line in source(tx, circle, words)]
    speaks = circle.members and (is_new or reminders or _is_playing(tx, circle, today))
    return Due("morning", today, posts.morning(tx, circle, words, today, reminders) if speaks else None)


def _openings(tx: Tx, chat: Chat) -> list[str]:
    """The Mondays of the weeks whose burial chamber is news: this one and the last settled one, if open."""
    circle = settling.settle(tx, circle_of(tx, chat))
    return digs.seals(tx, circle, after=days.added(circle.unsettled_from, -8))


def _burial_chamber(tx: Tx, chat: Chat) -> Due | None:
    for monday in _openings(tx, chat):
        if not store.is_claimed(tx, chat, "chamber", monday):
            words = words_for(chat.to.language)
            return Due("chamber", monday, posts.burial_chamber(tx, circle_of(tx, chat), words, monday))
    return None


def pass_over_the_past(tx: Tx, chat: Chat) -> None:
    """A chat that is new is not told of chambers that were open already."""
    for monday in _openings(tx, chat):
        store.claim(tx, chat, "chamber", monday)


def _winner(tx: Tx, chat: Chat) -> Due | None:
    # The first day that is still open somewhere lies in the week after the last settled one.
    week = days.days_of_week(days.added(days.open_days(tx.now)[0], -7))
    if days.closing_time(week[-1]) <= chat.connected_at or store.is_claimed(tx, chat, "winner", week[0]):
        return None
    return Due("winner", week[0], posts.winner(tx, circle_of(tx, chat), words_for(chat.to.language), week[0]))


sources: list[Callable[[Tx, Chat], Due | None]] = [_morning, _winner, _burial_chamber]
"""The first that has a post gives the next. Later features add theirs here."""


def peek(tx: Tx, key: int) -> Due | None:
    """The next post that a chat is due, without claiming it."""
    chat = store.with_key(tx, key)
    return next((due for source in sources if (due := source(tx, chat))), None) if chat else None


def claim(tx: Tx, chat: Chat, seen: Due) -> Due | None:
    """Claims a post for this server to send, with its latest text. None if it is no longer the next due."""
    circles.with_key(tx, chat.circle)  # locks it, so that servers take turns
    due = peek(tx, chat.key)
    if due is None or (due.kind, due.subject, not due.post) != (seen.kind, seen.subject, not seen.post):
        return None
    store.claim(tx, chat, due.kind, due.subject)
    return due


def record(tx: Tx, chat: Chat, claimed: Due, failure: Failure | None) -> int | None:
    """Stores how a try went. Gives the minutes until the next, if there is to be one."""
    failures = store.tries(tx, chat, claimed.kind, claimed.subject) if failure else 0
    store.save_outcome(tx, chat, failures, failure.cause if failure else None)
    if not 0 < failures <= len(RETRY_MINUTES):
        return None
    minutes = RETRY_MINUTES[failures - 1]
    store.retry_at(tx, chat, claimed.kind, claimed.subject, tx.now + minutes * _MINUTE)
    return minutes
