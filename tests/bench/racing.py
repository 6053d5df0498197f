"""Many races at once, and many lobbies in which nothing happens."""

import asyncio
import random
import time
from typing import NamedTuple

from pharaohs_tomb.features.races import lobby
from pharaohs_tomb.features.races.messages import NewBot, NewRace
from tests.support.storage import transact

from . import targets
from .bystander import Waits, bystander
from .http import Http
from .loads import SECONDS_BETWEEN_MOVES
from .rows import p99_under
from .sockets import BenchSocket, PlayerSocket, close_all, open_all

RACES, PEOPLE, BOTS, SPECTATORS = 200, 12, 4, 3
STARTS_A_SECOND = 20
MEASURED_SECONDS = 20
IDLE_LOBBIES = 2000


class Feed(BenchSocket):
    """A race's socket. After its first message it only counts, unless `on_message` is set."""

    on_message = None

    def take(self, message):
        self._greeted = True

    def arrived(self, message):
        if not getattr(self, "_greeted", False):
            super().arrived(message)
        elif self.on_message:
            self.on_message(message)


def make_lobbies(target, count, people, bots=0):
    """Each one's id, and its people's tokens."""

    def make(tx):
        (host, *guests), tokens = zip(*(targets.enrol(tx) for _ in range(people)), strict=True)
        race = lobby.create(tx, host, NewRace(seconds=900))["id"]
        for guest in guests:
            lobby.join(tx, race, guest)
        for _ in range(bots):
            lobby.add_bot(tx, race, host, NewBot())
        return race, tokens

    return transact(target.direct_database, lambda tx: [make(tx) for _ in range(count)])


def feeds_of(target, race, tokens, turn=0):
    return [
        Feed(target.port(turn + seat), f"/api/races/{race}/ws", token) for seat, token in enumerate(tokens)
    ]


class Night(NamedTuple):
    waits: Waits
    late_boards: int
    cpu_share: float


async def race_night(*, feeds_open):
    """With its feed open, a racer learns of the start from that, as the page does."""
    chance, boards, late, playing = random.Random(3), [], [], []

    async def race(port, game, token, starts_at):
        boards.append(socket := await PlayerSocket(port, f"/api/games/{game}/ws", token).open())
        late.append(time.time() > starts_at)
        due = starts_at + chance.uniform(0.05, SECONDS_BETWEEN_MOVES)
        while True:
            await asyncio.sleep(due - time.time())
            await socket.move()
            due += SECONDS_BETWEEN_MOVES

    async def start(race_id, tokens, feeds):
        heard = [asyncio.Event() for _ in feeds]
        for feed, event in zip(feeds, heard, strict=True):
            feed.on_message = lambda message, event=event: (
                event.is_set() or (b'"running"' in message and event.set())
            )
        started = await (host := Http(game.port(), tokens[0])).json("POST", f"/api/races/{race_id}/start")
        host.close()
        for seat, token in enumerate(tokens):
            if feeds:
                await heard[seat].wait()
            racing = race(game.port(), started["players"][seat]["game"], token, started["starts_at"])
            playing.append(asyncio.create_task(racing))

    with targets.game() as game:
        one_more = bystander(game)
        lobbies = make_lobbies(game, RACES, PEOPLE, BOTS)
        feeds = [
            feeds_of(game, race_id, [*tokens, *[None] * SPECTATORS] * feeds_open)
            for race_id, tokens in lobbies
        ]
        await open_all(all_feeds := [feed for each in feeds for feed in each])
        async with asyncio.TaskGroup() as starts:
            for (race_id, tokens), its_feeds in zip(lobbies, feeds, strict=True):
                starts.create_task(start(race_id, tokens, its_feeds))
                await asyncio.sleep(1 / STARTS_A_SECOND)
        await asyncio.sleep(6)
        async with one_more as waits:
            cpu = game.cpu_seconds()
            await asyncio.sleep(MEASURED_SECONDS)
            share = (game.cpu_seconds() - cpu) / MEASURED_SECONDS
        for task in playing:
            assert not task.done(), task.exception()
            task.cancel()
        assert len(late) == RACES * PEOPLE
        close_all([*boards, *all_feeds])
    return Night(waits, sum(late), share)


async def races():
    """20 races start each second, with medium bots and a move every 2 s from each person.

    The bystander is timed for 20 s. The same races then run with no feed open.
    """
    real, bare = await race_night(feeds_open=True), await race_night(feeds_open=False)
    yield p99_under(
        f"{RACES} races of {PEOPLE} people, {BOTS} bots and {SPECTATORS} spectators", real.waits, 50
    )
    yield (
        "racers whose board came after the start",
        f"{real.late_boards} of {RACES * PEOPLE:,}",
        "none",
        not real.late_boards,
    )
    added = real.cpu_share / bare.cpu_share - 1
    measured = f"{real.cpu_share:.0%} of a core against {bare.cpu_share:.0%}: {added:+.0%}"
    yield "those races' open feeds", measured, "at most +60%", added <= 0.6


async def lobbies():
    """Each has its host's feed open, for 20 s."""
    with targets.game() as game:
        made = make_lobbies(game, IDLE_LOBBIES, 1)
        feeds = await open_all([feed for race, tokens in made for feed in feeds_of(game, race, tokens)])
        await asyncio.sleep(3)
        cpu, written = game.cpu_seconds(), game.bytes_written()
        await asyncio.sleep(MEASURED_SECONDS)
        share, written = (game.cpu_seconds() - cpu) / MEASURED_SECONDS, game.bytes_written() - written
        close_all(feeds)
    measured = f"{share:.1%} of a core, {written} bytes written"
    yield f"{IDLE_LOBBIES:,} idle lobbies", measured, "under 5%, no writes", share < 0.05 and not written
