"""The one list of what is waiting for a player, and the sockets that hear when it changes."""

from collections.abc import AsyncIterator, Iterable, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager
from enum import IntEnum, auto
from itertools import islice
from typing import Any, Literal, NamedTuple

from typing_extensions import TypeAliasType, TypedDict

from ..common.ids import id_in
from ..common.records import Player, StoredGame
from ..db.database import Database, Tx, marks
from .feature import FEATURES
from .games import own_games
from .games import store as games
from .games.history import rows
from .games.messages import Challenger, OwnGame
from .games.socket_messages import encode
from .live.outbox import Outbox
from .values import Day, Strict

MOST_OF_A_KIND = 10
RESULT_SECONDS = 30 * 24 * 60 * 60

WaitingItem = TypeAliasType("WaitingItem", Mapping[str, Any])
"""Has the shape of its kind."""


class WaitingGame(TypedDict):
    kind: Literal["result", "unfinished"]
    id: str
    game: OwnGame
    deadline: float | None


class WaitingBeaten(TypedDict):
    kind: Literal["beaten"]
    id: str
    game: OwnGame
    deadline: None
    by: Challenger


class Waiting(TypedDict):
    waiting: list[WaitingItem]
    now: float


class SeenWaiting(Strict):
    date: Day
    ids: list[str]


class WaitingChanged(TypedDict):
    type: Literal["changed"]


class Urgency(IntEnum):
    NOW = auto()
    """Others are there at this moment."""
    AWAITED = auto()
    """Somebody is waiting for the player."""
    NEWS = auto()
    """It leaves the list once it is seen."""
    DAILY = auto()
    IDLE = auto()


class Kind(NamedTuple):
    name: str
    shape: type
    urgency: Urgency


def kinds() -> list[Kind]:
    """Every kind of item, in the order of the list."""
    every = [kind for feature in FEATURES for kind in feature.waiting_kinds]
    every += Kind("result", WaitingGame, Urgency.NEWS), Kind("beaten", WaitingBeaten, Urgency.NEWS)
    every.append(Kind("unfinished", WaitingGame, Urgency.IDLE))
    return sorted(every, key=lambda kind: kind.urgency)


def calls(items: Iterable[WaitingItem]) -> list[WaitingItem]:
    """The items that are pointed out to a player, and counted on the app's badge."""
    pointed_out = {kind.name for kind in kinds() if kind.urgency <= Urgency.NEWS}
    return [item for item in items if item["kind"] in pointed_out]


def marked_games(
    tx: Tx, player: Player, mark: str, limit: int, condition: str = "TRUE", *args: object
) -> list[StoredGame]:
    """A player's games with this mark that meet a condition, the last played first. Triggers make marks."""
    sql = f"""SELECT key FROM seats JOIN games ON key = game WHERE player = ? AND waiting = ? AND {condition}
        ORDER BY COALESCE(ended_at, played_at) DESC, key DESC LIMIT ?"""
    keys = [key for (key,) in tx.rows(sql, player.key, mark, *args, limit)]
    found = games.with_keys(tx, keys)
    return [found[key] for key in keys if key in found]


def as_items(
    tx: Tx, player: Player, kind: Literal["result", "unfinished"], found: Sequence[StoredGame]
) -> Iterator[WaitingGame]:
    for game, row in zip(found, rows(tx, player, found), strict=True):
        yield {"kind": kind, "id": game.id, "game": row, "deadline": None if game.ended else game.ends_at}


def _own_games(tx: Tx, player: Player, listed: Sequence[str]) -> Iterator[WaitingItem]:
    waits = own_games.in_modes(lambda mode: mode.waits)
    # Reading a game ends it if its time is up, so the results are read after these.
    marked = f"seats.player = ? AND waiting = 'unfinished' AND {waits} AND ends_at <= ?"
    games.find(tx, marked, player.key, tx.now)
    others = f"{waits} AND id NOT IN ({marks(listed)})" if listed else waits
    unfinished = marked_games(tx, player, "unfinished", MOST_OF_A_KIND, others, *listed)
    yield from as_items(tx, player, "unfinished", unfinished)
    recent = f"{waits} AND COALESCE(ended_at, played_at) > ?", tx.now - RESULT_SECONDS
    yield from as_items(tx, player, "result", marked_games(tx, player, "result", MOST_OF_A_KIND, *recent))
    yield from islice(_beaten(tx, player), MOST_OF_A_KIND)


def _beaten(tx: Tx, player: Player) -> Iterator[WaitingBeaten]:
    for key, challenger in own_games.newly_beaten(tx, player).items():
        if (game := games.with_key(tx, key)) and (row := rows(tx, player, [game])[0])["beaten_by"]:
            yield {"kind": "beaten", "id": game.id, "game": row, "deadline": None, "by": challenger}


def waiting(tx: Tx, player: Player | None, day: str) -> Waiting:
    items: list[WaitingItem] = [item for each in FEATURES for item in each.waiting(tx, player, day)]
    if player:
        # A game that a feature lists in its own way is not listed again.
        listed = [item["id"] for item in items if item.get("id")]
        items += _own_games(tx, player, listed)
    order = [kind.name for kind in kinds()]
    return {"waiting": sorted(items, key=lambda item: order.index(item["kind"])), "now": tx.now}


def mark_seen(tx: Tx, player: Player, day: str, ids: Sequence[str]) -> None:
    if seen := [id_in(each) for each in ids]:
        for feature in FEATURES:
            feature.mark_seen(tx, player, day, seen)
        own_games.mark_beaten_seen(tx, player, seen)
        named = f"game IN (SELECT key FROM games WHERE id IN ({marks(seen)}))"
        sql = f"UPDATE seats SET waiting = NULL WHERE player = ? AND waiting = 'result' AND {named}"
        tx.run(sql, player.key, *seen)
        tx.notify(player.id)


_CHANGED = encode(WaitingChanged(type="changed"))


class Listeners:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._sockets: dict[str, set[Outbox]] = {}

    def __iter__(self) -> Iterator[str]:
        return iter(self._sockets)

    def hear(self, ids: Iterable[str]) -> None:
        for changed in self._sockets.keys() & ids:
            for outbox in self._sockets[changed]:
                outbox.put(_CHANGED)

    @asynccontextmanager
    async def listen(self, player: Player, outbox: Outbox) -> AsyncIterator[None]:
        """Tells a socket of each change to a player's list, starting with one message that prompts a read."""
        sockets = self._sockets.setdefault(player.id, set())
        sockets.add(outbox)
        try:
            await self._database.follow([player.id])
            outbox.put(_CHANGED)
            yield
        finally:
            self._database.unfollow([player.id])
            sockets.remove(outbox)
            if not sockets:
                del self._sockets[player.id]
