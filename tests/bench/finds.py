"""What a player's finds cost after three years."""

from statistics import median

from tests.support.client import Client, ok
from tests.support.postgres import Postgres
from tests.support.storage import execute

from .aged_site import aged_site
from .rows import within

WEEKS = 156
MEMBERS = 20
ROUNDS = 300


def _open_doors(site):
    """In every daily, and two in every classic game. The triggers count them."""
    execute(site.target.database, "UPDATE games SET unsealed = 1 WHERE mode = 'daily'")
    execute(site.target.database, "UPDATE games SET level = 3 WHERE mode = 'classic'")
    return Client(site.target.servers[0].url, site.tokens[0])


def _rows(name, new_database):
    with (
        aged_site(WEEKS, new_database(), MEMBERS) as old,
        aged_site(1, new_database(), MEMBERS) as young,
        _open_doors(old) as veteran,
        _open_doors(young) as newcomer,
    ):
        for path in ("/api/me/finds", "/api/treasury"):
            # They take turns, so that a change in the machine's speed touches both alike.
            answers = [[player.get(path) for player in (veteran, newcomer)] for _ in range(ROUNDS)]
            assert [ok(answer)["doors"] for answer in answers[0]] == [9 * WEEKS, 9]
            waits = [
                [each.elapsed.total_seconds() * 1000 for each in own] for own in zip(*answers, strict=True)
            ]
            yield within(f"{name}, `{path}` after three years, against a week", *map(median, waits), 2, "ms")


async def finds():
    """The treasury's calls, after three years and after a week."""
    for row in _rows("SQLite", lambda: None):
        yield row
    with Postgres(durable=True) as cluster:
        for row in _rows("PostgreSQL", cluster.new_database):
            yield row
