"""A circle's page. Its results are the same for every reader, so readers share the work of finding them."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import count
from typing import cast

from ...common import days
from ...common.records import Player, Series, place_among
from ...common.refusals import NotFound
from ...core.feature import Fields, Service, merged
from ...core.games import leaderboards
from ...core.games import store as games
from ...core.players.messages import named
from ...core.services import Services
from ...db.database import Tx
from ..daily import store as daily
from ..puzzles.views import results_of_day
from . import digs, messages, settling, store, weeks
from .membership import describe, existing_circle
from .store import Circle

BEST_GAMES = 10


def day_of(
    tx: Tx, circle: Circle, day: str, series: Series | None = None, viewer: Player | None = None
) -> messages.CircleDay:
    """The members' results in one day's tomb, and who has yet to play it."""
    played = daily.ranked_games(tx, day, series or daily.series_on(tx, day), circle.member_keys)
    members, own = {member.key: member for member in circle.members}, viewer and viewer.key
    have_played = {game.player for game in played}
    places: dict[int, int] = {}
    return {
        "results": [
            {
                **named(members[game.player]),
                "place": places.setdefault(game.score, number),
                "score": game.score,
                "level": game.level,
                "game": game.id,
                "over": game.ended is not None,
                "you": game.player == own,
            }
            for number, game in enumerate(played, 1)
        ],
        "waiting": [
            named(member) for member in circle.members if member.key not in have_played and not member.bot
        ],
    }


def _puzzles(tx: Tx, circle: Circle, day: str) -> list[messages.DayPuzzles]:
    """The members' results in the day's puzzles: the most solved first, then the most clean."""

    def merit(row: messages.DayPuzzles) -> tuple[int, int]:
        outcomes = [result["outcome"] for result in row["results"] if result]
        return len(outcomes) - outcomes.count("failed"), outcomes.count("clean")

    results = results_of_day(tx, day, circle.member_keys)
    rows: list[messages.DayPuzzles] = [
        {**named(member), "results": results[member.key], "you": False}
        for member in circle.members
        if any(results[member.key])
    ]
    return sorted(rows, key=merit, reverse=True)


def _best_games(tx: Tx, circle: Circle) -> list[messages.BestGame]:
    """The top of the members' best classic games."""
    best = leaderboards.entries(tx, ["classic"], circle.member_keys, BEST_GAMES)
    found = games.with_keys(tx, [entry.game for entry in best])
    return [
        {
            "place": place_among((other.score for other in best), game.score),
            **named(game.player),
            "score": game.score,
            "level": game.level,
            "game": game.id,
            "date": None,
            "you": False,
        }
        for game in (found[entry.game] for entry in best if entry.game in found)
    ]


def week(
    tx: Tx, circle_id: str, day: str | None, series: Series | None, viewer: Player | None
) -> messages.CircleWeek:
    found = weeks.week(tx, existing_circle(tx, circle_id, viewer), day or days.utc_day(tx.now), series)
    return weeks.as_seen_by(found, viewer.id if viewer else None)


def of_circle(tx: Tx, key: int, day: str, series: Series | None) -> messages.CircleResults:
    """All of a circle's results, with no row marked as the viewer's."""
    if (circle := store.with_key(tx, key)) is None:
        raise NotFound("There is no such circle.")
    circle = settling.settle(tx, circle)
    return {
        "day": day_of(tx, circle, day, series),
        "puzzles": _puzzles(tx, circle, day),
        "week": weeks.week(tx, circle, day, series),
        "winners": weeks.winners(tx, circle, day, series),
        "best": _best_games(tx, circle),
    }


def own_circles(tx: Tx, player: Player, day: str | None, series: Series | None) -> messages.OwnCircles:
    settling.settle_all(tx, store.keys_of(tx, [player]))
    series = daily.chosen_series(tx, day, series) if day else None
    return {
        "circles": [
            {
                "id": circle.id,
                "name": circle.name,
                "members": len(circle.members),
                "day": day_of(tx, circle, day, series, player) if day else None,
                "dig": digs.dig_of(tx, circle, day) if day else None,
            }
            for circle in store.of(tx, player)
        ]
    }


_KEPT = 64


@dataclass
class _Latest:
    """The results last found for one circle, day and series."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    circle: Circle | None = None
    results: messages.CircleResults | None = None
    turn: int = 0
    found_at: float = 0


page_fields: list[Callable[[Tx, Circle, Player | None], Fields]] = []
"""Later features add to a circle's page here."""


def _as_seen_by(tx: Tx, circle_id: str, viewer: Player | None) -> tuple[Circle, list[Fields]]:
    circle = existing_circle(tx, circle_id, viewer)
    return circle, [fields(tx, circle, viewer) for fields in (*page_fields, _seals)]


def _seals(tx: Tx, circle: Circle, viewer: Player | None) -> Fields:
    """The circle's seals, and the latest opening for a member who has yet to see it."""
    seals, opening = digs.seals(tx, circle), None
    if (
        viewer
        and seals
        and any(m.key == circle.key and m.seal_seen < seals[0] for m in store.memberships(tx, viewer))
    ):
        opening = messages.ChamberOpening(monday=seals[0], diggers=digs.diggers(tx, circle, seals[0]))
    return {"seals": seals, "opening": opening}


def see_opening(tx: Tx, circle_id: str, player: Player, day: str) -> None:
    """Records that a member has seen the last chamber that opened up to that day."""
    key = existing_circle(tx, circle_id, player).key
    for member in store.memberships(tx, player):
        if member.key == key and (seen := [m for m in digs.seals(tx, member, member.seal_seen) if m <= day]):
            store.note(tx, key, player, seal_seen=seen[0])
            tx.notify(player.id)


def _marked(found: messages.CircleResults, you: str | None) -> messages.CircleResults:
    """A copy in which that player's rows say `you`."""
    day = found["day"]
    return {
        "day": {**day, "results": [{**row, "you": row["id"] == you} for row in day["results"]]},
        "puzzles": [{**row, "you": row["id"] == you} for row in found["puzzles"]],
        "week": weeks.as_seen_by(found["week"], you),
        "winners": [{**won, "you": you in won["ids"]} for won in found["winners"]],
        "best": [{**row, "you": row["id"] == you} for row in found["best"]],
    }


class CirclePages(Service):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._turns = count(1)
        self._latest = lru_cache(_KEPT)(lambda circle_key, day, series: _Latest())

    async def page(
        self, circle_id: str, day: str | None, series: Series | None, viewer: Player | None, max_age: float
    ) -> messages.CirclePage:
        """A circle's page.

        Its results may be `max_age` seconds old, but its members and what other features add are current.
        """
        circle, added = await self._database.read(_as_seen_by, circle_id, viewer)
        found = await self._results(circle, day or days.utc_day(self._database.clock.now()), series, max_age)
        marked = _marked(found, viewer.id if viewer else None)
        return cast(messages.CirclePage, merged([describe(circle, viewer), marked, *added]))

    async def _results(
        self, circle: Circle, day: str, series: Series | None, max_age: float
    ) -> messages.CircleResults:
        """The circle's results, read once for all the callers who arrived before the read began."""
        latest, arrived = self._latest(circle.key, day, series), next(self._turns)
        async with latest.lock:
            now = self._database.clock.now()
            recent = latest.turn > arrived or 0 <= now - latest.found_at < max_age
            if latest.results is None or latest.circle != circle or not recent:
                turn = next(self._turns)
                latest.results = await self._database.read(of_circle, circle.key, day, series)
                latest.circle, latest.turn, latest.found_at = circle, turn, now
            return latest.results
