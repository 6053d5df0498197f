from contextlib import ExitStack
from types import SimpleNamespace

import psutil
import psycopg
import pytest

from tests.support.client import Client, next_intent, ok
from tests.support.scenes import circle_of, game_in, lobby, today
from tests.support.server import Server, clock_of
from tests.support.storage import query
from tests.support.waiting import wait_until


@pytest.fixture(scope="module")
def pair(postgres):
    """Two servers that started together on an empty database."""
    database = postgres.new_database()
    with ExitStack() as running:
        servers = [Server(database).launch() for _ in range(2)]
        for server in servers:
            running.callback(server.stop)
        yield SimpleNamespace(
            database=database, urls=[server.wait_until_listening().url for server in servers]
        )
    assert not any("Traceback" in server.log() for server in servers)


def one_player_on_both(pair):
    here = Client(pair.urls[0]).sign_up()
    there = Client(pair.urls[1], here.token)
    there.id = here.id
    return here, there


def is_diff(message):
    return message["type"] == "diff"


def test_servers_that_start_together_migrate_once_and_share_cookies(pair):
    assert len(query(pair.database, "SELECT id FROM site")) == 1
    with Client(pair.urls[0]) as browser:
        player = ok(browser.post("/api/players"), 201)
        assert ok(browser.get(f"{pair.urls[1]}/api/me"))["id"] == player["id"]


def test_a_lobby_calls_a_member_of_the_circle_on_another_server(pair):
    ann, bob = (Client(url).sign_up() for url in pair.urls)
    circle_of(ann, bob)
    race = lobby(ann)["id"]
    with bob.raw_socket("/api/waiting/ws") as listening:
        listening.receive()
        with ann.raw_socket(f"/api/races/{race}/ws"):
            assert listening.receive() == {"type": "changed"}
            assert ok(bob.get(f"/api/waiting?date={today()}"))["waiting"][0]["id"] == race


def test_a_spectator_on_another_server_sees_everything_and_is_counted(pair):
    here, there = one_player_on_both(pair)
    game = here.new_game()
    with here.socket(game["id"]) as playing, Client(pair.urls[1]).socket(game["id"]) as watching:
        assert playing.receive(watchers=True) == {"type": "watchers", "count": 1}
        assert playing.play(5) == [watching.receive() for _ in range(5)]
        there.end(game["id"])
        assert playing.receive()["state"]["over"] and watching.receive()["state"]["over"]
        here.delete("/api/me")
        assert watching.close_code() == 4404


def test_two_tabs_on_two_servers_sending_one_seq_end_on_one_board(pair):
    here, there = one_player_on_both(pair)
    game = here.new_game("relaxed")
    with here.socket(game["id"]) as first, there.socket(game["id"]) as second:
        diffs = []
        for seq in range(25):
            first.send({"seq": seq, **next_intent(first.status)})
            second.send({"seq": seq, **next_intent(second.status | {"swaps": second.status["swaps"][::-1]})})
            diffs.append(first.receive_until(is_diff))
            assert second.receive_until(is_diff) == diffs[-1]
    assert [diff["seq"] for diff in diffs] == list(range(1, 26))
    assert ok(there.get(f"/api/games/{game['id']}/replay"))["diffs"] == diffs


def test_a_server_catches_up_after_losing_its_notifications(pair):
    here, there = one_player_on_both(pair)
    game = here.new_game("relaxed")
    listeners = """SELECT pg_terminate_backend(pid) FROM pg_stat_activity
        WHERE datname = current_database() AND query LIKE 'LISTEN%'"""
    with here.socket(game["id"]) as playing, there.socket(game["id"]) as following:
        playing.play(1)
        following.receive()
        with psycopg.connect(pair.database) as connection:
            assert connection.execute(listeners).fetchall()
        assert playing.play(3) == [following.receive() for _ in range(3)]


def test_a_race_runs_across_servers(pair):
    (ann, _), (_, bob) = one_player_on_both(pair), one_player_on_both(pair)
    race = lobby(ann, bob)
    with bob.raw_socket(f"/api/races/{race['id']}/ws") as room:
        race = ok(ann.post(f"/api/races/{race['id']}/start"))
        room.receive_until(lambda message: message["race"]["phase"] == "running")
        clock_of(pair.database).reach(race["starts_at"])
        with ann.socket(game_in(race, ann)) as socket:
            score = socket.play(2)[-1]["status"]["score"]
        seen = room.receive_until(
            lambda message: message.get("race", message)["players"][0]["score"] == score
        )
    assert [player["place"] for player in seen.get("race", seen)["players"]] == [1, 2]


def test_a_spectator_elsewhere_hears_whether_the_player_is_there_and_a_removed_device_is_closed(pair):
    here, there = one_player_on_both(pair)
    game = here.new_game()["id"]
    with Client(pair.urls[1]).raw_socket(f"/api/games/{game}/ws") as watching:
        with here.socket(game) as playing:
            watching.receive_until(lambda message: message.get("playing"))
            there.delete(f"/api/me/devices/{ok(there.get('/api/me/devices'))['devices'][0]['id']}")
            assert playing.close_code() == 4401
        assert watching.receive() == {"type": "presence", "playing": False}


def test_a_server_is_told_only_of_the_games_that_it_holds(pair):
    here, there = one_player_on_both(pair)
    unwatched, watched = (here.new_game()["id"] for _ in range(2))
    with psycopg.connect(pair.database, autocommit=True) as ear, there.socket(watched) as following:
        for (server,) in query(pair.database, "SELECT id FROM servers"):
            ear.execute(f"LISTEN pharaohs_tomb; LISTEN pharaohs_tomb_{server}")
        for game in (unwatched, watched):
            with here.socket(game) as playing:
                diffs = playing.play(1)
        assert [following.receive()] == diffs
        assert [each.payload for each in ear.notifies(timeout=30, stop_after=1)] == [watched]


def test_one_server_plays_a_races_bots_and_another_takes_over_when_it_dies(start_server, postgres):
    database = postgres.new_database()
    servers = [start_server(database=database) for _ in range(2)]
    ann = Client(servers[0].url).sign_up()
    path = f"/api/races/{lobby(ann, seconds=900)['id']}"
    ok(ann.post(f"{path}/bots"))
    bot, clock = ok(ann.post(f"{path}/start"))["players"][1]["game"], servers[0].clock

    def moved_past(seq):
        clock.advance(0.2)
        return query(database, "SELECT seq FROM games WHERE id = ? AND seq > ?", bot, seq)

    wait_until(lambda: moved_past(1), 60)
    assert query(database, "SELECT server FROM followers WHERE id = ?", bot) == query(
        database, "SELECT bots_on FROM races"
    )
    (playing,) = (server for server in servers if psutil.Process(server.pid).children())
    playing.kill()
    ((seq,),) = moved_past(0)
    wait_until(lambda: moved_past(seq + 1), 60)
