"""Many duels being played, and many more that only wait."""

import asyncio
import random
import secrets

from pharaohs_tomb.core.games import lifecycle
from pharaohs_tomb.features.duels import invitations
from pharaohs_tomb.features.duels.mode import DuelRequest
from tests.support.storage import transact

from . import targets
from .bystander import bystander
from .loads import SECONDS_BETWEEN_MOVES
from .rows import p99_under
from .sockets import PlayerSocket, close_all, open_all

LIVE, AGAINST_BOTS, WAITING = 500, 100, 10_000
MEASURED_SECONDS = 20
IDLE_SECONDS = 30


def make_duels(target, count, bot=None):
    """Each one's id, and the tokens of its people in the order of their seats."""

    def make(tx):
        maker, token = targets.enrol(tx)
        duel, _ = lifecycle.start(tx, maker, DuelRequest(mode="duel", bot=bot), secrets.token_bytes(16))
        if bot:
            return duel["id"], [token]
        guest, guests_token = targets.enrol(tx)
        invitations.join(tx, duel["id"], guest, lambda: secrets.token_bytes(16))
        return duel["id"], [guests_token, token]

    return transact(target.direct_database, lambda tx: [make(tx) for _ in range(count)])


async def duels():
    """Duels between people and against hard bots, with a move about every 2 s, beside a bystander.

    Then a restarted server whose duels all wait for a turn is compared with an empty one: the target allows
    0.1% of a core and 5% of memory more.
    """
    chance, bots_actions = random.Random(4), []

    async def play(socket, seat, against_bot):
        await asyncio.sleep(chance.uniform(0, 3 * SECONDS_BETWEEN_MOVES))
        while not socket.over:
            if socket.seat_to_move == seat:
                await asyncio.sleep(chance.uniform(0.5, 1.5) * SECONDS_BETWEEN_MOVES)
                await socket.move()
            else:
                await socket.receive()
                bots_actions.append(against_bot)

    with targets.game() as game:
        one_more = bystander(game)
        seated = [
            (PlayerSocket(game.port(), f"/api/games/{duel}/ws", token), seat, len(tokens) == 1)
            for duel, tokens in make_duels(game, LIVE) + make_duels(game, AGAINST_BOTS, "hard")
            for seat, token in enumerate(tokens)
        ]
        sockets = await open_all([socket for socket, *_ in seated])
        playing = [asyncio.create_task(play(*each)) for each in seated]
        await asyncio.sleep(8)
        bots_actions.clear()
        async with one_more as waits:
            await asyncio.sleep(MEASURED_SECONDS)
        for task in playing:
            assert not task.done(), task.exception()
            task.cancel()
        close_all(sockets)
    yield p99_under(f"{LIVE} live duels, and {AGAINST_BOTS} against hard bots", waits, 50)
    yield "those bots' actions", f"{sum(bots_actions) / MEASURED_SECONDS:.0f} a second", "", None

    with targets.game() as full, targets.game() as empty:
        make_duels(full, WAITING)
        for target in (full, empty):
            target.servers[0].stop()
            target.servers[0].start()
        await asyncio.sleep(5)
        before = [target.cpu_seconds() for target in (full, empty)]
        await asyncio.sleep(IDLE_SECONDS)
        cpu = [
            (target.cpu_seconds() - was) / IDLE_SECONDS
            for target, was in zip((full, empty), before, strict=True)
        ]
        memory = [target.memory_bytes() / 1e6 for target in (full, empty)]
    measured = f"{cpu[0]:.1%} of a core against {cpu[1]:.1%}; {memory[0]:.0f} MB against {memory[1]:.0f} MB"
    as_empty = cpu[0] - cpu[1] < 0.001 and memory[0] < 1.05 * memory[1]
    yield f"{WAITING:,} duels waiting for a turn, against none", measured, "no CPU, no memory", as_empty
