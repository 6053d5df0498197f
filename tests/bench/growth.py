"""What must not get slower as games grow long and many."""

import time
from statistics import median

from tests.support.client import Client, ok
from tests.support.storage import transact

from .loads import play

ROUNDS = 200


async def resume_ms(target, lengths):
    """For games of these lengths, the median time from connecting to holding the snapshot."""
    sockets = target.sockets(len(lengths), "relaxed")
    for socket, moves in zip(sockets, lengths, strict=True):
        await play(await socket.open(), moves)
        socket.close()
    target.servers[0].restart()
    waits = [[] for _ in sockets]
    for _ in range(ROUNDS):
        for socket, moves, its_waits in zip(sockets, lengths, waits, strict=True):
            start = time.perf_counter()
            await socket.open()
            its_waits.append(time.perf_counter() - start)
            socket.close()
            assert socket.seq == moves
    return [median(each) * 1000 for each in waits]


def _fill(tx, games):
    """Each game has a player of its own, and a score from 3 to 6,000, mostly low."""
    tx.run(
        """WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
        INSERT INTO players SELECT i, 'p' || i, 'Player ' || i, 0, (SELECT created_at FROM players) FROM n""",
        games,
    )
    tx.run(
        """INSERT INTO games (id, player, tomb, mode, ladder, played_at, seq, score, level, state)
        SELECT 'g' || players.key, players.key, tomb, mode, ladder, played_at, 1, 0, 1, state
        FROM players, games WHERE players.key > 1 AND games.key = 1"""
    )
    tx.run("UPDATE games SET score = 3 + (key * 7919 % 1000) * (key * 104729 % 997) / 166 WHERE key > 1")
    tx.run("UPDATE games SET score = 2 WHERE key = 1")


def leaderboard_ms(targets, sizes):
    """The median time of the leaderboard, asked for by the player in last place."""
    callers = []
    for target, games in zip(targets, sizes, strict=True):
        callers.append(Client(target.servers[0].url).sign_up())
        callers[-1].new_game()
        transact(target.database, lambda tx, games=games: _fill(tx, games))
    waits = [[] for _ in callers]
    for _ in range(ROUNDS):
        for caller, games, its_waits in zip(callers, sizes, waits, strict=True):
            response = caller.get("/api/scores?mode=classic")
            its_waits.append(response.elapsed.total_seconds())
            assert ok(response)["rank"] == games
    return [median(each) * 1000 for each in waits]
