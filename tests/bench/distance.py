"""PostgreSQL as a managed one is: some way off."""

import asyncio
import subprocess
import sys
from contextlib import contextmanager
from statistics import median

from tests.support.postgres import Postgres

from . import loads, targets
from .awkward import repeated
from .bystander import bystander
from .http import Http
from .racing import feeds_of, make_lobbies
from .sockets import close_all, open_all

ROUND_TRIP_MS = 5
LOBBIES, SEATS = 50, 16
LOBBY_ROUNDS = 3
SIGN_UPS_AT_ONCE = 40


@contextmanager
def far_off(cluster):
    """Gives a function that starts so many servers on a new database."""
    command = [sys.executable, "-m", "tests.bench.relay", str(cluster.port), str(ROUND_TRIP_MS / 1000)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as relay:
        port = int(relay.stdout.readline())

        def servers(count):
            direct = cluster.new_database()
            return targets.game(
                direct.replace(f":{cluster.port}/", f":{port}/"), count, direct_database=direct
            )

        try:
            yield servers
        finally:
            relay.kill()


async def _bystanders_wait(game):
    async with bystander(game) as waits:
        await asyncio.sleep(3)
    return waits.median


async def _waits_without_and_with_lobbies(game):
    """In turns, so that a change in the machine's speed touches both alike."""
    made, idle, beside = make_lobbies(game, LOBBIES, SEATS), [], []
    for _ in range(LOBBY_ROUNDS):
        idle.append(await _bystanders_wait(game))
        feeds = await open_all([feed for race, tokens in made for feed in feeds_of(game, race, tokens)])
        await asyncio.sleep(2)
        beside.append(await _bystanders_wait(game))
        close_all(feeds)
        await asyncio.sleep(2)
    return median(idle), median(beside)


async def _sign_ups_a_second(game):
    clients = [Http(game.port(turn)) for turn in range(SIGN_UPS_AT_ONCE)]

    async def sign_up(turn):
        clients[turn].token = None
        await (await clients[turn].sign_up()).json("POST", "/api/games", {"mode": "classic"})

    await repeated(sign_up, SIGN_UPS_AT_ONCE, 2)
    rate = await repeated(sign_up, SIGN_UPS_AT_ONCE)
    close_all(clients)
    return rate


async def distance():
    """A relay adds 5 ms to each round trip to PostgreSQL.

    A move's median wait is divided by those 5 ms, so waiting for a core counts as round trips too. "As when
    idle" allows 10% more.
    """
    rates = {}
    with Postgres(durable=True) as cluster, far_off(cluster) as servers:
        for count, name in ((1, "one server"), (3, "three servers")):
            with servers(count) as game:
                sprints = [await loads.sprint(game) for _ in range(3)]
            rates[count] = median(each.moves / each.seconds for each in sprints)
            trips = median(each.median_wait for each in sprints) * 1000 / ROUND_TRIP_MS
            yield (
                f"at a distance, 50 players flat out on {name}: a move's wait",
                f"{trips:.1f} round trips",
                "at most 4",
                trips <= 4,
            )
        measured = f"{rates[3]:,.0f} on three, {rates[1]:,.0f} on one"
        yield "at a distance, their moves a second", measured, "", None

        with servers(1) as game:
            idle, beside = await _waits_without_and_with_lobbies(game)
            measured = f"bystander: {beside:.0f} ms, against {idle:.0f} ms idle"
            yield (
                f"at a distance, {LOBBIES} open lobbies of {SEATS}",
                measured,
                "as when idle",
                beside <= 1.1 * idle,
            )
            rate = await _sign_ups_a_second(game)
            yield (
                "at a distance, sign-ups with a new game",
                f"{rate:.0f} a second",
                "200 a second",
                rate >= 200,
            )
