"""Circles and puzzles after years of play, or of none: what they cost, and what they do to everyone else."""

import asyncio
import random
import secrets
import time
from functools import partial
from statistics import median

from pharaohs_tomb.common.days import added, days_of_week, utc_day
from pharaohs_tomb.common.limits import MOST_CIRCLES
from pharaohs_tomb.core.games import lifecycle
from pharaohs_tomb.core.mode import NewTomb
from pharaohs_tomb.features.circles import membership
from pharaohs_tomb.features.puzzles import catalogue
from tests.support.postgres import Postgres
from tests.support.rows import add_game
from tests.support.scenes import noon
from tests.support.storage import transact

from . import targets
from .aged_site import aged_site
from .bystander import PAUSE_SECONDS, Waits, bystander
from .http import Http
from .rows import p99_under, within

WEEKS = 156
ROUNDS = 100
REFRESH_SECONDS = 10
MAX_AGE = 5
"""Both as on the page."""
REFRESHES = 3


def _path(site):
    return f"/api/circles/{site.circle}?date={utc_day(time.time())}"


async def _timed(http, path):
    start = time.perf_counter()
    status, _, body = await http.ask("GET", path)
    assert status == 200, body
    return (time.perf_counter() - start) * 1000


async def _request_ms(requests):
    """For each port, token and path. They take turns, so that a change in the machine's speed touches all."""
    readers = [(Http(port, token), path) for port, token, path in requests]
    waits = [[await _timed(*reader) for reader in readers] for _ in range(ROUNDS)]
    for http, _ in readers:
        http.close()
    return map(median, zip(*waits, strict=True))


async def _beside_open_pages(site):
    """A bystander's waits for a game's page and for a move, while each member has the circle's page open."""
    port, chance, start = site.target.port(), random.Random(19), time.perf_counter()

    async def keep_open(number, token):
        http, due = Http(port, token, f"192.0.2.{number + 1}"), start + chance.uniform(0, REFRESH_SECONDS)
        for refresh in range(REFRESHES):
            await asyncio.sleep(due + refresh * REFRESH_SECONDS - time.perf_counter())
            await _timed(http, f"{_path(site)}&max_age={MAX_AGE}")
            http.close()

    reader, pages = await Http(port).sign_up(), Waits()
    game = await reader.json("POST", "/api/games", {"mode": "classic"})
    async with bystander(site.target) as moves:
        open_pages = asyncio.gather(*(keep_open(*each) for each in enumerate(site.tokens)))
        while not open_pages.done():
            pages.append(await _timed(reader, f"/g/{game['id']}"))
            await asyncio.sleep(PAUSE_SECONDS)
        await open_pages
    reader.close()
    return pages, moves


async def _rows(name, new_database):
    with aged_site(WEEKS, new_database()) as old:
        with aged_site(1, new_database()) as young:
            figure = f"{name}, a full circle's page after {WEEKS} weeks, against one"
            requests = [(site.target.port(), site.tokens[0], _path(site)) for site in (old, young)]
            yield within(figure, *await _request_ms(requests), 2, "ms")
        pages, moves = await _beside_open_pages(old)
    yield p99_under(f"{name}, {len(old.tokens)} such pages open: another page", pages, 50)
    yield p99_under(f"{name}, {len(old.tokens)} such pages open: a move", moves, 50)


async def circles():
    """A full circle's page, never cached.

    Then every member's page asks every 10 s, for 30 s, while one bystander loads a game's page and another
    moves.
    """
    async for row in _rows("SQLite", lambda: None):
        yield row
    with Postgres(durable=True) as cluster:
        async for row in _rows("PostgreSQL", cluster.new_database):
            yield row


def _unread_circles(played_weeks, tx):
    """50 circles of 100, made a year ago. Gives the tokens of a member and of a stranger."""
    first = added(today := utc_day(time.time()), -365)
    (maker, token), *others, (_, stranger) = [targets.enrol(tx) for _ in range(101)]
    tx.now = noon(first)
    for _ in range(MOST_CIRCLES):
        circle = membership.create(tx, maker, "Family")["id"]
        for member, _ in others:
            membership.join(tx, circle, member)
    # The last of them is this week, in which every day so far is played.
    so_far = [day for day in days_of_week(today) if day <= today] if played_weeks else []
    for day in [*(added(first, 7 * week) for week in range(played_weeks - 1)), *so_far]:
        tx.now = noon(day)
        for member, _ in others:
            request = lifecycle.NewGame.model_validate({"mode": "daily", "date": day})
            lifecycle.start(tx, member, request.root, secrets.token_bytes(16))
    tx.run("UPDATE games SET begun_at = played_at, ended = 'out_of_moves', unsealed = 1 WHERE mode = 'daily'")
    tx.run("UPDATE seats SET score = game")
    return token, stranger


async def unread():
    """A bystander's wait while one request settles a year of weeks in each of a player's circles."""

    async def read(member, stranger):
        await member.json("GET", f"/api/waiting?date={utc_day(time.time())}")

    async def link(member, stranger):
        code = (await member.json("POST", "/api/me/device-codes"))["code"]
        await stranger.json("POST", "/api/devices", {"code": code})

    async def delete(member, stranger):
        await member.json("DELETE", "/api/me")

    for played_weeks in (0, 8):
        for event in (read, link, delete):
            with targets.game() as game:
                tokens = transact(game.database, partial(_unread_circles, played_weeks))
                people = [Http(game.port(), token) for token in tokens]
                async with bystander(game) as waits:
                    await asyncio.sleep(0.2)
                    start = time.perf_counter()
                    await event(*people)
                    seconds = time.perf_counter() - start
                    await asyncio.sleep(0.1)
                for http in people:
                    http.close()
                rows = transact(game.database, lambda tx: tx.value("SELECT COUNT(*) FROM circle_weeks"))
            figure = f"50 circles of 100 unread for a year, {played_weeks} weeks played: {event.__name__}"
            measured = f"{seconds:.1f} s, {rows:,} rows; bystander: {waits}"
            yield figure, measured, "worst under 100 ms", max(waits) < 100


def _solver(tx, days):
    """A player who has tried the day's three, and one more of the path, on each of so many days."""
    (player, token), today = targets.enrol(tx), utc_day(time.time())
    for back in range(days):
        tx.now = noon(day := added(today, back + 1 - days))
        for puzzle in (*catalogue.of_day(day), catalogue.in_order()[back]):
            game = add_game(tx, player, "puzzle", tomb=NewTomb(puzzle.game(), puzzle=puzzle.id))
            ended = "solved" if game.key % 7 else "failed"
            tx.run("UPDATE games SET begun_at = played_at, ended = ? WHERE key = ?", ended, game.key)
    return token


async def puzzles():
    """The puzzle pages' calls, for a solver of three years and for a newcomer."""
    with targets.game() as game:
        tokens = transact(game.database, lambda tx: [_solver(tx, days) for days in (7 * WEEKS, 0)])
        for path in ("path", f"daily?date={utc_day(time.time())}", catalogue.in_order()[20].id):
            waits = await _request_ms([(game.port(), token, f"/api/puzzles/{path}") for token in tokens])
            yield within(f"/api/puzzles/{path} after {WEEKS} weeks, against a newcomer's", *waits, 3, "ms")
