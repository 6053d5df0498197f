"""What each post says. No line begins with a name, which Markdown could take for a heading or a list."""

from urllib.parse import urlencode

import regex

from ...common import days
from ...common.refusals import WrongMoment
from ...common.words import ENGLISH, Words, isolate, words_for
from ...core.players import privacy
from ...db import site
from ...db.database import Tx
from ..circles import pages, settling, weeks
from ..circles.store import Circle
from ..daily.store import series_in_week, series_on
from .delivery import Post
from .store import Destination

# Discord takes 2,000 characters, and a name may have 160.
_MOST_NAMES = 8
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
# What makes a chat see a mention, a channel, a command, an emoji's code, an entity or a link in plain text.
_TRIGGER = regex.compile(r"[@#/:](?=\S)|&(?=\w+;)|\.(?=\p{L}{2})")


def inert(name: str) -> str:
    """Puts a zero-width space into `@everyone` and the like, so that it calls nobody."""
    return _TRIGGER.sub("\\g<0>\u200b", name)


def site_address(tx: Tx) -> str:
    """The address of the server that started last."""
    addresses = site.addresses(tx)
    if not addresses:
        raise WrongMoment("The site's address is not known yet. Start the server once, then try again.")
    return addresses[0]


def link_to(tx: Tx, words: Words, path: str, **query: str) -> str:
    if words.language != ENGLISH:
        query["lang"] = words.language
    # Whatever makes a site private also makes its invitation, so this needs no write.
    if privacy.is_private(tx):
        query["invite"] = privacy.current_invitation(tx)
    return f"{site_address(tx)}/{path}?{urlencode(query)}".removesuffix("?")


def members_link(tx: Tx, words: Words, circle: Circle, **onward: str) -> str:
    """Leads through the circle. A chat's own browser knows nobody, so it is asked "Played before?" first."""
    return link_to(tx, words, f"c/{circle.id}", **onward, member="1")


def greeting(tx: Tx, circle: Circle, to: Destination) -> Post:
    words = words_for(to.language)
    text = words("announce.greeting", circle=inert(circle.name), time=to.morning, timezone=to.timezone)
    return Post(f"👋 {text}", link_to(tx, words, f"c/{circle.id}"))


def morning(tx: Tx, circle: Circle, words: Words, today: str) -> Post:
    """The morning post: yesterday's results, if there are any, and the link to today's tomb."""
    yesterday = days.added(today, -1)
    played = pages.day_of(tx, circle, yesterday, series_on(tx, yesterday))["results"]
    lines = []
    if played:
        lines.append(f"🏺 {words('announce.yesterday', circle=inert(circle.name), day=words.day(yesterday))}")
        for row in played[:_MOST_NAMES]:
            place = (row["score"] and _MEDALS.get(row["place"])) or f"{row['place']} ·"
            lines.append(f"{place} {isolate(inert(row['name']))} — {words.number(row['score'])}")
        if others := len(played[_MOST_NAMES:]):
            lines.append(words("announce.others", count=others))
        lines.append("")
    lines.append(f"☀️ {words('announce.today', day=words.day(today))}")
    return Post("\n".join(lines), members_link(tx, words, circle, daily=today))


def winner(tx: Tx, circle: Circle, words: Words, monday: str) -> Post | None:
    """The post that names the winner of the week from that Monday. None if nobody scored."""
    circle = settling.settle(tx, circle)
    lines, tables = [], series_in_week(tx, monday)
    for series in tables:
        for won in weeks.winners(tx, circle, days.added(monday, 7), series, count=1):
            names = [inert(name) for name in won["names"]]
            key = "announce.winner" if len(names) == 1 else "announce.winners"
            if len(names) > _MOST_NAMES:
                key = "announce.manyWinners"
            line = words(key, names=words.names(names), count=won["total"])
            # The week of the upgrade has two tables.
            lines.append(f"👑 {line if series == tables[0] else words('announce.longDaily', result=line)}")
    if not lines:
        return None
    heading = words("announce.week", circle=inert(circle.name), day=words.day(monday))
    return Post("\n".join([f"🏺 {heading}", *lines]), members_link(tx, words, circle))
