"""What a device is to be told: items of its player's waiting list, and a reminder of the day's chamber."""

from collections.abc import Callable, Iterable, Iterator
from datetime import datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from ...common import days
from ...common.records import Player
from ...common.words import Words, words_for
from ...core import waiting
from ...core.waiting import WaitingItem
from ...db.database import Tx
from . import store
from .store import Destination, Subscription

_HOUR = 60 * 60
_DAY = 24 * _HOUR
# Every change to a list is signalled, but a server may die before it acts on the signal.
_LOOK_SECONDS = _HOUR
_UNHEEDED_DAYS = 7


class Event(NamedTuple):
    kind: str
    path: str
    title: str
    start: float
    end: float
    """It may be sent between these two moments, and a push service keeps it no longer."""
    occasion: object = ""
    """Tells it from others of its kind on that page."""
    body: str = ""
    game: str | None = None
    """It is not sent while this game is in view."""

    @property
    def name(self) -> str:
        return f"{self.kind} {self.path} {self.occasion}"


class Agenda(NamedTuple):
    subscription: Subscription
    due: list[Event]
    """Those that hold now, and that no server has dealt with."""
    badge: int
    look_at: float


sources: list[Callable[[Tx, Player, Words], Iterable[Event]]] = []
"""Later features add here what the waiting list can't tell."""


def _of_item(item: WaitingItem, words: Words, now: float) -> Iterator[Event]:
    match item:
        case {"kind": "turn" | "call_out" | "rematch" as kind, "deadline": deadline}:
            game = item["id"]
            path, name = f"g/{game}", item["rival"] or words("ending.someone")
            # The deadline moves as the turn passes, so it tells one turn from the next.
            yield Event(kind, path, words(f"waiting.{kind}", name=name), now, deadline, deadline, game=game)
            if kind == "turn":
                title = words("push.warning", name=name)
                yield Event("warning", path, title, deadline - _DAY, deadline, deadline, game=game)
        case {"kind": "result", "game": {"duel": {"strength": None} as duel, "ending": ending} as row}:
            # Not of an invitation that came to nothing, nor of what the player did themselves.
            own_doing = ending["why"] == "resigned" and ending["by"] == row["seat"]
            if (row["seq"] or ending["winner"] is not None) and not own_doing:
                name = duel["rival"] or words("ending.someone")
                verdict = {"won": "wins.you", "lost": "wins", "drawn": "draw", None: "off"}[duel["result"]]
                title, about = words(f"ending.{verdict}", name=name), words("ending.duelWith", name=name)
                yield Event("result", f"g/{item['id']}", title, now, now + _DAY, body=about, game=item["id"])


def _reminders(tx: Tx, subscription: Subscription, words: Words, now: datetime) -> Iterator[Event]:
    """Today's and tomorrow's. They stop after a week with no daily, and return once one is played."""
    if (hour := subscription.to.reminder_hour) is None:
        return
    today = now.date().isoformat()
    played = store.days_played(tx, subscription.player, days.added(today, -_UNHEEDED_DAYS))
    for day in (now.date(), now.date() + timedelta(1)):
        start = datetime.combine(day, time(hour), now.tzinfo).timestamp()
        is_heeded = played or start <= subscription.chosen_at + _UNHEEDED_DAYS * _DAY
        if start > subscription.chosen_at and is_heeded and day.isoformat() not in played:
            title = words("push.reminder", chamber=words(f"chamber.{day.isoweekday()}"))
            midnight = datetime.combine(day + timedelta(1), time(), now.tzinfo).timestamp()
            yield Event("reminder", "daily", title, start, midnight, day)


def agenda(tx: Tx, key: int) -> Agenda | None:
    subscription = store.with_key(tx, key)
    if subscription is None:
        return None
    words = words_for(subscription.to.language)
    now = datetime.fromtimestamp(tx.now, ZoneInfo(subscription.to.timezone))
    listed = waiting.waiting(tx, subscription.player, now.date().isoformat())["waiting"]
    items = waiting.calls(listed)
    todays = next((item["id"] for item in listed if item["kind"] == "tomb"), None)
    events = [event for item in items for event in _of_item(item, words, tx.now)]
    events += (event for source in sources for event in source(tx, subscription.player, words))
    events += (event._replace(game=todays) for event in _reminders(tx, subscription, words, now))
    holding = [event for event in events if event.start <= tx.now < event.end]
    settled = store.settled(tx, key, [event.name for event in holding])
    look_at = min([tx.now + _LOOK_SECONDS, *(event.start for event in events if event.start > tx.now)])
    return Agenda(
        subscription, [event for event in holding if event.name not in settled], len(items), look_at
    )


def subscribe(tx: Tx, device: bytes, to: Destination) -> int:
    """Stores a subscription. What waits already is on the page that made it, and is not pushed."""
    is_new = store.of_device(tx, device) is None
    key = store.put(tx, device, to)
    if is_new and (first := agenda(tx, key)):
        for event in first.due:
            store.claim(tx, key, event.name)
    return key
