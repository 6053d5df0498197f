"""A busy server puts off its full garbage collections, so connections must not leave cycles behind."""

import os
import re
import signal

from pharaohs_tomb.serving import wants_full_collection
from tests.support.client import Client, ok
from tests.support.programs import ROOT
from tests.support.scenes import lobby
from tests.support.waiting import wait_until

# No collection runs but the one that the signal asks for, so whatever is in a cycle is counted.
COUNTER = """
import gc, os, signal
collect, gc.collect = gc.collect, lambda *_: 0
signal.signal(signal.SIGUSR1, lambda *_: os.write(1, b"garbage %d\\n" % collect()))
"""
VISITS = 40


def test_requests_and_sockets_leave_no_cycles(start_server, tmp_path):
    def garbage():
        before = len(re.findall(r"garbage (\d+)", server.log()))
        os.kill(server.pid, signal.SIGUSR1)
        counts = wait_until(lambda: re.findall(r"garbage (\d+)", server.log())[before:])
        return int(counts[0])

    def visit():
        with Client(server.url) as player:
            (
                player.get("/"),
                player.get("/g/nothing"),
                player.get("/api/me"),
                player.post("/api/games", json={}),
            )
            game, race = player.sign_up().new_game("sprint"), lobby(player)
            with (
                player.socket(game["id"]) as socket,
                player.raw_socket(f"/api/races/{race['id']}/ws") as feed,
            ):
                socket.play(1), feed.receive()
                assert socket.act({"type": "warp", "seq": 0})["code"] == "stale"

    (tmp_path / "sitecustomize.py").write_text(COUNTER)
    server = start_server(env={"PYTHONPATH": f"{ROOT}{os.pathsep}{tmp_path}"})
    visit(), garbage()
    for _ in range(VISITS):
        visit()
    ok(Client(server.url).get("/healthz"))
    assert garbage() < 2 * VISITS


def test_a_full_collection_waits_for_a_quiet_moment_or_a_leak():
    cases = [(50_000, 100), (2_000_000, 5000), (7_000_000, 5000)]
    assert [wants_full_collection(*case) for case in cases] == [True, False, True]
