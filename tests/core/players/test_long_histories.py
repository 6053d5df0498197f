"""A merge that goes in several writes, and redoes few leaderboards, ends as a recount would."""

import asyncio

import pytest

from pharaohs_tomb.core.games import ownership
from pharaohs_tomb.core.players import profiles, store
from tests.bench.aged_site import age


@pytest.mark.parametrize("into_a_member", [False, True])
def test_it_loses_no_seat_and_no_place(database, opened, monkeypatch, into_a_member):
    def thin_out(tx):
        """Each of two members played on days of their own, and both on some, where either began first."""
        first, second = store.find(tx, "ORDER BY key LIMIT 2")
        for player, rest in ((first, 0), (second, 1)):
            theirs = "key IN (SELECT game FROM seats WHERE player = ? AND only_try = 1 AND (tomb & ?) = ?)"
            tx.run(f"DELETE FROM games WHERE {theirs}", player.key, 3, rest)
            tx.run(f"UPDATE games SET begun_at = begun_at + 1 WHERE {theirs}", player.key, 1, rest)
        recount(tx)
        return first if into_a_member else profiles.create(tx, "New", False, None), second

    def recount(tx):
        tx.run("DELETE FROM bests")
        tx.run("DELETE FROM standings")
        tx.run("UPDATE seats SET player = player")
        return places(tx)

    def places(tx):
        bests = tx.rows("SELECT player, leaderboard, score FROM bests")
        return sorted(bests), sorted(tx.rows("SELECT player, tomb, score, game FROM standings"))

    def games_of(*players):
        sql = "SELECT game FROM seats WHERE player = ?"
        return opened.transact(
            lambda tx: {row for each in players for row in tx.rows(sql, each.key)}, write=False
        )

    def counted(work, *, write):
        writes.append(write)
        return transact(work, write=write)

    age(database, 6, size=8)
    kept, absorbed = opened.transact(thin_out, write=True)
    before, writes, transact = games_of(kept, absorbed), [], opened.transact
    monkeypatch.setattr(ownership, "_SEATS_AT_ONCE", 10)
    monkeypatch.setattr(opened, "transact", counted)
    merged = asyncio.run(opened.write(profiles.merge, kept, absorbed))
    assert sum(writes) > 5 and bool(merged["set_aside"]) == into_a_member
    assert games_of(kept) == before
    assert transact(places, write=False) == transact(recount, write=True)
