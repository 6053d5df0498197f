"""Open sockets, when their player is merged into another or deleted, or their device is removed."""

import psycopg
import pytest

from tests.support.client import Client, next_intent, ok
from tests.support.scenes import link, lobby
from tests.support.storage import query
from tests.support.waiting import wait_until


@pytest.fixture(params=["one server", "two servers"])
def urls(request, start_server):
    """Where the sockets are, and where the change is made."""
    if request.param == "one server":
        return [request.getfixturevalue("server").url] * 2
    first = request.getfixturevalue("postgres_server")
    return first.url, start_server(database=first.database).url


def test_sockets_follow_a_merged_player_and_close_for_a_deleted_one(urls):
    ann, kept, guest = (Client(urls[0]).sign_up() for _ in range(3))
    ann_elsewhere = Client(urls[1], ann.token)
    race = f"/api/races/{lobby(ann, guest)['id']}"
    with (
        ann.raw_socket(f"{race}/ws") as feed,
        ann.socket(ann.new_game()["id"]) as playing,
        ann.socket(kept.new_game("relaxed")["id"]) as watching_kept,
        ann.socket(guest.new_game()["id"]) as watching_guest,
    ):
        feed.receive_until(lambda message: message["race"]["players"][0]["present"])
        playing.play(1)
        link(ann_elsewhere, kept)

        told = feed.receive_until(lambda m: m["you"] == kept.id and m["race"]["players"][0]["present"])
        assert told["yours"] == [told["race"]["host"]] == [kept.id]
        assert playing.play(1)
        watching_kept.receive_until(lambda message: message.get("role") == "player")
        assert watching_kept.play(1)

        assert ann_elsewhere.delete("/api/me").status_code == 204
        assert [feed.close_code(), watching_guest.close_code()] == [4401, 4401]
        assert [playing.close_code(), watching_kept.close_code()] == [4404, 4404]
    assert ok(guest.get(race))["host"] == guest.id


def test_a_device_removed_while_its_server_was_not_listening_is_closed(start_server, postgres):
    database = postgres.new_database()
    server = start_server(database=database)
    ann, bob = (Client(server.url).sign_up() for _ in range(2))
    listeners = "FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'"
    wait_until(lambda: query(database, f"SELECT pid {listeners}"))
    with (
        ann.socket(ann.new_game()["id"]) as removed,
        bob.socket(bob.new_game()["id"]) as staying,
        psycopg.connect(database, autocommit=True) as another_server,
    ):
        # All that the server ever sees of a removal whose notification it has missed.
        another_server.execute("DELETE FROM tokens USING players WHERE player = key AND id = %s", [ann.id])
        another_server.execute(f"SELECT pg_terminate_backend(pid) {listeners}")
        assert removed.close_code() == 4401
        assert staying.act(next_intent(staying.status))["type"] == "diff"
