"""Players on their own: what a move costs, and how many a server carries."""

from statistics import median

from tests.support.postgres import Postgres
from tests.support.storage import query

from . import loads, rules_alone, targets
from .rows import within

SPRINTS = 7
SMALL_CROWD, CROWD = 2000, 5000


async def cpu():
    """Medians over rounds in which the baseline, the server and the rules take turns.

    Disk is the whole file divided by its moves.
    """
    bare, real, rules = [], [], []
    with targets.baseline() as baseline, targets.game() as game:
        # In turns, so that a change in the machine's speed touches all alike.
        for _ in range(SPRINTS):
            bare.append(await loads.sprint(baseline, moves_each=600))
            real.append(await loads.sprint(game))
            rules.append(rules_alone.microseconds_per_move())
        game.servers[0].stop()
        disk = game.database.stat().st_size / query(game.database, "SELECT COUNT(*) FROM moves")[0][0]
    message = loads.microseconds_per_move(bare)
    yield within("server CPU for one move", loads.microseconds_per_move(real), message, 4, "µs")
    yield within("the rules alone", median(rules), message, 2.5, "µs")
    yield "moves a second, 50 players", f"{median(each.moves / each.seconds for each in real):,.0f}", "", None
    yield "disk for each move", f"{disk:.0f} bytes", "at most 100", disk <= 100


async def crowd():
    """A wait runs from an intent to its diff.

    Memory is the growth of the resident set with the larger crowd.
    """
    for players in (SMALL_CROWD, CROWD):
        with targets.baseline() as baseline:
            bare = await loads.crowd(baseline, players)
        with targets.game() as game:
            real = await loads.crowd(game, players)
        measured = f"{real} (baseline p99 {bare.p99_ms:.1f} ms)"
        target = ("p99 under 20 ms", real.p99_ms < 20) if players == SMALL_CROWD else ("", None)
        yield f"{players:,} players, a move every 2 s", measured, *target
    yield within("memory for each player", real.bytes_each / 1000, bare.bytes_each / 1000, 1.5, "kB")


async def spectators():
    """Medians over 40 moves of a game that a crowd watches."""
    with targets.game() as game:
        own, last, led = await loads.watched_moves(game, 1000)
    measured = f"player {own:.1f} ms, last spectator {last:.0f} ms; player first in {led:.0%}"
    yield "a move with 1,000 spectators", measured, "the player first", led == 1


async def postgres():
    """The loads of `cpu` and `crowd`, spread over the servers. PostgreSQL's own CPU is not counted."""
    with Postgres(durable=True) as cluster:
        for servers, name in ((1, "one server"), (2, "two servers")):
            with targets.game(cluster.new_database(), servers) as game:
                sprints = [await loads.sprint(game) for _ in range(3)]
                real = await loads.crowd(game, SMALL_CROWD)
            rate = median(each.moves / each.seconds for each in sprints)
            cost = loads.microseconds_per_move(sprints)
            measured = f"{rate:,.0f} moves a second, {cost:.0f} µs of server CPU each"
            yield f"PostgreSQL, {name}, 50 players", measured, "", None
            yield f"PostgreSQL, {name}, {SMALL_CROWD:,} players", str(real), "", None
