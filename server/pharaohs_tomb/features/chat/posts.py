"""What each post says. No line begins with a name, which Markdown could take for a heading or a list."""

from collections.abc import Callable, Iterable, Iterator
from datetime import date
from urllib.parse import urlencode

import regex

from ...common import days
from ...common.refusals import WrongMoment
from ...common.words import ENGLISH, Words, isolate, words_for
from ...core.games import store as games
from ...core.players import privacy
from ...db import site
from ...db.database import Tx
from ..circles import digs, pages, settling, weeks
from ..circles.messages import DayResult
from ..circles.store import Circle
from ..daily.store import is_personal_best, series_in_week, streaks
from .delivery import Post
from .store import Destination

# Discord takes 2,000 characters, and a name may have 160.
_MOST_NAMES, _MOST_CHARACTERS = 8, 2000
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
# What makes a chat see a mention, a channel, a command, an emoji's code, an entity or a link in plain text.
_TRIGGER = regex.compile(r"[@#/:](?=\S)|&(?=\w+;)|\.(?=\p{L}{2})")


morning_lines: list[Callable[[Tx, Circle, Words], Iterable[str]]] = []
"""Later features add here what members are being waited for."""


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


def _praise(tx: Tx, circle: Circle, words: Words, played: list[DayResult], day: str) -> Iterator[str]:
    members = {member.id: member for member in circle.members}
    for row in played:
        name, streak = inert(row["name"]), streaks(tx, members[row["id"]], day)[0]
        if (game := games.with_id(tx, row["game"])) and is_personal_best(tx, game):
            yield f"🎉 {words('announce.best', name=name)}"
        if streak in (7, 14, 21, 28) or (streak and 0 in (streak % 10, streak % 365)):
            yield f"🔥 {words('announce.streak', name=name, count=streak)}"


def morning(tx: Tx, circle: Circle, words: Words, today: str, reminders: list[str]) -> Post:
    """Yesterday's results and feats, who is being waited for, the dig, and today's chamber."""
    yesterday = days.added(today, -1)
    played = pages.day_of(tx, circle, yesterday)["results"]
    lines = []
    if played:
        lines.append(f"🏺 {words('announce.yesterday', circle=inert(circle.name), day=words.day(yesterday))}")
        for row in played[:_MOST_NAMES]:
            place = (row["score"] and _MEDALS.get(row["place"])) or f"{row['place']} ·"
            lines.append(f"{place} {isolate(inert(row['name']))} — {words.number(row['score'])}")
        if others := len(played[_MOST_NAMES:]):
            lines.append(words("announce.others", count=others))
    ending = []
    if (dig := digs.dig_of(tx, circle, today)) and dig["doors"] < dig["goal"] and not dig["opened"]:
        ending.append(f"⛏️ {words('dig.left', count=dig['goal'] - dig['doors'])}")
    chamber = words(f"chamber.{date.fromisoformat(today).isoweekday()}")
    ending.append(f"☀️ {words('announce.today', day=words.day(today), chamber=chamber)}")
    link = members_link(tx, words, circle, daily=today)
    for line in [*_praise(tx, circle, words, played, yesterday)][:_MOST_NAMES] + reminders[:_MOST_NAMES]:
        if len("\n".join([*lines, line, "", *ending, link])) <= _MOST_CHARACTERS:
            lines.append(line)
    return Post("\n".join([*lines, "", *ending]).lstrip(), link)


def burial_chamber(tx: Tx, circle: Circle, words: Words, monday: str) -> Post:
    lines = [f"🏺 {words('announce.opened', circle=inert(circle.name))}"]
    diggers = digs.diggers(tx, circle, monday)
    for digger in diggers[:_MOST_NAMES]:
        lines.append(f"⛏️ {isolate(inert(digger['name']))} — {words('dig.doors', count=digger['doors'])}")
    if others := len(diggers[_MOST_NAMES:]):
        lines.append(words("announce.others", count=others))
    return Post("\n".join(lines), members_link(tx, words, circle))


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
