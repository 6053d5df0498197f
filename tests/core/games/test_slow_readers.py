import socket

from tests.support.client import Client


def test_a_spectator_who_stops_reading_is_dropped_and_delays_no_one(server):
    ann = Client(server.url).sign_up()
    game = ann.new_game("relaxed")
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    narrow.connect(("127.0.0.1", server.port))
    with (
        Client(server.url).socket(game["id"], sock=narrow, max_queue=1) as stuck,
        ann.socket(game["id"]) as player,
    ):
        assert player.snapshot["watchers"] == 1
        while player.watchers:
            assert player.play(1) and player.seq < 20_000
        assert stuck.close_code() == 1013
        assert stuck.seq < player.seq
