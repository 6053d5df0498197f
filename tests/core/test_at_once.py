"""Requests at the same moment. On PostgreSQL only row locks and unique keys keep their order."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

import psycopg

from tests.support.client import Client, next_intent, ok
from tests.support.postgres import PASSWORD
from tests.support.scenes import circle_of, finished_race, lobby, new_code


def at_once(*calls):
    ready = Barrier(len(calls))

    def run(call):
        ready.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def all_post(clients, path, **options):
    return at_once(*(lambda client=client: client.post(path, **options) for client in clients))


def statuses(responses):
    return Counter(response.status_code for response in responses)


def test_a_crowd_fills_a_lobby_and_no_more(ann, visitor):
    path = f"/api/races/{lobby(ann)['id']}"
    assert statuses(all_post([visitor().sign_up() for _ in range(24)], f"{path}/join")) == {200: 15, 409: 9}
    assert statuses(all_post([ann] * 6, f"{path}/start")) == {200: 1, 409: 5}
    assert all(seat["game"] for seat in ok(ann.get(path))["players"])


def test_a_day_gets_one_tomb_and_each_player_one_game(site):
    players = [site.person(None) for _ in range(4)]
    answers = all_post(players * 3, "/api/games", json={"mode": "daily", "date": "2027-03-01"})
    assert statuses(answers) == {201: 4, 200: 8}
    assert len({answer.json()["id"] for answer in answers}) == 4
    assert len({str(answer.json()["state"]) for answer in answers}) == 1


def test_a_code_is_spent_once_and_a_rematch_called_once(any_server, ann, bob, visitor):
    devices = [visitor() for _ in range(8)]
    assert statuses(all_post(devices, "/api/devices", json={"code": new_code(ann)})) == {200: 1, 404: 7}
    race = finished_race(any_server, ann, bob)
    assert len({ok(each)["id"] for each in all_post([ann, bob] * 4, f"/api/races/{race['id']}/rematch")}) == 1


def test_two_players_who_sign_in_as_each_other_do_not_both_vanish(ann, bob):
    games = {player.played_game(1)["id"] for player in (ann, bob)}
    codes = {ann: new_code(bob), bob: new_code(ann)}
    at_once(*(lambda who=who: who.post("/api/devices", json={"code": codes[who]}) for who in codes))
    assert {row["id"] for row in ok(ann.get("/api/me/history"))["games"]} == games


def test_a_circle_keeps_a_maker_when_many_leave_together(ann, visitor):
    leavers, last = [ann, *(visitor().sign_up() for _ in range(6))], visitor().sign_up()
    path = f"/api/circles/{circle_of(*leavers, last)['id']}"
    at_once(*(lambda who=who: who.delete(f"{path}/members/{who.id}") for who in leavers))
    assert ok(last.get(path))["maker"] == last.id


def test_merging_and_deleting_deadlock_with_nothing(postgres, postgres_server):
    for _ in range(5):
        ann, bob, cleo, dan, kept = (Client(postgres_server.url).sign_up() for _ in range(5))
        races = [lobby(ann, bob, cleo, dan)["id"], lobby(cleo, dan, bob, ann)["id"]]
        circle = circle_of(cleo, dan)["id"]
        with bob.socket(bob.new_game()["id"]) as socket:
            *answers, _ = at_once(
                partial(ann.post, f"/api/races/{races[0]}/start"),
                partial(cleo.post, f"/api/races/{races[1]}/start"),
                partial(ann.post, f"/api/circles/{circle}/join"),
                partial(bob.post, "/api/devices", json={"code": new_code(kept)}),
                partial(dan.delete, "/api/me"),
                partial(socket.send, {"seq": 0, **next_intent(socket.status)}),
            )
        assert [answer.status_code for answer in answers] == [200, 200, 200, 200, 204]
        assert {racer["id"] for racer in ok(ann.get(f"/api/races/{races[0]}"))["players"]} == {
            *(ann.id, kept.id, cleo.id)
        }
    assert "deadlock" not in postgres.log()


def test_a_write_that_is_held_up_holds_up_no_other(postgres_server):
    ann, bob = (Client(postgres_server.url).sign_up() for _ in range(2))
    game = ann.new_game()["id"]
    with ThreadPoolExecutor() as pool, psycopg.connect(postgres_server.database) as other:
        other.execute("SELECT 1 FROM games WHERE id = %s FOR UPDATE", [game])
        other.execute("LOCK TABLE tallies IN EXCLUSIVE MODE")
        ending = pool.submit(ann.end, game)
        assert bob.played_game(3)["seq"] == 3 and not ending.done()
        other.rollback()
        assert ending.result()["ended"] == "by_player"


def test_a_database_with_few_connections_serves_a_crowd_in_turns(postgres, start_server):
    with psycopg.connect(postgres.url("postgres"), autocommit=True) as connection:
        connection.execute(f"CREATE ROLE thrifty LOGIN CONNECTION LIMIT 4 PASSWORD '{PASSWORD}'")
        connection.execute("CREATE DATABASE thrifty OWNER thrifty")
    server = start_server(database=postgres.url("thrifty").replace("//tomb:", "//thrifty:"))
    assert statuses(all_post([Client(server.url) for _ in range(20)], "/api/visits")) == {200: 20}
