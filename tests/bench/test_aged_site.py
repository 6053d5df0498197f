"""Keeps the benchmark's aged site buildable as the features change."""

from tests.bench.aged_site import age
from tests.support.client import Client, ok
from tests.support.storage import query
from tests.support.world import usual_time


def test_it_has_every_kind_of_game_and_a_circle_with_a_past(database, start_server):
    circle, tokens = age(database, weeks=3, size=8, now=usual_time)
    modes = {mode for (mode,) in query(database, "SELECT mode FROM games WHERE begun_at IS NOT NULL")}
    assert modes == {"classic", "challenge", "daily", "puzzle", "race", "duel"}
    with Client(start_server(database=database).url, tokens[-1]) as member:
        page = ok(member.get(f"/api/circles/{circle}"))
        assert page["you"] and page["winners"]
        assert len(page["day"]["results"]) == len(page["puzzles"]) == len(page["best"]) == 8
