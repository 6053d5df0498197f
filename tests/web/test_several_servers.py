from contextlib import ExitStack
from types import SimpleNamespace

import psycopg
import pytest

from tests.support.client import Client, next_intent, ok
from tests.support.scenes import game_in, lobby
from tests.support.server import Server, clock_of
from tests.support.storage import query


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
        seen = room.receive_until(lambda message: message["race"]["players"][0]["score"] == score)["race"]
    assert [player["place"] for player in seen["players"]] == [1, 2]
