"""`kill -9` in the middle of deleting a player."""

import os

import httpx
import pytest

from tests.support.client import Client, ok
from tests.support.programs import ROOT
from tests.support.storage import query
from tests.support.waiting import wait_until

# One game goes in each transaction, and the server is killed as it begins the second.
DYING = """
import os, pathlib, signal
from pharaohs_tomb.core.games import ownership

doom, real, calls = pathlib.Path(__file__).with_name("doom"), ownership.delete_some, []

def delete_one(tx, player, *_):
    if calls and doom.exists():
        doom.unlink()
        os.kill(os.getpid(), signal.SIGKILL)
    calls.append(real(tx, player, 1, 1000))
    return calls[-1]

ownership.delete_some = delete_one
"""


def test_a_deletion_is_finished_at_the_next_start(start_server, database, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(DYING)
    (tmp_path / "doom").touch()
    server = start_server(database=database, env={"PYTHONPATH": f"{ROOT}{os.pathsep}{tmp_path}"})
    ann, bob = (Client(server.url).sign_up() for _ in range(2))
    for _ in range(3):
        ann.played_game(1)
    bobs = bob.played_game(1)["id"]
    with pytest.raises(httpx.TransportError):
        ann.delete("/api/me")
    server.kill()
    assert query(database, "SELECT COUNT(*) FROM games") == [(3,)]

    server.start()
    wait_until(lambda: ann.get("/api/me").status_code == 401)
    assert query(database, "SELECT id FROM games") == [(bobs,)]
    assert query(database, "SELECT * FROM deletions") == []
    assert ok(bob.get("/api/me"))["id"] == bob.id
