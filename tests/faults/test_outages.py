"""The database stops taking moves for a while, and then comes back."""

import asyncio
import errno
import os
import subprocess
import threading
from contextlib import closing
from pathlib import Path

import pytest

from pharaohs_tomb.common.refusals import Unavailable
from pharaohs_tomb.db.opening import open_database
from tests.support.client import Client, next_intent
from tests.support.programs import require
from tests.support.server import COMMAND, Server
from tests.support.waiting import wait_until


def fill(disk):
    with pytest.raises(OSError) as full, (disk / "filler").open("wb", buffering=0) as filler:
        while True:
            filler.write(bytes(4096))
    assert full.value.errno == errno.ENOSPC


def test_a_full_disk(tmp_path):
    # The server gets a real 4 MB file system that only it has mounted, and that goes away with it.
    disk = tmp_path / "disk"
    disk.mkdir()
    unshare = [require("unshare"), "--mount", *(["--map-root-user"] if os.geteuid() else [])]
    mount = [*unshare, "sh", "-c", 'mount -t tmpfs -o size=4m tmpfs "$0" && exec "$@"', disk]
    if subprocess.run([*mount, "true"]).returncode:
        pytest.skip("this user may not make a mount namespace")
    with Server(disk / "tomb.db", command=[*mount, *COMMAND]) as server:
        inside = Path(f"/proc/{server.pid}/root{disk}")
        player = Client(server.url).sign_up()
        game = player.new_game("relaxed")["id"]
        with player.socket(game) as socket:
            socket.play(3)
            fill(inside)
            # The last block of SQLite's log may have room for a little more.
            while (reply := socket.act(next_intent(socket.status)))["type"] == "diff":
                assert socket.seq < 100
            stored = socket.seq
            assert reply["code"] == "unavailable"
            assert player.get("/healthz").status_code == 503
            assert player.post("/api/games", json={"mode": "classic"}).status_code == 503
            assert player.game(game)["seq"] == stored

            (inside / "filler").unlink()
            assert [diff["seq"] for diff in socket.play(2)] == [stored + 1, stored + 2]
            wait_until(lambda: player.get("/healthz").status_code == 200)
        assert len(player.get(f"/api/games/{game}/replay").json()["diffs"]) == stored + 2
        assert "Traceback" not in server.log()


def test_a_lost_postgresql(start_server, own_postgres):
    server = start_server(database=own_postgres.new_database())
    player = Client(server.url).sign_up()
    game = player.new_game("relaxed")["id"]
    with player.socket(game) as socket:
        socket.play(3)
        own_postgres.stop()
        wait_until(lambda: player.get("/healthz").status_code == 503)
        assert socket.act(next_intent(socket.status))["code"] == "unavailable"
        assert player.post("/api/games", json={"mode": "classic"}).status_code == 503

        own_postgres.start()
        wait_until(lambda: player.get("/healthz").status_code == 200)
        assert [diff["seq"] for diff in socket.play(2)] == [4, 5]
    assert len(player.get(f"/api/games/{game}/replay").json()["diffs"]) == 5
    assert "so moves are refused" in server.log() and "works again" in server.log()


def test_a_restart_of_postgresql_between_two_requests_goes_unnoticed(own_postgres):
    def meet(tx):
        together.wait(60)
        return tx.value("SELECT 1")

    async def fill_the_pool(database):
        return await asyncio.gather(*(database.read(meet) for _ in range(together.parties)))

    together = threading.Barrier(6)
    with closing(open_database(own_postgres.new_database())) as database:
        assert asyncio.run(fill_the_pool(database)) == [1] * 6
        own_postgres.restart()
        assert database.transact(lambda tx: tx.value("SELECT 2"), write=True) == 2
        own_postgres.stop()
        with pytest.raises(Unavailable, match="Connection refused"):
            database.transact(lambda tx: tx.value("SELECT 3"), write=False)
