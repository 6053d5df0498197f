import asyncio
import shutil
import sqlite3
from contextlib import closing

from pharaohs_tomb.common import days as stored_days
from pharaohs_tomb.core.games import leaderboards as scores
from pharaohs_tomb.core.games import moves
from pharaohs_tomb.core.mode import NewTomb
from pharaohs_tomb.core.tables import DAY, prune
from pharaohs_tomb.features.races import lobby
from pharaohs_tomb.features.races.messages import NewRace
from pharaohs_tomb.rules.start import new_game
from tests.store.record_format import FORMATS
from tests.support.client import Client, ok
from tests.support.rows import add_game, add_player, first_move
from tests.support.storage import query, transact
from tests.support.waiting import wait_until


def test_only_what_is_old_unused_and_not_referred_to_goes(opened, write):
    played, challenged, _unplayed = (write(add_game, at=0.0) for _ in range(3))
    challenge = write(add_game, mode="challenge", challenged=challenged, at=0.0)
    write(moves.add_all, [first_move(played), first_move(challenge)], at=0.0)
    recent = write(add_game, at=2.0 * DAY)
    write(add_player, at=0.0)

    def add_race(tx, started):
        race = lobby.create(tx, racer := add_player(tx), NewRace(seconds=60))
        return started and lobby.start(tx, race["id"], racer, b"seed")["players"][0]["game"]

    write(add_race, False, at=0.0)
    idle_racer = write(add_race, True, at=0.0)

    def pruned_after(days):
        return {table: count for table, count in asyncio.run(prune(opened, days * DAY)).items() if count}

    assert pruned_after(6.9) == {}
    assert pruned_after(29.9) == {"races": 1}
    assert pruned_after(31) == {"games": 1, "players": 3, "tombs": 1}
    kept = {game for (game,) in write(lambda tx: tx.rows("SELECT id FROM games"))}
    assert kept == {played.id, challenged.id, challenge.id, recent.id, idle_racer}
    assert pruned_after(9999) == {"games": 1, "players": 1, "tombs": 1}


def test_pruning_an_untouched_daily_changes_no_leaderboard_or_week(opened, write):
    def play_week(tx):
        player = add_player(tx)
        for day in ("2027-03-01", "2027-03-02"):
            game = add_game(tx, player, "daily", tomb=NewTomb(new_game(day.encode()), day, "long"))
        moves.add_all(tx, [first_move(game)])

    def leaderboards(tx):
        return [
            scores.top_of(tx, name, 9)
            for name in (
                "2027-03-02",
                stored_days.week_of("2027-03-02", "long"),
                stored_days.all_days("long"),
            )
        ]

    write(play_week, at=0.0)
    before = write(leaderboards)
    assert [len(rows) for rows in before] == [1, 1, 1]
    assert asyncio.run(prune(opened, 31 * DAY))["games"] == 1
    assert write(leaderboards) == before


def test_a_place_in_a_week_that_pruning_took_under_format_2_comes_back(tmp_path):
    with closing(sqlite3.connect(file := shutil.copy(FORMATS / "2.db", tmp_path))) as old, old:
        ((week, score),) = old.execute(
            "UPDATE bests SET game = 999 WHERE ladder LIKE 'week%' RETURNING ladder, score"
        )
    assert [(row.name, row.score) for row in transact(file, lambda tx: scores.top_of(tx, week, 9))] == [
        ("Ann", score)
    ]


def test_a_player_who_only_watches_is_idle_from_their_last_visit(start_server, database):
    server = start_server(database=database)
    watcher, _absent = (Client(server.url).sign_up(name) for name in ("Watcher", "Absent"))
    server.clock.advance(29 * DAY)
    ok(watcher.get("/api/session"))
    wait_until(lambda: query(database, "SELECT 1 FROM tokens WHERE seen_at > created_at"))
    server.clock.advance(2 * DAY)
    wait_until(lambda: query(database, "SELECT name FROM players") == [("Watcher",)])
    server.clock.advance(29 * DAY)
    wait_until(lambda: not query(database, "SELECT name FROM players"))
