"""Ways to keep a server busy."""

import asyncio
import random
import time
from itertools import chain
from statistics import median, quantiles
from typing import NamedTuple

from .sockets import PlayerSocket, close_all, open_all

PLAYERS = 50
MOVES_EACH = 150
SECONDS_BETWEEN_MOVES = 2
CROWD_MOVES_EACH = 12


class Sprint(NamedTuple):
    moves: int
    cpu_seconds: float
    seconds: float
    median_wait: float


async def play(socket, moves):
    """Gives each move's wait."""
    waits = []
    while len(waits) < moves and not socket.over:
        waits.append(await socket.move())
    return waits


async def sprint(target, moves_each=MOVES_EACH):
    """50 players, each moving again as soon as the answer comes."""
    sockets = await open_all(target.sockets(PLAYERS))
    cpu, start = target.cpu_seconds(), time.perf_counter()
    waits = list(chain(*await asyncio.gather(*(play(socket, moves_each) for socket in sockets))))
    result = Sprint(len(waits), target.cpu_seconds() - cpu, time.perf_counter() - start, median(waits))
    close_all(sockets)
    return result


def microseconds_per_move(sprints):
    return median(each.cpu_seconds / each.moves for each in sprints) * 1e6


class Crowd(NamedTuple):
    median_ms: float
    p99_ms: float
    bytes_each: float

    def __str__(self):
        return f"p99 {self.p99_ms:.1f} ms, median {self.median_ms:.1f} ms"


async def crowd(target, players):
    """Many players, each moving every 2 s from a random moment."""
    await sprint(target, moves_each=5)
    sockets, memory = target.sockets(players), target.memory_bytes()
    await open_all(sockets)
    chance, start, waits = random.Random(2), time.perf_counter() + 0.5, []

    async def keep_pace(socket, due):
        for _ in range(CROWD_MOVES_EACH):
            await asyncio.sleep(due - time.perf_counter())
            if not socket.over:
                waits.append(await socket.move() * 1000)
            due += SECONDS_BETWEEN_MOVES

    await asyncio.gather(
        *(keep_pace(each, start + chance.uniform(0, SECONDS_BETWEEN_MOVES)) for each in sockets)
    )
    result = Crowd(median(waits), quantiles(waits, n=100)[-1], (target.memory_bytes() - memory) / players)
    close_all(sockets)
    return result


async def watched_moves(target, spectators, moves=40):
    """Median milliseconds to the player's diff and the last spectator's, and how often the player led."""
    (player,) = target.sockets(1, "relaxed")
    audience = await open_all([PlayerSocket(player.port, player.path) for _ in range(spectators)])
    await player.open()
    own, last, led = [], [], 0
    for _ in range(moves):
        sent = time.perf_counter()
        own.append(await player.move())
        waits = [await spectator.receive() - sent for spectator in audience]
        last.append(max(waits))
        led += own[-1] < min(waits)
    close_all([player, *audience])
    return median(own) * 1000, median(last) * 1000, led / moves
