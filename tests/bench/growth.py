"""What must not get slower as games grow long and many."""

import asyncio
import time
from statistics import median

from pharaohs_tomb.common.days import days_of_week, utc_day
from pharaohs_tomb.core.mode import NewTomb
from pharaohs_tomb.core.players import store as stored_players
from pharaohs_tomb.rules.start import chamber_game
from tests.support.client import Client, ok
from tests.support.postgres import Postgres
from tests.support.rows import add_game
from tests.support.storage import execute, transact

from . import targets
from .aged_site import aged_site
from .bystander import bystander
from .http import Http
from .loads import play
from .rows import p99_under, within

ROUNDS = 200
WEEK = days_of_week("2026-03-02")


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


async def resume():
    """The median of 200 connections, up to the snapshot, after a restart. Both games are relaxed."""
    with targets.game() as game:
        long, short = await resume_ms(game, [10_000, 100])
    yield within("resuming 10,000 moves, against 100", long, short, 2, "ms")


def _add_players(tx, count):
    tx.run(
        """WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
        INSERT INTO players SELECT i, 'p' || i, 'Player ' || i, 0, (SELECT created_at FROM players) FROM n""",
        count,
    )


def _copy_games(tx):
    """Every other player gets a copy of each of the first one's games, with a score up to 6,000."""
    tx.run("UPDATE games SET begun_at = played_at, ended = 'by_player'")
    tx.run("UPDATE seats SET score = 2")
    tx.run(
        """INSERT INTO games (key, id, tomb, mode, begun_at, played_at, seq, level, ended, state)
        SELECT players.key * 10 + games.key, players.key || games.id, tomb, mode, begun_at, played_at,
            1, 1, ended, state
        FROM players, games WHERE players.key > 1"""
    )
    tx.run(
        """INSERT INTO seats (
            game, number, player, score, tomb, only_try, in_standings, leaderboard, week, all_days)
        SELECT players.key * 10 + game, 0, players.key, 0, tomb, only_try, in_standings,
            leaderboard, week, all_days
        FROM players, seats WHERE players.key > 1 AND seats.player = 1"""
    )
    tx.run("UPDATE seats SET score = 3 + (game * 7919 % 1000) * (game * 104729 % 997) / 166 WHERE player > 1")


def _site_of(target, players, days):
    """Each player has a classic game and so many dailies of one week. Gives the one in last place."""
    caller = Client(target.servers[0].url).sign_up()
    caller.new_game()

    def fill(tx):
        (player,) = stored_players.find(tx, "")
        for day in WEEK[:days]:
            add_game(tx, player, "daily", tomb=NewTomb(chamber_game(day.encode(), 1), day, "short"))
        _add_players(tx, players)
        _copy_games(tx)

    transact(target.database, fill)
    return caller


def _median_ms(callers, path_for, check):
    """They take turns, so that a change in the machine's speed touches all alike."""
    paths, waits = [path_for(caller) for caller in callers], [[] for _ in callers]
    for _ in range(ROUNDS):
        for caller, path, its_waits in zip(callers, paths, waits, strict=True):
            response = caller.get(path)
            its_waits.append(response.elapsed.total_seconds())
            assert check(ok(response))
    return [median(each) * 1000 for each in waits]


async def tables():
    """Requests by the player in last place.

    Each player has a classic game and a week's dailies, and the circle has 20 members.
    """

    def circle_page(caller):
        circle = ok(caller.post("/api/circles", json={"name": "Family"}), 201)["id"]
        members = "SELECT 1, key, 0 FROM players WHERE key BETWEEN 2 AND 20"
        execute(databases[caller], f"INSERT INTO members (circle, player, barred) {members}")
        return f"/api/circles/{circle}?date={WEEK[0]}"

    with targets.game() as large, targets.game() as small:
        databases = {_site_of(large, 125_000, 7): large.database, _site_of(small, 1250, 7): small.database}
        pages = {
            "the leaderboard": (lambda _: "/api/scores?mode=classic", lambda page: page["rank"] >= 1250),
            "the site's week": (
                lambda _: f"/api/week?date={WEEK[0]}",
                lambda page: page["own"]["place"] >= 1250,
            ),
            "a circle's page": (circle_page, lambda page: len(page["day"]["results"]) == 20),
            "a history page": (lambda _: "/api/me/history", lambda page: len(page["games"]) == 8),
        }
        for name, page in pages.items():
            yield within(
                f"{name} with 1,000,000 games, against 10,000", *_median_ms(databases, *page), 2, "ms"
            )


async def standings():
    """Requests by the player in last place."""

    def path(caller):
        return f"/api/games/{ok(caller.get(f'/api/today?date={WEEK[0]}'))['game']}/standings"

    with targets.game() as large, targets.game() as small:
        callers = _site_of(large, 50_000, 1), _site_of(small, 1000, 1)
        many, few = _median_ms(callers, path, lambda page: len(page["standings"]) == 100)
    yield within("a tomb's standings with 50,000 players, against 1,000", many, few, 2, "ms")


async def veteran():
    """Each page's calls, for a player of three years and for one with two games."""
    today = utc_day(time.time())
    paths = "session", "me/games", "me/history", "me/stats", "me/stats?dailies_only=true"
    paths += f"today?date={today}", f"waiting?date={today}", f"me/circles?date={today}"
    # Last month is a whole one, whatever the date.
    paths += (f"calendar?date={today}&month={utc_day(time.time() - 31 * 86400)[:7]}",)
    with aged_site(3 * 52, size=8) as site:
        url = site.target.servers[0].url
        old, new = Client(url, site.tokens[0]), Client(url).sign_up()
        for mode, fields in (("classic", {}), ("daily", {"date": today})):
            new.end(new.played_game(1, mode, **fields)["id"])
        for path in paths:
            figures = _median_ms([old, new], lambda _, path=path: f"/api/{path}", bool)
            yield within(
                f"/api/{path.replace(today, '…')} after three years, against a newcomer", *figures, 3, "ms"
            )


async def deleting():
    """A bystander's wait while a player goes whose games have 200 moves each."""

    def veteran(tx):
        player, token = targets.enrol(tx)
        for _ in range(10_000):
            add_game(tx, player)
        tx.run(
            """WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 200)
            INSERT INTO moves SELECT key, i, 1 FROM games, n"""
        )
        tx.run("UPDATE games SET seq = 200")
        tx.run("UPDATE seats SET score = game")
        return token

    with targets.game() as game:
        http = Http(game.port(), transact(game.database, veteran))
        async with bystander(game) as waits:
            await asyncio.sleep(0.2)
            start = time.perf_counter()
            await http.json("DELETE", "/api/me")
            seconds = time.perf_counter() - start
        http.close()
    yield p99_under(f"deleting a player with 10,000 games, in {seconds:.1f} s", waits, 50)


async def _linking_and_leaving(kind, database):
    def code_of(token):
        return {"code": ok(Client(url, token).post("/api/me/device-codes"), 201)["code"]}

    def newcomer():
        (player := Client(url).sign_up()).played_game(1)
        return player.token

    with aged_site(156, database, size=16) as (game, _, (first, second, third, *_)):
        url = game.servers[0].url
        for figure, token, *request in (
            ("takes in a new device's player", newcomer(), "POST", "/api/devices", code_of(first)),
            ("is merged into a new player", second, "POST", "/api/devices", code_of(newcomer())),
            ("is deleted", third, "DELETE", "/api/me"),
        ):
            async with bystander(game) as waits:
                await asyncio.sleep(0.2)
                start = time.perf_counter()
                await (http := Http(game.port(), token)).json(*request)
                seconds = time.perf_counter() - start
                await asyncio.sleep(0.2)
            http.close()
            figure = f"{kind}: a player of three years {figure}, in {seconds:.1f} s"
            yield figure, f"bystander: {waits}", "under 100 ms", max(waits) < 100


async def linking():
    """A bystander's wait while a player of three years is merged or deleted."""
    async for row in _linking_and_leaving("SQLite", None):
        yield row
    with Postgres(durable=True) as cluster:
        async for row in _linking_and_leaving("PostgreSQL", cluster.new_database()):
            yield row
